import {
  auditCrawlers,
  auditToCsv,
  type CrawlerAudit,
  crawlerPurposes,
  describeGroup,
  describeSignal,
} from "../index.js";
import {
  choice,
  type Command,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { mentionErrors, readRobots } from "./robots-input.js";
import { notify, show, showJson, write, writeLines } from "./terminal.js";

const ACCESS = {
  open: ["Open", "green"],
  "partly-closed": ["Partly closed", "yellow"],
  closed: ["Closed", "red"],
} as const;

function* textLines(audit: readonly CrawlerAudit[]): Generator<string> {
  const width = Math.max(...audit.map(({ crawler }) => crawler.token.length));
  for (const [index, { crawler, access, group, contentSignal }] of audit.entries()) {
    if (crawler.purpose !== audit[index - 1]?.crawler.purpose)
      yield `${index > 0 ? "\n" : ""}${show(crawlerPurposes[crawler.purpose], "bold")}`;
    const [label, style] = ACCESS[access];
    const details = [
      `Group: ${describeGroup(group)}`,
      contentSignal && describeSignal(contentSignal),
      crawler.note,
    ].filter(Boolean);
    yield `  ${crawler.token.padEnd(width)}  ${show(label.padEnd(13), style)}  ${show(details.join(". "), "dim")}`;
  }
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, READING_OPTIONS);
  const format = choice("format", values.format, ["text", "json", "csv"]);
  const [location, ...extra] = positionals;
  if (location === undefined || extra.length > 0)
    throw new Failure("Name one file, as in: robotstxt-kit crawlers robots.txt");
  const robots = await readRobots(location, values.dialect);
  mentionErrors(location, robots);
  const order = Object.keys(crawlerPurposes);
  const audit = auditCrawlers(robots).sort(
    (a, b) => order.indexOf(a.crawler.purpose) - order.indexOf(b.crawler.purpose),
  );
  if (format === "csv") await write(auditToCsv(audit));
  else if (format === "text") await writeLines(textLines(audit));
  // The rules would repeat the whole file for each crawler.
  else
    await writeLines([
      showJson(
        audit.map(({ group: { kind, agent, lines, crawlDelay }, ...row }) => ({
          ...row,
          group: { kind, agent, lines, crawlDelay },
        })),
      ),
    ]);
  if (audit.some(({ complete }) => !complete))
    notify('The rules are too intricate to judge in full, so "partly closed" is not proven.');
  return 0;
}

export const crawlers: Command = {
  summary: "Show which known crawlers may crawl, by purpose",
  help: `Usage: robotstxt-kit crawlers <file> [options]

Options:
  --format <name>      text (default), json or csv
${DIALECT_HELP}

Examples:
  robotstxt-kit crawlers robots.txt
  robotstxt-kit crawlers https://example.com --format csv > crawlers.csv`,
  run,
};
