export { findCrawler } from "./find-crawler.js";
export { type Crawler, type CrawlerPurpose, crawlerPurposes, crawlers } from "./table.js";
