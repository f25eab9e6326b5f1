/*
 * What selection must know of real crawlers. It stands apart from the table of crawlers, which takes its orders
 * from here, so that a bundle with only `selectGroup` stays small.
 */
import type { Reading } from "../syntax/dialect.js";

/** The names that a known crawler tries once no group has its own, `*` included, and how it reads a file. */
export interface KnownOrder {
  readonly next: readonly string[];
  readonly reading: Reading;
}

type Row = readonly [reading: Reading, next: readonly string[], tokens: string];

// prettier-ignore
const ROWS: readonly Row[] = [
  ["google", ["*"],
    "Googlebot GoogleOther Google-Extended Storebot-Google Google-Agent Google-GeminiNotebook Google-NotebookLM " +
    "Google-Firebase Google-Gemini-CLI GoogleAgent-Mariner GoogleAgent-URLContext Gemini-Deep-Research"],
  ["google", ["Googlebot", "*"],
    "Googlebot-Image Googlebot-Video Googlebot-News Googlebot-Mobile Google-InspectionTool Google-CloudVertexBot"],
  ["google", ["GoogleOther", "*"], "GoogleOther-Image GoogleOther-Video"],
  ["google", [], "AdsBot-Google AdsBot-Google-Mobile Mediapartners-Google APIs-Google"],
  ["rfc9309", ["msnbot", "*"], "bingbot"],
  ["rfc9309", ["Googlebot", "*"], "Applebot"],
  // Without a row, the part before a hyphen would count as their parent.
  ["rfc9309", ["*"],
    "Applebot-Extended Webzio-Extended OAI-AdsBot OAI-SearchBot Amzn-SearchBot Claude-SearchBot Claude-Code Claude-Web " +
    "Claude-User Amzn-User ChatGPT-User Perplexity-User Diffbot-User MistralAI-User MistralAI-Index MistralAI-Training " +
    "meta-externalads meta-externalagent meta-externalfetcher meta-webindexer anthropic-ai Slackbot-LinkExpanding " +
    "Ai2Bot-Dolma AI2Bot-DeepResearchEval SemrushBot-OCOB SemrushBot-SWA Mozilla-Tabstack cohere-ai magpie-crawler"],
];

let byToken: Map<string, KnownOrder> | undefined;

/** The order of a known crawler, in any letter case. One with nothing special about it has none. */
export function knownOrder(token: string): KnownOrder | undefined {
  byToken ??= new Map(
    ROWS.flatMap(([reading, next, tokens]) =>
      tokens.split(" ").map((name) => [name.toLowerCase(), { next, reading }]),
    ),
  );
  return byToken.get(token.toLowerCase());
}
