import { refuse } from "../errors.js";

/** A bracket, a URL, or else a name and its version, if any. In "Sogou web spider/4.0" all three words are the name. */
const WORD = /[()]|https?:[^\s;)]*|(^[\w ]+ spider(?=\/)|\w[\w.@-]*)(\/[^\s;(),]*)?/gi;
/** Names that a string holds in order to pass for a browser, the remains of addresses, and the file's own name. */
const NO_TOKEN =
  /^(mozilla|applewebkit|gecko|chrome|safari|firefox|version|mobile|msie|trident|build|robots(\.txt)?)$|@|^www\.|^[\d.]+$/i;
/** Programs that send requests for a crawler, which then names itself further on. */
const CARRIER =
  /^(opera|dalvik|curl|wget|php|ruby|axios|undici|scrapy|lib(curl|www).*|(python|node|java)\b.*)$|http/i;
const CRAWLER_WORD = /.(bot|crawl|spider)|slurp/i;

/** Each sign of being the crawler's own name adds to the score. */
function scoreOf(name: string, isProduct: boolean, previous: string): number {
  if (NO_TOKEN.test(name)) return 0;
  let score = 0;
  if (isProduct) score += 2;
  else if (/safari|firefox/i.test(previous)) score += 1;
  if (CRAWLER_WORD.test(name)) score += 4;
  if (previous === "compatible") score += 3;
  return score;
}

/**
 * Finds the crawler's product token in a full User-Agent string. It can stand first, inside the brackets,
 * after them or last; URLs and mail addresses are no tokens. A leading product that is no browser or HTTP
 * library beats a bare word in the brackets. A plain browser's string gives its first word.
 *
 * @throws {@link RobotsError} if the string holds no name.
 * @example
 * ```js
 * import { extractToken } from "robotstxt-kit";
 *
 * console.log(extractToken("Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)")); // => bingbot
 * ```
 */
export function extractToken(userAgent: string): string {
  const text = typeof userAgent === "string" ? userAgent.trim() : "";
  let token = "";
  let best = -1;
  let previous = "";
  let inComment = false;
  let namesItself = false;
  for (const { 0: word, 1: name, 2: version, index } of text.matchAll(WORD)) {
    if (word === "(" || word === ")") inComment = word === "(";
    if (!name) continue;
    if (index === 0) namesItself = !NO_TOKEN.test(name) && !CARRIER.test(name);
    const isProduct = index === 0 || version !== undefined;
    const score = namesItself && inComment && !isProduct ? 0 : scoreOf(name, isProduct, previous);
    if (score > best) [token, best] = [name, score];
    previous = name;
  }
  return token || refuse("invalid-agent", "agent", userAgent, "a name");
}
