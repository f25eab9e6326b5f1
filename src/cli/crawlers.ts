import {
  auditCrawlers,
  type Crawler,
  crawlerPurposes,
  crawlers as knownCrawlers,
  findCrawler,
  parse,
  type SiteAudit,
} from "../index.js";
import { readAgents } from "./agents.js";
import {
  choice,
  type Command,
  counted,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  FETCH_HELP,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { EXPECTATIONS, Gate } from "./crawlers-gate.js";
import { HEADER_FOR_HELP, HEADER_FOR_OPTION, readingsFor } from "./crawlers-headers.js";
import { type ListedSite, readSiteList } from "./crawlers-list.js";
import { csvOutput, htmlOutput, jsonOutput, type Output } from "./crawlers-output.js";
import { auditSites, failedSite, type SitesJob } from "./crawlers-sites.js";
import { describeErrors, gateText, manySitesText, oneSiteText } from "./crawlers-text.js";
import { readingFrom } from "./robots-input.js";
import { notify, show, write, writeLines } from "./terminal.js";

const FORMATS = ["text", "json", "csv", "html"] as const;
const MAX_CONCURRENCY = 128;
const PIECE_LENGTH = 65_536;

const OPTIONS = {
  ...READING_OPTIONS,
  ...HEADER_FOR_OPTION,
  sites: { type: "string", multiple: true },
  column: { type: "string" },
  agent: { type: "string", multiple: true },
  all: { type: "boolean" },
  expect: { type: "string" },
  concurrency: { type: "string", default: "16" },
} as const;

function readConcurrency(value: string): number {
  const count = /^\d+$/.test(value) ? Number(value) : 0;
  if (count >= 1 && count <= MAX_CONCURRENCY) return count;
  throw new Failure(`Invalid --concurrency ${JSON.stringify(value)}: use 1 to ${MAX_CONCURRENCY}.`);
}

/** A bad name is refused here, before any site is asked. A misspelt one would follow `*` in silence. */
function namedCrawlers(values: readonly string[]): Crawler[] {
  const named = auditCrawlers(parse(""), { agents: readAgents(values) }).map(({ crawler }) => crawler);
  for (const { token } of named)
    if (token !== "*" && !findCrawler(token)) notify(`${token} is not a known crawler: check its spelling.`);
  return named;
}

/** By purpose, and within one in the order given, which has the main crawlers first. */
function byPurpose(list: readonly Crawler[]): Crawler[] {
  const purposes = Object.keys(crawlerPurposes);
  return list.toSorted((a, b) => purposes.indexOf(a.purpose) - purposes.indexOf(b.purpose));
}

function outputFor(format: (typeof FORMATS)[number], isOneSite: boolean, gate: Gate | undefined): Output {
  if (format === "json") return jsonOutput(gate);
  if (format === "csv") return csvOutput();
  if (format === "html") return htmlOutput();
  if (gate) return gateText(gate);
  return isOneSite ? oneSiteText() : manySitesText();
}

/** Writes every site, and passes each on as it was written: one that its format cannot hold has failed. */
async function report(job: SitesJob, output: Output, onSite: (entry: SiteAudit) => void): Promise<void> {
  let piece = "";
  for await (let entry of auditSites(job)) {
    try {
      piece += output.site(entry);
    } catch (error) {
      entry = { ...failedSite(entry.site, error), fetched: entry.fetched };
      piece += output.site(entry);
    }
    onSite(entry);
    if (piece.length < PIECE_LENGTH && !entry.fetched) continue;
    await write(piece);
    piece = "";
  }
  await write(piece + output.end());
}

function mentionTrouble(entry: SiteAudit): void {
  const errors = describeErrors(entry);
  if (entry.failure !== undefined) notify(entry.failure);
  if (errors) notify(`${entry.site} has ${errors}`);
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, OPTIONS);
  const format = choice("format", values.format, FORMATS);
  const gate =
    values.expect === undefined ? undefined : new Gate(choice("expect", values.expect, EXPECTATIONS));
  if (gate && !values.agent)
    throw new Failure("--expect needs --agent, as in: --agent ai-training --expect closed");
  if (values.all && values.agent) throw new Failure("Use either --all or --agent.");
  if (values.column !== undefined && !values.sites) throw new Failure("--column needs --sites.");
  const concurrency = readConcurrency(values.concurrency);
  const reading = readingFrom(values);

  let sites: ListedSite[] = positionals.map((location) => ({ location }));
  for (const list of values.sites ?? []) sites = sites.concat(await readSiteList(list, values.column));
  if (sites.length === 0)
    throw new Failure("Name one or more files or URLs, as in: robotstxt-kit crawlers robots.txt");
  const readingFor = readingsFor(
    sites.map(({ location }) => location),
    reading,
    values["header-for"],
  );

  const isOneSite = sites.length === 1;
  // A program can filter one site's rows. For many sites, all crawlers would be five times the data.
  const showsAll = values.all ?? (isOneSite && (format === "json" || format === "csv"));
  const agents = byPurpose(
    values.agent ? namedCrawlers(values.agent) : knownCrawlers.filter(({ main }) => main || showsAll),
  );

  let failures = 0;
  let unproven = 0;
  await report({ sites, agents, concurrency, readingFor }, outputFor(format, isOneSite, gate), (entry) => {
    gate?.count(entry);
    if (entry.failure !== undefined) failures++;
    if (entry.audit.some(({ complete }) => !complete)) unproven++;
    if (isOneSite && !(gate && format === "text" && entry.failure === undefined)) mentionTrouble(entry);
  });

  const closing = failures < sites.length ? (gate?.lines(agents) ?? []) : [];
  if (format !== "text") closing.forEach(notify);
  else if (failures < sites.length) {
    if (!values.agent && !showsAll)
      closing.push(
        "",
        `These are the ${agents.length} main crawlers. --all shows all ${knownCrawlers.length}.`,
      );
    await writeLines(closing.map((line) => show(line)));
  }
  if (unproven > 0)
    notify(
      `The rules of ${counted(unproven, "site")} are too intricate to judge in full, so "partly closed" is not proven.`,
    );
  if (failures > 0 && !isOneSite)
    notify(`${failures} of ${counted(sites.length, "site")} could not be checked.`);
  if (failures > 0 || (gate && gate.undecided > 0)) return 2;
  return gate && gate.misses > 0 ? 1 : 0;
}

export const crawlers: Command = {
  summary: "Show which known crawlers may crawl one site or many",
  help: `Usage: robotstxt-kit crawlers <file or URL...> [options]

Exits with 1 if --expect is not met, and with 2 if a site could not be checked.

Options:
  --sites <file>       A list or export of sites: URLs, hosts or files. Repeatable
  --column <name>      The list's column, by header or number
  --agent <names>      Only these crawlers or purposes, with commas. Repeatable
  --all                Every known crawler, and not just the main ones
  --expect <state>     open (no URL is blocked), home-open or closed. Needs --agent
  --format <name>      text (default), json, csv or html
  --concurrency <n>    Sites fetched at once. Default: 16
${FETCH_HELP}
${HEADER_FOR_HELP}
${DIALECT_HELP}

Examples:
  robotstxt-kit crawlers robots.txt
  robotstxt-kit crawlers --sites clients.txt --format html > crawlers.html
  robotstxt-kit crawlers https://example.com --agent ai-training --expect closed`,
  run,
};
