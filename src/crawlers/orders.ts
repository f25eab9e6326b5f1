/*
 * What selection must know of real crawlers. It stands apart from the table of crawlers, which takes its orders
 * from here, so that a bundle with only `selectGroup` stays small.
 */

/** How a known crawler looks for its group once no group has its own name. */
export interface KnownOrder {
  readonly fallbacks: readonly string[];
  readonly obeysWildcard: boolean;
  readonly isGoogle: boolean;
}

type Row = readonly [tokens: string, order: Partial<KnownOrder>];

const ROWS: readonly Row[] = [
  [
    "Googlebot GoogleOther Google-Extended Storebot-Google Google-Agent Google-GeminiNotebook Google-NotebookLM",
    { isGoogle: true },
  ],
  [
    "Googlebot-Image Googlebot-Video Googlebot-News Googlebot-Mobile Google-InspectionTool Google-CloudVertexBot",
    { isGoogle: true, fallbacks: ["Googlebot"] },
  ],
  ["GoogleOther-Image GoogleOther-Video", { isGoogle: true, fallbacks: ["GoogleOther"] }],
  [
    "AdsBot-Google AdsBot-Google-Mobile Mediapartners-Google APIs-Google",
    { isGoogle: true, obeysWildcard: false },
  ],
  ["bingbot", { fallbacks: ["msnbot"] }],
  ["Applebot", { fallbacks: ["Googlebot"] }],
  // Without a row, the part before a hyphen would count as their parent.
  [
    "Applebot-Extended OAI-SearchBot ChatGPT-User OAI-AdsBot Claude-SearchBot Claude-User Claude-Web anthropic-ai " +
      "Perplexity-User meta-externalagent meta-webindexer meta-externalfetcher meta-externalads Amzn-SearchBot " +
      "Amzn-User MistralAI-Training MistralAI-Index MistralAI-User Slackbot-LinkExpanding",
    {},
  ],
];

let byToken: Map<string, KnownOrder & { readonly token: string }> | undefined;

/** The order of a known crawler, in any letter case. Known crawlers with nothing special about them have none. */
export function knownOrder(name: string): (KnownOrder & { readonly token: string }) | undefined {
  byToken ??= new Map(
    ROWS.flatMap(([tokens, order]) =>
      tokens
        .split(" ")
        .map((token) => [
          token.toLowerCase(),
          { token, fallbacks: [], obeysWildcard: true, isGoogle: false, ...order },
        ]),
    ),
  );
  return byToken.get(name.toLowerCase());
}
