import { RobotsError } from "../errors.js";
import { tokenOf } from "./search-order.js";
import { type Crawler, crawlers } from "./table.js";

let byToken: Map<string, Crawler> | undefined;

/**
 * Looks a crawler up by its token or its full User-Agent string, in any letter case.
 *
 * @returns `undefined` for a stranger, and for text that holds no name at all.
 * @example
 * ```js
 * import { findCrawler } from "robotstxt-kit";
 *
 * const { operator, fallbacks } = findCrawler("applebot");
 * console.log(operator, fallbacks); // => Apple [ 'Googlebot' ]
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
