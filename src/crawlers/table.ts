import type { Crawler, CrawlerPurpose } from "./crawler.js";
import { AI_LIST, AI_LIST_ROWS } from "./data/ai-list.js";
import { FURTHER_ROWS } from "./data/further.js";
import { MAIN_ROWS } from "./data/main.js";
import type { Row } from "./data/row.js";
import { readingOf, tokensOf } from "./search-order.js";

export type { Crawler, CrawlerPurpose };

/** A row with no page of its operator's is second-hand, and `list` is then where it comes from. */
function toCrawler([token, operator, purpose, obeys, more = {}]: Row, main: boolean, list?: string): Crawler {
  const { fallbacks, obeysWildcard } = tokensOf(token);
  return Object.freeze({
    token,
    fallbacks: Object.freeze(fallbacks),
    obeysWildcard,
    operator,
    purpose,
    obeys,
    // None of Google's crawlers reads it.
    readsCrawlDelay: readingOf(token) === "google" ? false : more.readsCrawlDelay,
    replacedBy: more.replacedBy,
    main,
    source: more.source ?? list,
    documented: more.documented ?? more.source !== undefined,
    note: more.note,
  });
}

function buildTable(): readonly Crawler[] {
  return Object.freeze([
    ...MAIN_ROWS.map((row) => toCrawler(row, true)),
    ...FURTHER_ROWS.map((row) => toCrawler(row, false)),
    ...AI_LIST_ROWS.map((row) => toCrawler(row, false, AI_LIST)),
  ]);
}

/** Every known crawler, the main ones first. */
export const crawlers = /* @__PURE__ */ buildTable();

/** Every purpose with its heading, in the order that reports use. */
export const crawlerPurposes: Readonly<Record<CrawlerPurpose, string>> = /* @__PURE__ */ Object.freeze({
  search: "Search",
  "ai-training": "AI training",
  "ai-search": "AI search",
  "user-fetch": "Fetches for a user",
  ads: "Advertising",
  seo: "SEO tools",
  preview: "Link previews",
  archive: "Archives",
  other: "Other",
});
