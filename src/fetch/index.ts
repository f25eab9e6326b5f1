/**
 * The HTTP half of RFC 9309 for crawlers: fetching, redirects, outages and caching, on the platform's `fetch`.
 *
 * @module robotstxt-kit/fetch
 */
export {
  type CheckOptions,
  type CheckResult,
  createRobotsClient,
  type FetchFacts,
  type RobotsClient,
  type UnreachableVerdict,
} from "./client.js";
export { type FetchedRobots, fetchRobots } from "./fetch-robots.js";
export type { ClientOptions, FetchOptions, RobotsStore } from "./options.js";
export type { FetchStatus } from "./request.js";
