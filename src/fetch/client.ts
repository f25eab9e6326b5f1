import { checkKeys } from "../errors.js";
import { evaluate, type Verdict } from "../match/evaluate.js";
import { ROBOTS_PATH } from "../syntax/dialect.js";
import { readHttpUrl } from "./addresses.js";
import { untilAborted } from "./deadline.js";
import { type Entry, entryAfter } from "./entry.js";
import { type FetchedRobots, openEntry } from "./fetch-robots.js";
import { MemoryCache } from "./memory-cache.js";
import { checkSignal, type ClientOptions, clientSettings } from "./options.js";
import { request } from "./request.js";
import { readStored, writeStored } from "./shared-store.js";

/** The verdict while an origin is unreachable and there is no copy of its file. */
export interface UnreachableVerdict {
  /** RFC 9309 says to assume that everything is disallowed. */
  readonly allowed: false;
  /** The path and query that were tested. */
  readonly path: string;
  /** No rule decided, but the outage. */
  readonly reason: "unreachable";
  /** Never present. */
  readonly rule?: undefined;
}

/** What a check tells beside its verdict. */
export interface FetchFacts extends Pick<FetchedRobots, "status" | "httpStatus" | "stale"> {
  /** The Crawl-delay for your crawler, in seconds. */
  readonly crawlDelay: number | undefined;
}

/** The answer to one check. A union on `reason`. */
export type CheckResult = (Verdict | UnreachableVerdict) & FetchFacts;

/** Options for one call on a client. */
export interface CheckOptions {
  /** Ends this caller's wait. The request goes on for the others, and for the cache. */
  readonly signal?: AbortSignal | undefined;
}

/** Checks URLs of any origin, with one request an origin and a bounded cache. */
export interface RobotsClient {
  /** Tells whether your crawler may fetch an http or https URL. */
  readonly check: (url: string | URL, options?: CheckOptions) => Promise<CheckResult>;
  /** Gives the parsed file that governs a URL, with its sitemaps, from the same cache. */
  readonly get: (url: string | URL, options?: CheckOptions) => Promise<FetchedRobots>;
}

interface Cached {
  readonly entry: Entry;
  readonly file: FetchedRobots;
}

/** Text takes up to two bytes a unit, and a parsed line with its share of the index about 130. */
function sizeOf({ robots }: FetchedRobots): number {
  const lines = robots.groups.reduce(
    (sum, { agents, rules, extensions }) => sum + 2 + agents.length + rules.length + extensions.length,
    robots.sitemaps.length,
  );
  return 1500 + robots.source.length * 2 + lines * 130;
}

function decide({ group, status, httpStatus, stale }: FetchedRobots, url: string | URL): CheckResult {
  const { allowed, path, reason, rule } = evaluate(group, url);
  const { crawlDelay } = group;
  if (!rule) return { allowed, path, reason, crawlDelay, status, httpStatus, stale };
  return status === "unreachable" && !stale
    ? { allowed: false, path, reason: "unreachable", crawlDelay, status, httpStatus, stale }
    : { allowed, path, reason, rule, crawlDelay, status, httpStatus, stale };
}

/**
 * Makes a client that fetches, caches and applies robots.txt files as RFC 9309 says.
 *
 * @throws {@link robotstxt-kit!RobotsError} for a bad option.
 * @example
 * ```js
 * import { createRobotsClient } from "robotstxt-kit/fetch";
 *
 * const robots = createRobotsClient({
 *   userAgent: "MyBot/1.0 (+https://example.com/bot)",
 *   fetch: async () => new Response("", { status: 503 }), // a stand-in for the network
 * });
 * const { allowed, status } = await robots.check("https://example.org/page");
 * console.log(allowed, status); // => false unreachable
 * ```
 */
export function createRobotsClient(options: ClientOptions): RobotsClient {
  const settings = clientSettings(options);
  const cache = new MemoryCache<Cached>(settings.maxCacheEntries, settings.maxCacheBytes);
  const pending = new Map<string, Promise<FetchedRobots>>();

  async function refresh(origin: string): Promise<FetchedRobots> {
    const own = cache.get(origin)?.entry;
    const stored = settings.store && (await readStored(origin, settings));
    let entry = stored && (!own || stored.fetchedAt >= own.fetchedAt) ? stored : own;
    // Another process may have recorded an outage without having the good copy that this one has.
    if (entry?.status === "unreachable" && !entry.copy && own?.copy) entry = own;
    if (!entry || entry.expiresAt <= Date.now()) {
      const answer = await request(new URL(ROBOTS_PATH, origin), settings, entry?.copy ?? undefined);
      entry = entryAfter(answer, entry, Date.now());
      if (settings.store) await writeStored(origin, entry, settings);
    }
    const file = openEntry(entry, settings);
    cache.set(origin, { entry, file }, sizeOf(file));
    return file;
  }

  function fresh(origin: string): FetchedRobots | undefined {
    const file = cache.get(origin)?.file;
    return file && file.expiresAt > Date.now() ? file : undefined;
  }

  function fileFor(
    url: string | URL,
    callOptions: CheckOptions | undefined,
  ): FetchedRobots | Promise<FetchedRobots> {
    if (callOptions !== undefined) checkKeys(callOptions, ["signal"], "options");
    const signal = callOptions?.signal;
    checkSignal(signal);
    signal?.throwIfAborted();
    settings.signal?.throwIfAborted();
    // Keys are origins as `URL` writes them, so a URL that starts with one and a slash needs no parsing.
    const href = url instanceof URL ? url.href : url;
    const known = typeof href === "string" && fresh(href.substring(0, href.indexOf("/", 8)));
    if (known) return known;

    const { origin } = readHttpUrl(url);
    const file = fresh(origin);
    if (file) return file;
    const shared = pending.get(origin) ?? refresh(origin).finally(() => pending.delete(origin));
    pending.set(origin, shared);
    return untilAborted(shared, signal);
  }

  return {
    async check(url, callOptions): Promise<CheckResult> {
      const file = fileFor(url, callOptions);
      return decide(file instanceof Promise ? await file : file, url);
    },
    get: async (url, callOptions): Promise<FetchedRobots> => fileFor(url, callOptions),
  };
}
