import { selectGroup } from "../select/select-group.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { ROBOTS_PATH } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import type { Robots } from "../syntax/robots.js";
import { readHttpUrl } from "./addresses.js";
import { type Entry, entryAfter } from "./entry.js";
import { type FetchOptions, type RequestSettings, requestSettings } from "./options.js";
import { type FetchStatus, request } from "./request.js";

/** The rules in force for an origin, and how they were obtained. */
export interface FetchedRobots {
  /** How the last request ended. */
  readonly status: FetchStatus;
  /** Its HTTP status code, if an answer came. It is 304 for a revalidated copy. */
  readonly httpStatus: number | undefined;
  /** Why no file was found, such as `HTTP 503`. */
  readonly problem: string | undefined;
  /** The parsed file. Where there is none, a stand-in: empty if unavailable, and `Disallow: /` if unreachable. */
  readonly robots: Robots;
  /** The group of that file for your crawler. */
  readonly group: SelectedGroup;
  /** Where the file was found, after redirects. */
  readonly url: string | undefined;
  /** Whether the origin is unreachable and the file is its last good copy. */
  readonly stale: boolean;
  /** Whether reading stopped at `maxBytes`. */
  readonly truncated: boolean;
  /** When to ask again, in milliseconds since 1970. */
  readonly expiresAt: number;
}

export function openEntry(entry: Entry, { agent, dialect }: RequestSettings): FetchedRobots {
  const { status, copy, expiresAt } = entry;
  const closed = status === "unreachable" && !copy;
  // The size was limited in bytes as served. Replacement characters may have made the text longer.
  const robots = parse(copy?.source ?? (closed ? "User-agent: *\nDisallow: /\n" : ""), {
    dialect,
    maxBytes: Infinity,
  });
  return {
    status,
    httpStatus: entry.httpStatus ?? undefined,
    problem: entry.problem ?? undefined,
    robots,
    // An outage also stops a crawler that ignores `*`.
    group: selectGroup(robots, closed ? "*" : agent),
    url: copy?.url,
    stale: status === "unreachable" && !closed,
    truncated: typeof copy?.cutAt === "number",
    expiresAt,
  };
}

/**
 * Fetches the robots.txt that governs a URL, once and without a cache. No answer from the network makes it reject.
 *
 * @param url - Any http or https URL of the origin.
 * @throws {@link robotstxt-kit!RobotsError} for a bad URL or option, and the signal's reason on an abort.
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
  const settings = requestSettings(options, ["exactUrl"]);
  const given = readHttpUrl(url);
  const answer = await request(options.exactUrl ? given : new URL(ROBOTS_PATH, given), settings);
  return openEntry(entryAfter(answer, undefined, Date.now()), settings);
}
