/* Further crawlers of the large operators, and names that many files hold. */
import type { Row } from "./row.js";
import {
  AHREFS,
  BING_POST,
  GOOGLE,
  GOOGLE_FETCHERS,
  HUAWEI,
  META,
  OPENAI,
  PINTEREST,
  SEZNAM,
  YANDEX,
  YANDEX_AI,
} from "./sources.js";

const YANDEX_ANSWERS = "A control token that keeps pages out of Yandex's AI answers";

// prettier-ignore
export const FURTHER_ROWS: readonly Row[] = [
  ["Google-CloudVertexBot", "Google", "other", "yes", { source: GOOGLE, note: "Crawls only when the site's owner orders it" }],
  ["Storebot-Google", "Google", "other", "not-always", { source: GOOGLE, note: "Crawls for Google Shopping" }],
  ["GoogleOther-Image", "Google", "other", "yes", { source: GOOGLE }],
  ["GoogleOther-Video", "Google", "other", "yes", { source: GOOGLE }],
  ["APIs-Google", "Google", "user-fetch", "no", { source: GOOGLE_FETCHERS }],
  ["Google-GeminiNotebook", "Google", "user-fetch", "no", { source: GOOGLE_FETCHERS }],
  ["Google-NotebookLM", "Google", "user-fetch", "no", { source: GOOGLE_FETCHERS, replacedBy: "Google-GeminiNotebook" }],
  ["msnbot", "Microsoft", "search", "yes", { source: BING_POST, readsCrawlDelay: true, note: "Now only a group's name, which bingbot takes if it has none of its own" }],
  ["Yandex", "Yandex", "search", "yes", { source: YANDEX, readsCrawlDelay: false, note: "Only a group's name, which Yandex's crawlers take if they have none of their own" }],
  ["YandexImages", "Yandex", "search", "yes", { source: YANDEX, readsCrawlDelay: false }],
  ["YandexAdditional", "Yandex", "ai-search", "yes", { source: YANDEX_AI, readsCrawlDelay: false, note: YANDEX_ANSWERS }],
  ["YandexAdditionalBot", "Yandex", "ai-search", "yes", { source: YANDEX_AI, readsCrawlDelay: false, note: YANDEX_ANSWERS }],
  ["OAI-AdsBot", "OpenAI", "ads", "yes", { source: OPENAI }],
  ["anthropic-ai", "Anthropic", "ai-training", "unknown", { replacedBy: "ClaudeBot" }],
  ["Claude-Web", "Anthropic", "ai-training", "unknown", { replacedBy: "ClaudeBot" }],
  ["meta-externalads", "Meta", "ads", "yes", { source: META, documented: false }],
  ["AhrefsSiteAudit", "Ahrefs", "seo", "yes", { source: AHREFS, readsCrawlDelay: true }],
  ["SeznamBot", "Seznam", "search", "yes", { source: SEZNAM }],
  ["PetalBot", "Huawei", "search", "yes", { source: HUAWEI }],
  ["Yeti", "Naver", "search", "yes"],
  ["Pinterestbot", "Pinterest", "preview", "yes", { source: PINTEREST }],
  ["Slackbot-LinkExpanding", "Slack", "preview", "no"],
];
