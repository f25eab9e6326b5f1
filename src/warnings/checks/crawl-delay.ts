/* Crawl-delay lines that cannot be read, or that their crawlers may not read. */
import { findCrawler } from "../../crawlers/find-crawler.js";
import { WILDCARD } from "../../crawlers/search-order.js";
import { quote } from "../../errors.js";
import type { Agent, Group } from "../../syntax/robots.js";
import { readDelay } from "../../syntax/values.js";
import type { Codes, Findings } from "../check.js";
import { lastUpTo, type Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { furtherLines, listAgents } from "../wording.js";

const codes = {
  "invalid-crawl-delay": { severity: "error", summary: "A Crawl-delay is no plain number of seconds." },
  "crawl-delay": { severity: "warning", summary: "A Crawl-delay is set for crawlers that may ignore it." },
} satisfies Codes;

function describeReaders({ name }: Agent): string {
  if (name === WILDCARD) return "Bing reads Crawl-delay, but Google and many other crawlers ignore it";
  const habit = findCrawler(name)?.readsCrawlDelay === false ? "ignores" : "is not known to read";
  return `${listAgents([name])} ${habit} Crawl-delay. Bing reads it and Google does not`;
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const doubtful: { line: Line; agent: Agent }[] = [];
  // Each group's first agent that may ignore a delay. It is found once, as a group may have thousands of delays.
  const nonReaders = new Map<Group | undefined, Agent | undefined>();
  for (const line of file.unexplained("crawl-delay")) {
    if (readDelay(line.value) === undefined) {
      const message = `${quote(line.value)} is no plain number, so crawlers may ignore it. Write the seconds alone, as in "Crawl-delay: 5".`;
      findings.add("invalid-crawl-delay", line.valueSpan, message);
      continue;
    }
    const group = lastUpTo(file.robots.groups, line.line, ({ agents }) => agents[0]?.line ?? 0);
    if (!nonReaders.has(group))
      nonReaders.set(
        group,
        group?.agents.find(({ name }) => !findCrawler(name)?.readsCrawlDelay),
      );
    const agent = nonReaders.get(group);
    if (agent && agent.line < line.line && findings.wants("crawl-delay", line.line))
      doubtful.push({ line, agent });
  }
  const [first] = doubtful;
  if (!first) return;
  const message = `${describeReaders(first.agent)}, as it is not in RFC 9309. To slow every crawler down, answer 429 or 503.${furtherLines(doubtful.length)}`;
  findings.add("crawl-delay", first.line, message);
}

export const crawlDelayCheck = { codes, run };
