import { ROBOTS_PATH } from "../syntax/dialect.js";
import { readHttpUrl } from "./addresses.js";
import { entryAfter } from "./entry.js";
import { type FetchedRobots, groupOf, robotsOf, toFetchedRobots } from "./open-file.js";
import { type FetchOptions, requestSettings } from "./options.js";
import { originHeaders } from "./origin-headers.js";
import { request } from "./request.js";

/**
 * Fetches the robots.txt that governs a URL, once and without a cache. No answer from the network makes it reject.
 *
 * @param url - Any http or https URL of the origin. Credentials in it are sent to that origin alone.
 * @throws {@link robotstxt-kit!RobotsError} for a bad URL, option or `fetch`, and the signal's reason on an abort.
 * @example
 * ```js
 * import { fetchRobots } from "robotstxt-kit/fetch";
 *
 * const { status, group } = await fetchRobots("https://example.org/page", {
 *   userAgent: "MyBot/1.0",
 *   fetch: async () => new Response("User-agent: *\nCrawl-delay: 2"), // a stand-in for the network
 * });
 * console.log(status, group.crawlDelay); // => found 2
 * ```
 */
export async function fetchRobots(url: string | URL, options: FetchOptions = {}): Promise<FetchedRobots> {
  const settings = requestSettings(options, ["exactUrl", "headers"]);
  const given = readHttpUrl(url);
  const headers = originHeaders(options.headers, given);
  const answer = await request(
    { url: options.exactUrl ? given : new URL(ROBOTS_PATH, given), headers },
    settings,
  );
  const entry = entryAfter(answer, undefined, Date.now());
  const robots = robotsOf(entry, settings.dialect);
  return toFetchedRobots(entry, robots, groupOf(entry, robots, settings.agent));
}
