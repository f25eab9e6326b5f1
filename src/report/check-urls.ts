import type { Crawler } from "../crawlers/crawler.js";
import type { CrawlerInput } from "../crawlers/search-order.js";
import { checkKeys, quote, refuse, RobotsError } from "../errors.js";
import { checkEntry } from "../lists/doubts.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { getWarnings } from "../warnings/get-warnings.js";
import type { Warning } from "../warnings/warning.js";
import { CrawlerPart } from "./crawler-part.js";
import { Origins } from "./origins.js";
import type { ErrorRow, FetchSummary, Report, Totals } from "./report.js";

/** Options for {@link checkUrls}. */
export interface CheckUrlsOptions {
  /**
   * The site that the file belongs to, such as `https://example.com`, or several that serve it. A URL of any other
   * origin is then an error row. Without it the host is ignored.
   */
  readonly origin?: string | URL | readonly (string | URL)[] | undefined;
  /** Gives each verdict row an `explanation`. */
  readonly explain?: boolean | undefined;
  /** How the file was fetched, so that the report and its exports say so. */
  readonly fetched?: FetchSummary | undefined;
}

/** Callers check list after list against one file, which is linted once. */
const warningsOf = new WeakMap<Robots, readonly Warning[]>();

function errorRow(url: string, error: unknown): ErrorRow {
  if (!(error instanceof RobotsError)) throw error;
  return { url, status: "error", code: error.code, message: error.message };
}

function sumOf(parts: readonly Totals[]): Totals {
  const sum = (key: keyof Totals): number => parts.reduce((total, part) => total + part[key], 0);
  return { allowed: sum("allowed"), blocked: sum("blocked"), errors: sum("errors") };
}

/**
 * Checks URLs for one or more crawlers. A known crawler follows its operator's order. A bad URL becomes an
 * error row, and the other rows stand.
 *
 * @param crawlers - One name, or a list with an entry for each crawler.
 * @param urls - Read once, in order.
 * @throws {@link RobotsError} for a bad agent or option.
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
  options: CheckUrlsOptions = {},
): Report {
  checkRobots(robots);
  checkKeys(options, ["origin", "explain", "fetched"], "options");
  const { origin, explain = false, fetched } = options;
  const list = [crawlers].flat() as CrawlerInput[];
  if (list.length === 0) refuse("invalid-agent", "crawlers", crawlers, "one or more");
  if (typeof urls !== "object" || !(Symbol.iterator in Object(urls)))
    refuse("invalid-input", "urls", urls, "a list of URLs");

  const origins = new Origins(origin);
  const parts = list.map((crawler) => new CrawlerPart(robots, crawler, explain));
  for (const given of urls) {
    const url = typeof given === "string" ? given : given instanceof URL ? given.href : quote(given);
    try {
      checkEntry(url);
      origins.admit(url);
      // What is no URL is none for any crawler, so only the first can throw.
      for (const part of parts) part.check(url);
    } catch (error) {
      const row = errorRow(url, error);
      for (const part of parts) part.addError(row);
    }
  }

  const warnings = warningsOf.get(robots) ?? getWarnings(robots);
  warningsOf.set(robots, warnings);
  const reports = parts.map((part) => part.report());
  return {
    dialect: robots.dialect,
    crawlers: reports,
    totals: sumOf(reports.map(({ totals }) => totals)),
    origins: origins.seen(),
    ...(fetched && { fetched: { status: fetched.status, httpStatus: fetched.httpStatus, url: fetched.url } }),
    ...(explain && { explained: true }),
    sitemaps: robots.sitemaps,
    warnings,
  };
}
