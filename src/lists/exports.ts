export { readSitemap, readSitemapStream, type SitemapContents, sitemapLimits } from "./read-sitemap.js";
export { readUrlList, type UrlListOptions } from "./read-url-list.js";
export type { SkippedLine } from "./skipped-line.js";
