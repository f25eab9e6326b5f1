import type { Crawler, CrawlerPurpose, Obedience } from "../crawler.js";

/** One crawler as the data files write it. Its order of groups comes from orders.ts. */
export type Row = readonly [
  token: string,
  operator: string,
  purpose: CrawlerPurpose,
  obeys: Obedience,
  more?: Partial<Pick<Crawler, "readsCrawlDelay" | "replacedBy" | "source" | "documented" | "note">>,
];
