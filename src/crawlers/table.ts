import { type CrawlerTokens, tokensOf } from "./search-order.js";

/** What a crawler fetches pages for. */
export type CrawlerPurpose = "search" | "ai-training" | "ai-search" | "user-fetch" | "ads" | "other";

/** A known crawler. {@link selectGroup} and {@link isAllowed} take it, and then follow its operator's order. */
export interface Crawler extends CrawlerTokens {
  /** Who runs it. */
  readonly operator: string;
  /** What it fetches pages for. */
  readonly purpose: CrawlerPurpose;
  /** The operator's page about it, where there is one. */
  readonly source: string | undefined;
  /** False if some of these facts are known only from others, and not from the operator's own page. */
  readonly documented: boolean;
  /** What else a site owner should know. */
  readonly note: string | undefined;
}

const GOOGLE = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers";
const GOOGLE_SPECIAL =
  "https://developers.google.com/search/docs/crawling-indexing/google-special-case-crawlers";
const BING = "https://www.bing.com/webmaster/help/which-crawlers-does-bing-use-8c184ec0";
const YANDEX = "https://yandex.com/support/webmaster/en/robot-workings/user-agent";
const APPLE = "https://support.apple.com/en-us/119829";
const DUCKDUCKGO = "https://duckduckgo.com/duckduckbot.html";
const OPENAI = "https://developers.openai.com/api/docs/bots";
const ANTHROPIC = "https://support.claude.com/en/articles/8896518";
const PERPLEXITY = "https://docs.perplexity.ai/docs/resources/perplexity-crawlers";
const META = "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers";
const AMAZON = "https://developer.amazon.com/amazonbot";
const MISTRAL = "https://docs.mistral.ai/robots";
const COMMON_CRAWL = "https://commoncrawl.org/faq";

const MAY_NOT_OBEY = "May not obey robots.txt";
const CONTROL_TOKEN = "A control token that fetches nothing";

type Row = [
  token: string,
  operator: string,
  purpose: CrawlerPurpose,
  source: string | undefined,
  more?: Partial<Crawler>,
];

// prettier-ignore
const ROWS: readonly Row[] = [
  ["Googlebot", "Google", "search", GOOGLE],
  ["Googlebot-Image", "Google", "search", GOOGLE],
  ["Googlebot-Video", "Google", "search", GOOGLE],
  ["Googlebot-News", "Google", "search", GOOGLE],
  ["Google-InspectionTool", "Google", "other", GOOGLE],
  ["Google-CloudVertexBot", "Google", "other", GOOGLE],
  ["Storebot-Google", "Google", "other", GOOGLE],
  ["GoogleOther", "Google", "other", GOOGLE],
  ["GoogleOther-Image", "Google", "other", GOOGLE],
  ["GoogleOther-Video", "Google", "other", GOOGLE],
  ["Google-Extended", "Google", "ai-training", GOOGLE, { note: CONTROL_TOKEN }],
  ["AdsBot-Google", "Google", "ads", GOOGLE_SPECIAL],
  ["AdsBot-Google-Mobile", "Google", "ads", GOOGLE_SPECIAL],
  ["Mediapartners-Google", "Google", "ads", GOOGLE_SPECIAL, { documented: false }],
  ["APIs-Google", "Google", "other", GOOGLE_SPECIAL],
  ["bingbot", "Microsoft", "search", BING, { documented: false }],
  ["YandexBot", "Yandex", "search", YANDEX],
  ["Applebot", "Apple", "search", APPLE],
  ["Applebot-Extended", "Apple", "ai-training", APPLE, { note: CONTROL_TOKEN }],
  ["Baiduspider", "Baidu", "search", undefined, { documented: false }],
  ["DuckDuckBot", "DuckDuckGo", "search", DUCKDUCKGO],
  ["DuckAssistBot", "DuckDuckGo", "ai-search", DUCKDUCKGO],
  ["GPTBot", "OpenAI", "ai-training", OPENAI],
  ["OAI-SearchBot", "OpenAI", "ai-search", OPENAI],
  ["ChatGPT-User", "OpenAI", "user-fetch", OPENAI, { note: MAY_NOT_OBEY }],
  ["OAI-AdsBot", "OpenAI", "ads", OPENAI],
  ["ClaudeBot", "Anthropic", "ai-training", ANTHROPIC, { documented: false }],
  ["Claude-SearchBot", "Anthropic", "ai-search", ANTHROPIC, { documented: false }],
  ["Claude-User", "Anthropic", "user-fetch", ANTHROPIC, { documented: false }],
  ["PerplexityBot", "Perplexity", "ai-search", PERPLEXITY, { documented: false }],
  ["Perplexity-User", "Perplexity", "user-fetch", PERPLEXITY, { documented: false, note: "Generally does not obey robots.txt" }],
  ["meta-externalagent", "Meta", "ai-training", META, { documented: false }],
  ["meta-webindexer", "Meta", "ai-search", META, { documented: false }],
  ["meta-externalfetcher", "Meta", "user-fetch", META, { documented: false, note: MAY_NOT_OBEY }],
  ["facebookexternalhit", "Meta", "other", META],
  ["Amazonbot", "Amazon", "ai-training", AMAZON],
  ["Amzn-SearchBot", "Amazon", "search", AMAZON, { note: "If not named, it may follow other search crawlers' groups" }],
  ["Amzn-User", "Amazon", "user-fetch", AMAZON, { note: MAY_NOT_OBEY }],
  ["MistralAI-Training", "Mistral", "ai-training", MISTRAL],
  ["MistralAI-Index", "Mistral", "ai-search", MISTRAL],
  ["MistralAI-User", "Mistral", "user-fetch", MISTRAL],
  ["CCBot", "Common Crawl", "ai-training", COMMON_CRAWL, { note: "An open archive, widely used for training" }],
  ["Bytespider", "ByteDance", "ai-training", undefined, { documented: false }],
];

function toCrawler([token, operator, purpose, source, more]: Row): Crawler {
  const defaults = { documented: true, note: undefined };
  return Object.freeze({ ...tokensOf(token), operator, purpose, source, ...defaults, ...more });
}

/** The known crawlers of search engines, AI services and advertising networks. */
export const crawlers: readonly Crawler[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ ROWS.map(toCrawler),
);

/** Every purpose with its heading, in the order that reports use. */
export const crawlerPurposes: Readonly<Record<CrawlerPurpose, string>> = {
  search: "Search",
  "ai-training": "AI training",
  "ai-search": "AI search",
  "user-fetch": "Fetches for a user",
  ads: "Advertising",
  other: "Other",
};
