/* Findings about the value of one User-agent line. */
import { quote } from "../../errors.js";
import { findCrawler } from "../../crawlers/find-crawler.js";
import { WILDCARD } from "../../crawlers/search-order.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS } from "../../syntax/dialect.js";
import type { Codes, Findings } from "../check.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { unicodePattern } from "../unicode-pattern.js";

const codes = {
  "empty-user-agent": { severity: "error", summary: "A User-agent line has no value." },
  "invalid-user-agent": {
    severity: "warning",
    summary: "A User-agent line holds a list, a full User-Agent string or a wildcard that names nobody.",
  },
} satisfies Codes;

function isList(value: string): boolean {
  const words = value.split(/[ \t]+/);
  const isCrawler = (word: string): boolean =>
    word === WILDCARD || /\w(?:bot|spider)$/i.test(word) || !!findCrawler(word);
  return (
    /(?:[,|]|(?<!&\w{2,6});)[ \t]*[\w*]/.test(value) ||
    (words.length > 1 && (words[0] === WILDCARD || words.filter(isCrawler).length > 1))
  );
}

function asIn(userAgent: string): string {
  const crawler = findCrawler(userAgent);
  return crawler ? `, here ${quote(crawler.token)}` : "";
}

/** What is wrong with the value and its cure, if it is more than one name. */
function faultOf(value: string): [fault: string, cure: string] | undefined {
  if (/^mozilla\/|\/.*[(;]|\(compatible/i.test(value.slice(0, 500))) {
    return ["This is a full User-Agent string", `Write only the crawler's name${asIn(value)}.`];
  }
  if (isList(value)) return ["This is a list", "Write one User-agent line for each crawler."];
  if (/^\*|\*[^*]/.test(value))
    return ["A name takes no wildcard", "Write the crawler's exact name, or * alone."];
  return unicodePattern(String.raw`^[\p{L}\w]`).test(value)
    ? undefined
    : ["This is no crawler's name", "Write the name alone, without quotes or signs."];
}

function checkValue(line: Line, file: LintedFile, findings: Findings<typeof codes>): void {
  const { value } = line;
  if (value === "") {
    const message =
      "The line names nobody, so no crawler takes its rules. Write a crawler's name, or * for all.";
    findings.add("empty-user-agent", line, message);
    return;
  }
  const fault = faultOf(value);
  if (!fault) return;
  const [token, whole] = namesOf(value, DIALECTS[file.robots.dialect]);
  const name = whole && /^[\w ]+\//.test(value) ? whole : token;
  const effect = name === undefined ? "it names no crawler" : `crawlers read only ${quote(name)}`;
  findings.add("invalid-user-agent", line.valueSpan, `${fault[0]}, and ${effect}. ${fault[1]}`);
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  for (const line of file.unexplained("user-agent")) {
    if (!/^(?:\*|[\w.-]+)$/.test(line.value)) checkValue(line, file, findings);
  }
}

export const agentValueCheck = { codes, run };
