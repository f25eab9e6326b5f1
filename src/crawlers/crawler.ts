import type { CrawlerTokens } from "./search-order.js";

/** What a crawler fetches pages for. Where that is unclear, it is `other`. */
export type CrawlerPurpose =
  "search" | "ai-training" | "ai-search" | "user-fetch" | "ads" | "seo" | "preview" | "archive" | "other";

/** Whether a crawler keeps to robots.txt. `no` includes those that "generally" do not. */
export type Obedience = "yes" | "not-always" | "no" | "unknown";

/** A known crawler. {@link selectGroup} and {@link isAllowed} take it, and answer as they do for its token. */
export interface Crawler extends CrawlerTokens {
  /** Who runs it, or `"Unknown"`. */
  readonly operator: string;
  /** What it fetches pages for. */
  readonly purpose: CrawlerPurpose;
  /** Whether it keeps to robots.txt. */
  readonly obeys: Obedience;
  /** Whether it reads Crawl-delay, where that is known. */
  readonly readsCrawlDelay: boolean | undefined;
  /** If the name is retired, the token to write in its place. */
  readonly replacedBy: string | undefined;
  /** True for the crawlers that matter to most sites, which reports show by default. */
  readonly main: boolean;
  /** The operator's page about it, or else the list that its facts come from, where there is one. */
  readonly source: string | undefined;
  /** False if some of these facts are known only from others, and not from the operator's own page. */
  readonly documented: boolean;
  /** What else a site owner should know. */
  readonly note: string | undefined;
}
