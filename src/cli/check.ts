import { readAgents } from "./agents.js";
import { gatherUrls } from "./check-input.js";
import { conclude, type Expected, mentionMixedOrigins, oppositeOf } from "./check-outcome.js";
import { jsonLines, picture, textLines, writeCoverageCsv, writeCsv } from "./check-output.js";
import { type Job, type Status, Tally, tallyAll } from "./check-run.js";
import {
  choice,
  type Command,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  FETCH_HELP,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import {
  isUrl,
  labelOf,
  loadRobots,
  mentionErrors,
  mentionMissing,
  readingFrom,
  type RobotsInput,
} from "./robots-input.js";
import { notify, write, writeLines } from "./terminal.js";

const OPTIONS = {
  ...READING_OPTIONS,
  agent: { type: "string", multiple: true },
  urls: { type: "string", multiple: true },
  sitemaps: { type: "boolean", default: false },
  column: { type: "string" },
  origin: { type: "string", multiple: true },
  expect: { type: "string" },
  only: { type: "string", multiple: true },
  explain: { type: "boolean", default: false },
  coverage: { type: "boolean", default: false },
} as const;

function readOrigin(value: string): string {
  const url = value.includes("://") ? value : `https://${value}`;
  if (isUrl(url) && URL.canParse(url) && !/^[/.]/.test(value)) return url;
  throw new Failure(
    `Invalid --origin ${JSON.stringify(labelOf(url))}: use a site's address, such as https://example.com.`,
  );
}

/** A fetched file governs the site that was asked. If that redirects to another site's robots.txt, it is that one's too. */
function originsOf(location: string, { fetched }: RobotsInput): string[] | undefined {
  if (!fetched) return undefined;
  const found = new URL(fetched.url ?? location);
  return [
    ...new Set([new URL(location).origin, ...(found.pathname === "/robots.txt" ? [found.origin] : [])]),
  ];
}

function readOnly(values: readonly string[]): Status[] {
  const names = values.flatMap((value) => value.split(","));
  const chosen = names.map((name) => choice("only", name.trim(), ["blocked", "allowed", "errors"]));
  return [...new Set(chosen)].map((name) => (name === "errors" ? "error" : name));
}

/** A gate's log should show what went wrong, and not a million rows that are fine. */
function shownByDefault(format: string, expected: Expected | undefined): Status[] {
  return format === "text" && expected ? [oppositeOf(expected), "error"] : ["allowed", "blocked", "error"];
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, OPTIONS);
  const { explain, coverage, column, urls: lists = [] } = values;
  const format = choice("format", values.format, ["text", "json", "csv", "svg"]);
  const expected =
    values.expect === undefined ? undefined : choice("expect", values.expect, ["allowed", "blocked"]);
  const shown = values.only ? readOnly(values.only) : shownByDefault(format, expected);
  const origins = values.origin?.map(readOrigin);
  const agents = readAgents(values.agent ?? ["Googlebot"]);
  const reading = readingFrom(values);
  const [location, ...urls] = positionals;
  if (location === undefined)
    throw new Failure("Name a robots.txt and URLs, as in: robotstxt-kit check robots.txt /page");
  if (column !== undefined && lists.length === 0)
    throw new Failure("--column needs a list: give one with --urls.");
  if (coverage && format === "svg") throw new Failure("--coverage needs the format text, json or csv.");
  if (coverage && format === "csv" && (explain || values.only))
    throw new Failure("--coverage as CSV lists rules and no URLs, so it takes neither --explain nor --only.");
  const site = [location, ...lists, ...(origins ?? [])].find(isUrl);
  if (values.header && !site)
    notify("--header is not sent, since it goes to one site only: name that with --origin.");

  const input = await loadRobots(location, reading);
  mentionMissing(input);
  const sources = { location, urls, lists, column, useSitemaps: values.sitemaps };
  const { store, visits } = await gatherUrls(sources, input, { ...reading, site });
  if (expected && store.count === 0 && visits.length === 0)
    throw new Failure("--expect needs at least one URL.");

  const options = { origin: origins ?? originsOf(location, input), explain, fetched: input.fetched };
  const job: Job = { robots: input.robots, agents, store, options, shown };
  const tally = new Tally(job);
  mentionErrors(location, input.robots, tally.summary().warnings);
  if (format === "csv" && !coverage) {
    await writeCsv(job, tally);
  } else {
    tallyAll(job, tally);
    if (format === "csv") await writeCoverageCsv(tally.summary());
    else if (format === "svg") await write(picture(job, tally.summary()));
    else if (format === "json") await writeLines(jsonLines(job, tally.summary(), visits));
    else await writeLines(textLines(job, tally, { expected, showsCoverage: coverage, visits }));
  }
  if (!options.origin) mentionMixedOrigins(tally.summary().origins);
  return conclude(tally, expected, visits);
}

export const check: Command = {
  summary: "Tell which group applies, and which line decides each URL",
  help: `Usage: robotstxt-kit check <file or site> [url...] [options]

Options:
  --agent <names>      Crawlers or purposes such as ai-training, with commas, or a full
                       User-Agent string. Repeatable. Default: Googlebot
  --urls <file|url>    More URLs: one a line, a spreadsheet export, or a sitemap or its
                       index, gzipped or not. Repeatable
  --column <name|n>    The column of URLs in that export, if it is ambiguous
  --sitemaps           Check every page of the sitemaps that the robots.txt names
  --origin <site>      The site that the file is for. A URL of another is an error
  --expect <verdict>   allowed or blocked. Exits with 1 if any URL is not
  --only <rows>        blocked, allowed or errors. The totals still count all
  --explain            List every rule that matches, and why the winner wins
  --coverage           List each rule with how many URLs it decided
  --format <name>      text (default), json, csv or svg
${FETCH_HELP}
${DIALECT_HELP}

Examples:
  robotstxt-kit check robots.txt /cart https://example.com/blog --agent GPTBot --explain
  robotstxt-kit check dist/robots.txt --sitemaps --agent Googlebot,bingbot --expect allowed
  robotstxt-kit check https://example.com --urls crawl.csv --only blocked --format csv > audit.csv`,
  run,
};
