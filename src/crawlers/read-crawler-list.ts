import { refuse } from "../errors.js";
import { findCrawler } from "./find-crawler.js";
import { crawlerPurposes, crawlers } from "./table.js";

/** A full User-Agent string is one crawler, whatever commas it holds, as in `(KHTML, like Gecko)`. */
function namesIn(value: string): string[] {
  if (value.includes("(")) return [value];
  return value.split(/[,;\r\n]/).flatMap((name) => name.trim() || []);
}

function crawlersOf(name: string): string[] {
  const purpose = name.toLowerCase().replace(/[ _]/g, "-");
  // "other" is no purpose that anyone asks about, and a likely stand-in for "any other crawler".
  if (purpose === "other" || !Object.hasOwn(crawlerPurposes, purpose)) return [name];
  return crawlers.filter((crawler) => crawler.purpose === purpose).map(({ token }) => token);
}

/**
 * Reads crawlers as a person types them: names and purposes with commas between them, or one full User-Agent
 * string. Each crawler comes once, and a purpose stands for its known crawlers.
 *
 * @param typed - One such text, or several.
 * @example
 * ```js
 * import { readCrawlerList } from "robotstxt-kit";
 *
 * console.log(readCrawlerList("Googlebot, bingbot, googlebot")); // => [ 'Googlebot', 'bingbot' ]
 * ```
 */
export function readCrawlerList(typed: string | readonly string[]): string[] {
  const byToken = new Map<string, string>();
  for (const value of [typed].flat() as unknown[]) {
    if (typeof value !== "string") refuse("invalid-agent", "crawlers", value, "names with commas");
    for (const name of namesIn(value).flatMap(crawlersOf)) {
      const key = (findCrawler(name)?.token ?? name).toLowerCase();
      if (!byToken.has(key)) byToken.set(key, name);
    }
  }
  return [...byToken.values()];
}
