/* Lines above the first User-agent, which belong to no group. */
import type { Codes, Findings } from "../check.js";
import { SPELLINGS } from "../known-names.js";
import type { LintedFile } from "../linted-file.js";

const codes = {
  "rule-outside-group": {
    severity: "error",
    summary: "An Allow or Disallow stands above the first User-agent.",
  },
  "signal-outside-group": {
    severity: "error",
    summary: "A Content-Signal, Content-Usage or Crawl-delay stands above the first User-agent.",
  },
} satisfies Codes;

function run({ lines }: LintedFile, findings: Findings<typeof codes>): void {
  for (const line of lines) {
    const { directive } = line;
    if (directive === "user-agent") return;
    if (line.isExplained || !directive || directive === "sitemap") continue;
    line.isExplained = true;
    const message = `No readable User-agent line stands above this ${SPELLINGS[directive]}, so crawlers skip it. Put it under one, such as "User-agent: *".`;
    findings.add(line.isRule ? "rule-outside-group" : "signal-outside-group", line, message);
  }
}

export const outsideGroupCheck = { codes, run };
