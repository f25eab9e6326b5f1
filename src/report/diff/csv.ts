import type { Diff } from "../../diff/diff.js";
import { describeVerdict } from "../../match/describe-verdict.js";
import { BOM, record } from "../csv-cells.js";
import { describeFlip, describeValue, DIRECTIVES } from "./describe-change.js";
import { type DiffReportOptions, fetchStatuses } from "./options.js";
import { summarizeDiff } from "./summarize.js";

/**
 * Writes a diff as CSV, with the same safeguards as {@link toCsv}: a record for each change of verdict and set of
 * crawlers that get it, in the order of {@link summarizeDiff}, and then one for each other change.
 */
export function diffToCsv(diff: Diff, options: DiffReportOptions = {}): string {
  const records = [BOM + record(["Change", "Crawlers", "Followers", "Reach", "Example", "Was", "Now"])];
  for (const { agents, followers, changes } of summarizeDiff(diff).sections) {
    const who = [agents.join(", "), followers.join(", ")];
    for (const change of changes) {
      const reasons = [change.before, change.after].map(describeVerdict);
      records.push(record([describeFlip(change), ...who, change.reach, change.example, ...reasons]));
    }
  }
  for (const change of diff.otherChanges) {
    const agent = "agent" in change ? change.agent : "";
    const path = ("path" in change && change.path) || "";
    const values = [change.before, change.after].map(describeValue);
    records.push(record([DIRECTIVES[change.kind], agent, "", "", path, ...values]));
  }
  const statuses = fetchStatuses(options);
  if (statuses.some(Boolean)) records.push(record(["Fetch status", "", "", "", "", ...statuses]));
  if (!diff.complete) records.push(record(["The search was cut short", "", "", "", "", "", ""]));
  return records.join("");
}
