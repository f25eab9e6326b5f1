import { RobotsError } from "../errors.js";
import { type CrawlerInput, tokenOf } from "../match/search-order.js";
import { type Crawler, crawlers } from "./table.js";

let byToken: Map<string, Crawler> | undefined;

/**
 * Looks a crawler up by its token or its full User-Agent string, in any letter case.
 *
 * @returns `undefined` for a stranger, and for text that holds no name at all.
 * @example
 * ```js
 * import { findCrawler, isAllowed, parse } from "robotstxt-kit";
 *
 * const robots = parse("User-agent: Googlebot\nDisallow: /");
 * console.log(isAllowed(robots, "Applebot", "/"), isAllowed(robots, findCrawler("applebot"), "/")); // => true false
 * ```
 */
export function findCrawler(tokenOrUserAgent: string): Crawler | undefined {
  byToken ??= new Map(crawlers.map((crawler) => [crawler.token.toLowerCase(), crawler]));
  try {
    return byToken.get(tokenOf(tokenOrUserAgent).toLowerCase());
  } catch (error) {
    if (error instanceof RobotsError && typeof tokenOrUserAgent === "string") return undefined;
    throw error;
  }
}

/** Whatever reports on real crawlers follows a known one's documented order. */
export function asKnownCrawler(crawler: CrawlerInput): CrawlerInput {
  return typeof crawler === "string" ? (findCrawler(crawler) ?? crawler) : crawler;
}
