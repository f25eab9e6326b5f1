export type { Crawler, CrawlerPurpose, Obedience } from "./crawler.js";
export { findCrawler } from "./find-crawler.js";
export { crawlerPurposes, crawlers } from "./table.js";
export { readCrawlerList } from "./read-crawler-list.js";
