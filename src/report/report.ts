/* The shape of a report on URLs. */
import type { Obedience } from "../crawlers/crawler.js";
import { refuse, type RobotsErrorCode } from "../errors.js";
import type { Verdict } from "../match/evaluate.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Dialect } from "../syntax/dialect.js";
import type { Rule, Sitemap } from "../syntax/robots.js";
import type { Warning } from "../warnings/warning.js";
import type { ExplainedRule } from "./explain.js";

/** A URL with its verdict. {@link describeVerdict} takes it. */
export type VerdictRow = Verdict & {
  /** The URL as given. */
  readonly url: string;
  /** The verdict in a word. */
  readonly status: "allowed" | "blocked";
  /** Present where RFC 9309 and Google's parser disagree on this URL: what the reading that was not used says. */
  readonly otherReading?: string;
  /** With the option `explain`: every rule that matches, the winner first. */
  readonly explanation?: readonly ExplainedRule[];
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

/** One rule of a crawler's group, and how much it was needed. */
export interface RuleCoverage {
  /** The rule. */
  readonly rule: Rule;
  /** How many of the URLs it decided. */
  readonly decided: number;
}

/** How a robots.txt was fetched. A result of `fetchRobots` is one. */
export interface FetchSummary {
  /** Whether there was a file. */
  readonly status: "found" | "unavailable" | "unreachable";
  /** The HTTP status code, if an answer came. */
  readonly httpStatus?: number | undefined;
  /** Where the file was found, after redirects. */
  readonly url?: string | undefined;
}

/** The summary and the rows of one crawler. */
export interface CrawlerReport extends Pick<
  SelectedGroup,
  "token" | "kind" | "agent" | "lines" | "crawlDelay" | "contentSignal"
> {
  /** The reading that this crawler got. */
  readonly dialect: SelectedGroup["dialect"];
  /** Whether a known crawler heeds robots.txt at all. */
  readonly obeys: Obedience | undefined;
  /** Present where a known crawler follows another crawler's group, or passes over the `*` group. */
  readonly note: string | undefined;
  /** One row for each URL, in the order given. */
  readonly rows: readonly Row[];
  /** This crawler's totals. */
  readonly totals: Totals;
  /** Every rule of its group, in file order. */
  readonly coverage: readonly RuleCoverage[];
}

/** The result of {@link checkUrls}. It is plain data. */
export interface Report {
  /** How the file was read. */
  readonly dialect: Dialect;
  /** One part for each crawler, in the order given. */
  readonly crawlers: readonly CrawlerReport[];
  /** The totals over all crawlers. */
  readonly totals: Totals;
  /** The origins of the absolute URLs, in the order first seen. A robots.txt holds for one only. */
  readonly origins: readonly string[];
  /** How the file was fetched, if the option `fetched` said so. */
  readonly fetched?: FetchSummary;
  /** True if the rows were checked with the option `explain`. */
  readonly explained?: true;
  /** The file's sitemaps. */
  readonly sitemaps: readonly Sitemap[];
  /** The file's errors and warnings. */
  readonly warnings: readonly Warning[];
}

/** Guards the writers, which may be handed anything by untyped code. */
export function checkReport(report: unknown): void {
  if (!Array.isArray((report as Partial<Report> | undefined)?.crawlers))
    refuse("invalid-input", "report", report, "a result of checkUrls()");
}
