/* What stands around the table of verdicts. */
import type { SkippedLine } from "../../index.js";
import { button, byId, code, element } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { TestResult } from "../jobs/test.js";
import { counted, describeDisobedient, shortened } from "../wording.js";

function factList(facts: readonly [string, string | HTMLElement][]): HTMLElement {
  const entries = facts.flatMap(([label, value]) => [
    element("dt", "", label),
    element("dd", "", typeof value === "string" ? shortened(value) : value),
  ]);
  return element("dl", "", ...entries);
}

function describeCoverage({ coverage }: TestResult): string {
  if (coverage.size === 0) return "";
  const used = [...coverage.values()].filter((count) => count > 0).length;
  return `The margin counts each rule's verdicts. In use: ${used.toLocaleString("en")} of ${counted(coverage.size, "rule")}.`;
}

function describeTotals({ urlCount, crawlers, totals, lines }: TestResult): string {
  if (urlCount === 0) return "No URLs to check.";
  const { allowed, blocked, errors } = totals;
  const counts = Object.entries({ allowed, blocked, ...(errors > 0 && { "not checked": errors }) })
    .map(([status, count]) => `${count.toLocaleString("en")} ${status}`)
    .join(", ");
  const subject = counted(urlCount, "URL") + (crawlers.length > 1 ? ` for ${crawlers.length} crawlers` : "");
  const filtered = ` The filter leaves ${counted(lines.total, "URL")}, here and in the downloads.`;
  return `${subject}: ${counts}.${lines.total < urlCount ? filtered : ""}`;
}

function describeOrigins({ origins: { items, total } }: TestResult): string {
  if (total < 2) return "";
  const names = shortened(items.join(", ")) + (total > items.length ? " and more" : "");
  return `The list mixes ${total} sites: ${names}. A robots.txt holds for one scheme, host and port, but all were checked against this one.`;
}

export function showSummary(result: TestResult): void {
  const { items, total } = result.sitemaps;
  const sitemaps = element(
    "span",
    "stack",
    ...items.map(code),
    total > items.length && `and ${total - items.length} more`,
  );
  byId("summary").replaceChildren(
    ...result.crawlers.map(({ token, facts }) => factList([["Token read", code(token)], ...facts])),
    factList([["Sitemaps", total > 0 ? sitemaps : "none"]]),
  );
  byId("totals").textContent = describeTotals(result);
  byId("coverage").textContent = describeCoverage(result);
  byId("list-note").textContent = describeOrigins(result);
  byId("obey-note").textContent = describeDisobedient(result.mayNotObey);
  byId("skipped-box").hidden = result.skipped.total === 0;
  byId("skipped-title").textContent = `Skipped ${counted(result.skipped.total, "line")} of the list`;
}

export function skippedItem({ line, text, reason }: SkippedLine, list: Editor): HTMLElement {
  const place = button("link", `Line ${line}`, () => {
    list.reveal(line);
  });
  return element("li", "", place, ` ${reason.replace("-", " ")}: `, code(text));
}
