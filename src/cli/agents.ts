import { crawlerPurposes, crawlers, findCrawler } from "../index.js";
import { Failure } from "./command.js";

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

/** The crawlers that `--agent` options name, once each. A value is a list of names and purposes, with commas. */
export function readAgents(values: readonly string[]): string[] {
  const byToken = new Map<string, string>();
  for (const value of values) {
    const names = namesIn(value);
    if (names.length === 0)
      throw new Failure(`Invalid --agent ${JSON.stringify(value)}: name a crawler or a purpose.`);
    for (const name of names.flatMap(crawlersOf)) {
      const key = (findCrawler(name)?.token ?? name).toLowerCase();
      if (!byToken.has(key)) byToken.set(key, name);
    }
  }
  return [...byToken.values()];
}
