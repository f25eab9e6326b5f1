/* Which known crawler a name in a file is meant for, when it is no crawler's own. */
import type { Crawler } from "../crawlers/crawler.js";
import { TRAINING_TOKEN } from "../crawlers/search-order.js";
import { crawlers } from "../crawlers/table.js";
import { editDistance } from "./spelling.js";

/** Companies and products that people write in place of a crawler, with what they most likely want. */
const STAND_INS: readonly [names: string, tokens: string][] = [
  ["OpenAI OpenAI.com OpenAIBot OpenAI-GPTBot OpenAI-Crawler", "GPTBot"],
  ["ChatGPT ChatGPTBot", "GPTBot ChatGPT-User"],
  ["Anthropic AnthropicBot Claude ClaudeAI", "ClaudeBot"],
  ["CommonCrawl CommonCrawler CommonCrawlBot", "CCBot"],
  ["Perplexity PerplexityAI", "PerplexityBot"],
  ["Gemini Bard BardBot Google-Bard Googlebot-Extended", "Google-Extended"],
  ["Apple-Extended", "Applebot-Extended"],
  ["Google Googlebot-Smartphone Googlebot-Desktop", "Googlebot"],
  ["Bing", "bingbot"],
  ["Baidu BaiduBot", "Baiduspider"],
  ["DuckDuckGo DuckDuckGoBot", "DuckDuckBot"],
  ["ByteDance", "Bytespider"],
];

/** In a shorter name, one changed letter more likely makes another crawler's name. */
const MIN_TYPO_LENGTH = 6;
const MIN_LENGTH_FOR_TWO_TYPOS = 14;

interface Spellings {
  readonly byToken: ReadonlyMap<string, Crawler>;
  readonly tokensByLetters: ReadonlyMap<string, readonly string[]>;
  /** The names whose typos are looked for, by their first letter. */
  readonly mainByInitial: ReadonlyMap<string, readonly string[]>;
}

let spellings: Spellings | undefined;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, "");
}

function gatherSpellings(): Spellings {
  const tokensByLetters = new Map<string, readonly string[]>();
  for (const [names, tokens] of STAND_INS) {
    for (const name of names.split(" ")) tokensByLetters.set(lettersOf(name), tokens.split(" "));
  }
  const mainByInitial = new Map<string, string[]>();
  for (const { token, main, replacedBy } of [
    ...crawlers,
    { token: TRAINING_TOKEN, main: true, replacedBy: undefined },
  ]) {
    const letters = lettersOf(token);
    tokensByLetters.set(letters, [replacedBy ?? token]);
    if (!main || letters.length < MIN_TYPO_LENGTH) continue;
    if (!mainByInitial.get(letters.charAt(0))?.push(letters)) mainByInitial.set(letters.charAt(0), [letters]);
  }
  const byToken = new Map(crawlers.map((crawler) => [crawler.token.toLowerCase(), crawler]));
  return { byToken, tokensByLetters, mainByInitial };
}

/** The crawler with this very token. An everyday spelling such as "Googlebot Image" finds none in a file. */
export function crawlerNamed(name: string): Crawler | undefined {
  return (spellings ??= gatherSpellings()).byToken.get(name.toLowerCase());
}

/** The tokens that were likely meant, the likeliest first. Empty for a stranger. */
export function crawlersMeantBy(name: string): readonly string[] {
  const { tokensByLetters, mainByInitial } = (spellings ??= gatherSpellings());
  const letters = lettersOf(name);
  const isTypoOf = (known: string): boolean => {
    const limit = known.length < MIN_LENGTH_FOR_TWO_TYPOS ? 1 : 2;
    return Math.abs(known.length - letters.length) <= limit && editDistance(letters, known, limit) <= limit;
  };
  return (
    tokensByLetters.get(letters) ??
    tokensByLetters.get(mainByInitial.get(letters.charAt(0))?.find(isTypoOf) ?? "") ??
    []
  );
}
