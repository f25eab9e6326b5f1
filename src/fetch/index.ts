/**
 * The HTTP half of RFC 9309 for crawlers: fetching, redirects, outages and caching, on the platform's `fetch`.
 *
 * @module robotstxt-kit/fetch
 */
export {
  type CheckResult,
  createRobotsClient,
  type FetchFacts,
  type RobotsClient,
  type UnreachableVerdict,
} from "./client.js";
export { fetchRobots } from "./fetch-robots.js";
export { fetchSitemap, type SitemapOptions } from "./fetch-sitemap.js";
export type { FetchedRobots } from "./open-file.js";
export type { CheckOptions, ClientOptions, FetchOptions, FetchReport, RobotsStore } from "./options.js";
export type { RequestHeaders } from "./origin-headers.js";
export type { FetchStatus } from "./request.js";
