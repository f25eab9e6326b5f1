import {
  coverageToCsv,
  type CrawlerReport,
  describeFetch,
  describeRule,
  describeSummary,
  describeVerdict,
  filterReport,
  type Report,
  type Row,
  svgLimits,
  toCsv,
  toSvg,
} from "../index.js";
import { batchesOf, type Job, shownRows, type Status, type Tally } from "./check-run.js";
import type { SitemapVisit } from "./check-sitemaps.js";
import { counted } from "./command.js";
import { withoutCredentials } from "./robots-input.js";
import { show, showJson, write } from "./terminal.js";

/** URLs and rules up to this length line up in a column. */
const COLUMN = 60;

/** Of more sitemaps than this, only those that could not be read are named. */
const MAX_LISTED_SITEMAPS = 10;

/** Under the URL of a row. */
const INDENT = " ".repeat(11);

export interface TextOptions {
  readonly expected: Status | undefined;
  readonly showsCoverage: boolean;
  readonly visits: readonly SitemapVisit[];
}

function widthOf(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => (length > COLUMN ? most : Math.max(most, length)), 0);
}

function* rowLines(rows: readonly Row[], expected: Status | undefined): Generator<string> {
  const verdicts = {
    allowed: show("Allowed", "green"),
    blocked: show("Blocked", "red"),
    error: show("Error  ", "yellow"),
  };
  const surprise = `  ${show(`(expected ${expected ?? ""})`, "yellow")}`;
  const width = widthOf(rows.map(({ url }) => url));
  for (const row of rows) {
    const start = `  ${verdicts[row.status]}  ${show(row.url.padEnd(width))}  `;
    if (row.status === "error") {
      yield start + show(row.message, "dim");
      continue;
    }
    yield start + show(describeVerdict(row), "dim") + (expected && row.status !== expected ? surprise : "");
    if (row.otherReading) yield INDENT + show(row.otherReading, "yellow");
    if (!row.explanation) continue;
    const ruleWidth = widthOf(row.explanation.map(({ rule }) => describeRule(rule)));
    for (const { rule, why } of row.explanation)
      yield `${INDENT}${show(describeRule(rule).padEnd(ruleWidth))}  ${show(why, "dim")}`;
  }
}

function* coverageLines({ coverage }: CrawlerReport): Generator<string> {
  const used = coverage.filter(({ decided }) => decided > 0);
  const unused = coverage.filter(({ decided }) => decided === 0);
  yield "";
  yield `  ${show(`Coverage: ${used.length} of ${counted(coverage.length, "rule")} decided a URL`, "bold")}`;
  const width = widthOf(used.map(({ rule }) => describeRule(rule)));
  for (const { rule, decided } of used)
    yield `    ${show(describeRule(rule).padEnd(width))}  ${counted(decided, "URL")}`;
  if (unused.length > 0) yield `  ${show("Decided none", "bold")}`;
  for (const { rule } of unused) yield `    ${show(describeRule(rule))}`;
}

function* sitemapLines({ sitemaps }: Report, visits: readonly SitemapVisit[]): Generator<string> {
  if (sitemaps.length + visits.length > 0) yield "";
  if (visits.length === 0) {
    for (const { url } of sitemaps) yield `${show("Sitemap", "dim")} ${show(withoutCredentials(url))}`;
  }
  const isLong = visits.length > MAX_LISTED_SITEMAPS;
  const unread = visits.filter(({ problem }) => problem);
  if (isLong) yield `${show("Sitemaps", "dim")} ${visits.length - unread.length} of ${visits.length} read`;
  for (const { location, urls, problem } of isLong ? unread : visits) {
    const outcome = problem
      ? show(`Not read. ${problem}`, "yellow")
      : show(urls > 0 ? counted(urls, "URL") : "no pages of its own", "dim");
    yield `${show("Sitemap", "dim")} ${show(location)}  ${outcome}`;
  }
}

export function* textLines(job: Job, tally: Tally, options: TextOptions): Generator<string> {
  const summary = tally.summary();
  if (summary.fetched) yield* [`${show("Fetched", "dim")} ${show(describeFetch(summary.fetched))}`, ""];
  for (const [agent, crawler] of summary.crawlers.entries()) {
    if (agent > 0) yield "";
    yield show(crawler.token, "bold");
    const facts = describeSummary(crawler);
    const disputed = tally.disputed[agent] ?? 0;
    if (disputed > 0)
      facts.push(["Other reading", `Google and RFC 9309 disagree on ${counted(disputed, "URL")}`]);
    for (const [label, text] of facts) yield `  ${show(label.padEnd(15), "dim")} ${show(text)}`;
    let isFirst = true;
    for (const rows of shownRows(job, agent, crawler)) {
      if (isFirst) yield "";
      isFirst = false;
      yield* rowLines(rows, options.expected);
    }
    if (options.showsCoverage) yield* coverageLines(crawler);
  }
  yield* sitemapLines(summary, options.visits);
}

/** The report as JSON with a row on each line, since millions of rows do not fit in one string. */
export function* jsonLines(job: Job, summary: Report, visits: readonly SitemapVisit[]): Generator<string> {
  const opened = (object: object): string => showJson(object, 0).slice(0, -1);
  const sitemaps = summary.sitemaps.map(({ url, line }) => ({ url: withoutCredentials(url), line }));
  const sitemapsRead = visits.length > 0 ? visits : undefined;
  yield `${opened({ ...summary, sitemaps, sitemapsRead, crawlers: undefined })},"crawlers":[`;
  for (const [agent, crawler] of summary.crawlers.entries()) {
    yield `  ${opened({ ...crawler, rows: undefined })},"rows":[`;
    let previous: string | undefined;
    for (const rows of shownRows(job, agent, crawler)) {
      for (const row of rows) {
        if (previous) yield `${previous},`;
        previous = `    ${showJson(row, 0)}`;
      }
    }
    if (previous) yield previous;
    yield `  ]}${agent < summary.crawlers.length - 1 ? "," : ""}`;
  }
  yield "]}";
}

export function picture(job: Job, summary: Report): string {
  const crawlers = summary.crawlers.map((crawler, agent) => {
    const rows: Row[] = [];
    for (const batch of agent < svgLimits.crawlers ? shownRows(job, agent, crawler) : []) {
      if (rows.push(...batch) >= svgLimits.rows) break;
    }
    return { ...crawler, rows };
  });
  return toSvg({ ...summary, crawlers });
}

function writeRecords(csv: string): Promise<void> {
  // A quoted cell may hold a lone carriage return, which would overwrite a terminal's line.
  return write(process.stdout.isTTY ? csv.replace(/\r(?!\n)/g, "\\u000d") : csv);
}

export function writeCoverageCsv(summary: Report): Promise<void> {
  return writeRecords(coverageToCsv(summary));
}

/** CSV has no totals, so it is written and tallied in one go. */
export async function writeCsv(job: Job, tally: Tally): Promise<void> {
  await write(toCsv(tally.summary()));
  for (const agent of job.agents.keys()) {
    for (const batch of batchesOf(job, agent)) {
      tally.add(agent, batch);
      await writeRecords(
        toCsv(
          filterReport(batch, ({ status }) => job.shown.includes(status)),
          { header: false },
        ),
      );
    }
  }
}
