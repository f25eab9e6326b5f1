import { findCrawler } from "../crawlers/find-crawler.js";
import type { Crawler } from "../crawlers/table.js";
import { quote, refuse, RobotsError, type RobotsErrorCode } from "../errors.js";
import { evaluate, type Verdict } from "../match/evaluate.js";
import { rememberedGroup } from "../select/remembered-group.js";
import type { CrawlerInput } from "../crawlers/search-order.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Dialect } from "../syntax/dialect.js";
import { checkRobots, type Robots, type Sitemap } from "../syntax/robots.js";
import { getWarnings } from "../warnings/get-warnings.js";
import type { Warning } from "../warnings/warning.js";

/** A URL with its verdict. {@link describeVerdict} takes it. */
export type VerdictRow = Verdict & {
  /** The URL as given. */
  readonly url: string;
  /** The verdict in a word. */
  readonly status: "allowed" | "blocked";
};

/** A URL that could not be checked. */
export interface ErrorRow {
  /** The URL as given. */
  readonly url: string;
  /** There is no verdict. */
  readonly status: "error";
  /** What kind of mistake it is. */
  readonly code: RobotsErrorCode;
  /** What is wrong, and the cure. */
  readonly message: string;
}

/** One URL in a report. A union on `status`. */
export type Row = VerdictRow | ErrorRow;

/** How many rows there are of each status. */
export interface Totals {
  /** URLs that may be fetched. */
  readonly allowed: number;
  /** URLs that may not. */
  readonly blocked: number;
  /** URLs that could not be checked. */
  readonly errors: number;
}

/** The summary and the rows of one crawler. */
export interface CrawlerReport extends Pick<
  SelectedGroup,
  "token" | "kind" | "agent" | "lines" | "crawlDelay" | "contentSignal"
> {
  /** Present where a known crawler's own order gives another group than the plain steps would. */
  readonly note: string | undefined;
  /** One row for each URL, in the order given. */
  readonly rows: readonly Row[];
  /** This crawler's totals. */
  readonly totals: Totals;
}

/** The result of {@link checkUrls}. It is plain data. */
export interface Report {
  /** How the file was read. */
  readonly dialect: Dialect;
  /** One part for each crawler, in the order given. */
  readonly crawlers: readonly CrawlerReport[];
  /** The totals over all crawlers. */
  readonly totals: Totals;
  /** The file's sitemaps. */
  readonly sitemaps: readonly Sitemap[];
  /** The file's errors and warnings. */
  readonly warnings: readonly Warning[];
}

/** Callers check list after list against one file, which is linted once. */
const warningsOf = new WeakMap<Robots, readonly Warning[]>();

function noteOn(robots: Robots, crawler: CrawlerInput, group: SelectedGroup): string | undefined {
  if (typeof crawler === "string" || !("operator" in crawler)) return undefined;
  const plain = rememberedGroup(robots, [group.token]);
  if (plain.agent === group.agent) return undefined;
  const { operator, token, fallbacks, obeysWildcard, documented } = crawler as Crawler;
  const order = [token, ...fallbacks, ...(obeysWildcard ? ["*"] : [])].join(", then ");
  const claim = documented ? `${operator} documents that it looks for` : "It is reported to look for";
  return `${claim} ${order}${obeysWildcard ? "" : " and ignores *"}. The plain steps would give ${plain.agent ? `the ${plain.agent} group` : "no group"}.`;
}

function rowFor(group: SelectedGroup, given: string | URL): Row {
  const url = typeof given === "string" ? given : given instanceof URL ? given.href : quote(given);
  try {
    const { allowed, path, reason, rule } = evaluate(group, given);
    const status = allowed ? "allowed" : "blocked";
    return rule ? { url, status, allowed, path, reason, rule } : { url, status, allowed, path, reason };
  } catch (error) {
    if (error instanceof RobotsError)
      return { url, status: "error", code: error.code, message: error.message };
    throw error;
  }
}

/**
 * Checks URLs for one or more crawlers. A known crawler follows its operator's order. A bad URL becomes an
 * error row, and the other rows stand.
 *
 * @param crawlers - One name, or a list with an entry for each crawler.
 * @param urls - Read once, in order.
 * @throws {@link RobotsError} for a bad agent.
 * @example
 * ```js
 * import { checkUrls, parse } from "robotstxt-kit";
 *
 * const report = checkUrls(parse("User-agent: *\nDisallow: /cart"), ["Googlebot"], ["/", "/cart", "cart"]);
 * console.log(report.totals); // => { allowed: 1, blocked: 1, errors: 1 }
 * ```
 */
export function checkUrls(
  robots: Robots,
  crawlers: string | Crawler | readonly CrawlerInput[],
  urls: Iterable<string | URL>,
): Report {
  checkRobots(robots);
  const list = [crawlers].flat() as CrawlerInput[];
  if (list.length === 0) refuse("invalid-agent", "crawlers", crawlers, "one or more");
  if (typeof urls !== "object" || !(Symbol.iterator in Object(urls)))
    refuse("invalid-input", "urls", urls, "a list of URLs");

  const totals = { allowed: 0, blocked: 0, errors: 0 };
  const parts = list.map((given) => {
    const crawler = typeof given === "string" ? (findCrawler(given) ?? given) : given;
    const group = rememberedGroup(robots, crawler);
    const { token, kind, agent, lines, crawlDelay, contentSignal } = group;
    const note = noteOn(robots, crawler, group);
    return {
      group,
      report: {
        token,
        kind,
        agent,
        lines,
        note,
        crawlDelay,
        contentSignal,
        totals: { ...totals },
        rows: [] as Row[],
      },
    };
  });
  for (const url of urls) {
    for (const { group, report } of parts) {
      const row = rowFor(group, url);
      report.rows.push(row);
      const count = row.status === "error" ? "errors" : row.status;
      report.totals[count]++;
      totals[count]++;
    }
  }
  const warnings = warningsOf.get(robots) ?? getWarnings(robots);
  warningsOf.set(robots, warnings);
  return {
    dialect: robots.dialect,
    crawlers: parts.map(({ report }) => report),
    totals,
    sitemaps: robots.sitemaps,
    warnings,
  };
}

/** Guards the writers, which may be handed anything by untyped code. */
export function checkReport(report: unknown): void {
  if (!Array.isArray((report as Partial<Report> | undefined)?.crawlers))
    refuse("invalid-input", "report", report, "a result of checkUrls()");
}
