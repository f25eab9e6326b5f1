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
    "Googlebot GoogleOther Google-Extended Storebot-Google Google-Agent Google-GeminiNotebook " +
      "Google-NotebookLM Google-Firebase Google-Gemini-CLI GoogleAgent-Mariner GoogleAgent-URLContext " +
      "Gemini-Deep-Research",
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
    "AI2Bot-DeepResearchEval Ai2Bot-Dolma amazon-kendra amazon-QBusiness Amzn-SearchBot Amzn-User " +
      "anthropic-ai Applebot-Extended Aranet-SearchBot atlassian-bot AzureAI-SearchBot ChatGLM-Spider " +
      "ChatGPT-User Claude-Code Claude-SearchBot Claude-User Claude-Web Cloudflare-AutoRAG cohere-ai " +
      "cohere-training-data-crawler Diffbot-User GeistHaus-PageFetcher ICC-Crawler kagi-fetcher " +
      "Kimi-Agent Kimi-SearchBot Kimi-User laion-huggingface-processor magpie-crawler Manus-User " +
      "meta-externalads meta-externalagent meta-externalfetcher meta-webindexer MistralAI-Index " +
      "MistralAI-Training MistralAI-User Mozilla-Tabstack OAI-AdsBot OAI-SearchBot Perplexity-User " +
      "Poggio-Citations Querit-SearchBot SemrushBot-OCOB SemrushBot-SWA Shap-User Slackbot-LinkExpanding " +
      "Webzio-Extended",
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
