import { refuse } from "../errors.js";

/** A URL, or else a name and its version, if any. In "Sogou web spider/4.0" all three words are the name. */
const WORD = /https?:[^\s;)]*|(^[\w ]+ spider(?=\/)|\w[\w.@-]*)(\/[^\s;(),]*)?/gi;
/** Names that a string holds in order to pass for a browser, and the remains of addresses. */
const NO_TOKEN =
  /^(mozilla|applewebkit|gecko|chrome|safari|firefox|version|mobile|msie|trident|build)$|@|^www\.|^[\d.]+$/i;

/**
 * Finds the crawler's product token in a full User-Agent string. It can stand first, inside the brackets,
 * after them or last; URLs and mail addresses are no tokens. A plain browser's string gives its first word.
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
  let token = "";
  let best = -1;
  let previous = "";
  for (const { 1: name, 2: version, index } of typeof userAgent === "string"
    ? userAgent.matchAll(WORD)
    : []) {
    if (!name) continue;
    // Each sign of being the crawler's own name adds to the score, and the first of the best wins.
    let score = version || !index ? 2 : +/safari|firefox/i.test(previous);
    if (/.(bot|crawl|spider)|slurp/i.test(name)) score += 4;
    if (previous === "compatible") score += 3;
    if (NO_TOKEN.test(name)) score = 0;
    if (score > best) [token, best] = [name, score];
    previous = name;
  }
  return token || refuse("invalid-agent", "agent", userAgent, "a name");
}
