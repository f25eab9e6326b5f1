/* The operators' own pages. */

export const GOOGLE = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers";
export const GOOGLE_SPECIAL =
  "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers";
export const GOOGLE_FETCHERS =
  "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers";
export const BING = "https://www.bing.com/webmaster/help/which-crawlers-does-bing-use-8c184ec0";
export const BING_POST = "https://blogs.bing.com/webmaster/September-2010/Bingbot-is-coming-to-town";
export const YANDEX = "https://yandex.com/support/webmaster/en/robot-workings/user-agent";
export const YANDEX_AI = "https://yandex.com/support/webmaster/en/yandex-ai";
export const APPLE = "https://support.apple.com/en-us/119829";
export const DUCKDUCKGO = "https://duckduckgo.com/duckduckbot.html";
export const OPENAI = "https://developers.openai.com/api/docs/bots";
export const ANTHROPIC = "https://support.claude.com/en/articles/8896518";
export const PERPLEXITY = "https://docs.perplexity.ai/docs/resources/perplexity-crawlers";
export const META = "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers";
export const AMAZON = "https://developer.amazon.com/amazonbot";
export const MISTRAL = "https://docs.mistral.ai/robots";
export const COMMON_CRAWL = "https://commoncrawl.org/faq";
export const AHREFS = "https://ahrefs.com/robot";
export const SEMRUSH = "https://www.semrush.com/bot";
export const SEZNAM = "https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control";
export const HUAWEI = "https://aspiegel.com/petalbot";
export const PINTEREST = "https://help.pinterest.com/business/article/pinterest-crawler";
