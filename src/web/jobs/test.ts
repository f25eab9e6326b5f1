import {
  checkUrls,
  type CrawlerReport,
  describeGroup,
  describeObedience,
  describeSummary,
  type ExplainedRule,
  explainVerdict,
  filterReport,
  readCrawlerList,
  readUrlList,
  type Report,
  type Robots,
  type Row,
  selectGroup,
  type SkippedLine,
  toCsv,
  toSvg,
} from "../../index.js";
import { counted } from "../wording.js";
import { type Part, partOf } from "./part.js";
import { type FileInput, read, remembering } from "./read.js";

export interface TestInput extends FileInput {
  readonly agents: string;
  readonly urls: string;
  readonly column: string;
  /** A URL is shown if any crawler gets this status or, for `mixed`, if the crawlers' verdicts differ. */
  readonly filter: Row["status"] | "all" | "mixed";
}

export interface TestResult {
  readonly crawlers: readonly { readonly token: string; readonly facts: [string, string][] }[];
  /** The crawlers that are blocked from some URL, and may fetch it all the same. */
  readonly mayNotObey: readonly string[];
  /** For each URL that passes the filter, a row for each crawler. */
  readonly lines: Part<readonly Row[]>;
  readonly urlCount: number;
  readonly totals: Report["totals"];
  readonly origins: Part<string>;
  readonly skipped: Part<SkippedLine>;
  readonly sitemaps: Part<string>;
  /** By the line of each rule that the crawlers follow, the verdicts that it decided. */
  readonly coverage: ReadonlyMap<number, number>;
}

/** Each one is held in memory for the downloads. */
const MAX_VERDICTS = 2_000_000;
const NAMES_SHOWN = 5;

const listIn = remembering(1, (text: string, chosen: string) => {
  const skipped: SkippedLine[] = [];
  const column = /^\d+$/.test(chosen) ? Number(chosen) : chosen || undefined;
  return { urls: readUrlList(text, { column, onSkip: (line) => skipped.push(line) }), skipped };
});

const checked = remembering(1, (robots: Robots, names: string, urls: readonly string[]) => {
  const agents = readCrawlerList(names);
  if (agents.length * urls.length > MAX_VERDICTS) {
    const limit = counted(MAX_VERDICTS, "verdict");
    throw new Error(`That is over the page's limit of ${limit}. Take fewer crawlers or URLs at a time.`);
  }
  return checkUrls(robots, agents, urls);
});

function reportOn(input: TestInput): Report {
  return checked(read(input), input.agents, listIn(input.urls, input.column).urls);
}

function rowsAt(report: Report, place: number): Row[] {
  return report.crawlers.map(({ rows }) => rows[place] as Row);
}

/** The places in the list of the URLs that pass the filter. */
function placesShown(report: Report, filter: TestInput["filter"]): number[] {
  const { rows } = report.crawlers[0] as CrawlerReport;
  const passes = (place: number): boolean =>
    report.crawlers.some((crawler) => {
      const status = crawler.rows[place]?.status;
      return filter === "mixed" ? status !== rows[place]?.status : status === filter;
    });
  return [...rows.keys()].filter((place) => filter === "all" || passes(place));
}

function coverageOf(report: Report): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { coverage } of report.crawlers)
    for (const { rule, decided } of coverage) counts.set(rule.line, (counts.get(rule.line) ?? 0) + decided);
  return counts;
}

export function test(
  input: TestInput & { readonly limits: Record<"lines" | "skipped", number> },
): TestResult {
  const report = reportOn(input);
  const { urls, skipped } = listIn(input.urls, input.column);
  return {
    crawlers: report.crawlers.map((crawler) => ({ token: crawler.token, facts: describeSummary(crawler) })),
    mayNotObey: report.crawlers
      .filter(({ obeys, totals }) => totals.blocked > 0 && obeys && describeObedience({ obeys }))
      .map(({ token }) => token),
    lines: partOf(placesShown(report, input.filter), input.limits.lines, (place) => rowsAt(report, place)),
    urlCount: urls.length,
    totals: report.totals,
    origins: partOf(report.origins, NAMES_SHOWN, String),
    skipped: partOf(skipped, input.limits.skipped, (line) => line),
    sitemaps: partOf(report.sitemaps, NAMES_SHOWN, ({ url }) => url),
    coverage: coverageOf(report),
  };
}

/** Holds the URLs that the filter shows, and the totals of all. */
export function exportResults(input: TestInput & { readonly format: "csv" | "svg" }): string {
  const report = reportOn(input);
  const shown = new Set(placesShown(report, input.filter).flatMap((place) => rowsAt(report, place)));
  const filtered = filterReport(report, (row) => shown.has(row));
  return input.format === "csv" ? toCsv(filtered) : toSvg(filtered);
}

/** The rules that match a URL, for the crawlers that follow one group in one reading. */
export interface Explanation {
  readonly tokens: string[];
  readonly group: string;
  readonly rules: Part<ExplainedRule>;
}

const RULES_SHOWN = 200;

export function explain(input: TestInput & { readonly url: string }): Explanation[] {
  const alike = new Map<string, Explanation>();
  for (const agent of readCrawlerList(input.agents)) {
    const selected = selectGroup(read(input), agent);
    const rules = partOf(explainVerdict(selected, input.url), RULES_SHOWN, (rule) => rule);
    const found = { group: describeGroup(selected), rules };
    const key = JSON.stringify(found);
    const explanation = alike.get(key) ?? { ...found, tokens: [] };
    explanation.tokens.push(selected.token);
    alike.set(key, explanation);
  }
  return [...alike.values()];
}
