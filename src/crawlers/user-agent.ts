import { refuse } from "../errors.js";

/** A URL, or else a name and its version, if any. In "Sogou web spider/4.0" all three words are the name. */
const WORD = /https?:[^\s;)]*|(^[\w ]+ spider(?=\/)|\w[\w.@-]*)(\/[^\s;(),]*)?/gi;
/** Names that a string holds in order to pass for a browser, the remains of addresses, and the file's own name. */
const NO_TOKEN =
  /^(mozilla|applewebkit|gecko|chrome|safari|firefox|version|mobile|msie|trident|build|robots(\.txt)?)$|@|^www\.|^[\d.]+$/i;
/** Programs that send requests for a crawler, which then names itself further on. */
const CARRIER =
  /^(opera|dalvik|lynx|curl|wget|java|php|ruby|node|deno|bun|dart|got|axios|undici|scrapy|colly|faraday|reqwest|restsharp|urllib3?|requests|aiohttp|httpx|okhttp|guzzlehttp|lib(curl|www.*)|(python|node|go|java|apache|jakarta)-.*|.*http-?client)$/i;
const CRAWLER_WORD = /.(bot|crawl|spider)|slurp/i;

interface Word {
  readonly name: string;
  readonly hasVersion: boolean;
  readonly leads: boolean;
  readonly inComment: boolean;
  readonly previous: string;
}

function wordsOf(userAgent: string): Word[] {
  const words: Word[] = [];
  let inComment = false;
  let end = 0;
  for (const { 0: whole, 1: name, 2: version, index } of userAgent.matchAll(WORD)) {
    const between = userAgent.slice(end, index);
    if (/[()]/.test(between)) inComment = between.lastIndexOf("(") > between.lastIndexOf(")");
    end = index + whole.length;
    const previous = words.at(-1)?.name ?? "";
    if (name) words.push({ name, hasVersion: !!version, leads: index === 0, inComment, previous });
  }
  return words;
}

/** Each sign of being the crawler's own name adds to the score. */
function scoreOf({ name, hasVersion, leads, previous }: Word): number {
  if (NO_TOKEN.test(name)) return 0;
  let score = 0;
  if (hasVersion || leads) score += 2;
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
  const words = typeof userAgent === "string" ? wordsOf(userAgent.trim()) : [];
  let [best] = words;
  if (!best) refuse("invalid-agent", "agent", userAgent, "a name");
  const namesItself = best.leads && !NO_TOKEN.test(best.name) && !CARRIER.test(best.name);
  let bestScore = scoreOf(best);
  for (const word of words) {
    const score = namesItself && word.inComment && !word.hasVersion ? 0 : scoreOf(word);
    if (score > bestScore) [best, bestScore] = [word, score];
  }
  return best.name;
}
