import { evaluate, type Verdict } from "../match/evaluate.js";
import type { Usage } from "../usage/get-usage.js";
import { readHttpUrl } from "./addresses.js";
import type { CachedFile } from "./cached-file.js";
import { FileCache } from "./file-cache.js";
import { SECOND } from "./lifetime.js";
import { type FetchedRobots, isClosed } from "./open-file.js";
import { type CheckOptions, checkCallOptions, type ClientOptions, clientSettings } from "./options.js";
import { Turns } from "./turns.js";
import { untilAborted } from "./waiting.js";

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
export interface FetchFacts extends Pick<
  FetchedRobots,
  "status" | "httpStatus" | "problem" | "stale" | "expiresAt"
> {
  /** The Crawl-delay for your crawler, in seconds. */
  readonly crawlDelay: number | undefined;
}

/** The answer to one check. A union on `reason`. */
export type CheckResult = (Verdict | UnreachableVerdict) & FetchFacts;

/** Checks URLs of any origin, with one request an origin and a bounded cache. */
export interface RobotsClient {
  /** Tells whether your crawler may fetch an http or https URL. */
  readonly check: (url: string | URL, options?: CheckOptions) => Promise<CheckResult>;
  /** Gives the parsed file that governs a URL, with its sitemaps, from the same cache. */
  readonly get: (url: string | URL, options?: CheckOptions) => Promise<FetchedRobots>;
  /** Gives what the file states about the use of a URL's content, as {@link robotstxt-kit!getUsage} does. */
  readonly usage: (url: string | URL, options?: CheckOptions) => Promise<Usage>;
  /**
   * Resolves when this client may next request the URL's origin by its Crawl-delay. Each call takes one turn, in
   * the order of the calls. Turns hold within this client, and do not tell whether the URL is allowed.
   */
  readonly waitForTurn: (url: string | URL, options?: CheckOptions) => Promise<void>;
  /** Makes the next check of the URL's origin fetch again. The last good copy is kept, in case that fails. */
  readonly forget: (url: string | URL) => void;
}

function decide(file: CachedFile, url: string, options: CheckOptions | undefined): CheckResult {
  const group = file.group(options?.agent);
  const { allowed, path, reason, rule } = evaluate(group, url);
  const { crawlDelay } = group;
  const { entry } = file;
  const { status, expiresAt } = entry;
  const httpStatus = entry.httpStatus ?? undefined;
  const problem = entry.problem ?? undefined;
  const closed = isClosed(entry);
  const stale = status === "unreachable" && !closed;
  // The fields are written out each time, since this is the hot path and a spread is slow.
  if (!rule) return { allowed, path, reason, crawlDelay, status, httpStatus, problem, stale, expiresAt };
  return closed
    ? {
        allowed: false,
        path,
        reason: "unreachable",
        crawlDelay,
        status,
        httpStatus,
        problem,
        stale,
        expiresAt,
      }
    : { allowed, path, reason, rule, crawlDelay, status, httpStatus, problem, stale, expiresAt };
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
  const files = new FileCache(settings);
  const turns = new Turns();

  function checkCall(call: CheckOptions | undefined): void {
    if (call !== undefined) checkCallOptions(call);
    call?.signal?.throwIfAborted();
    settings.signal?.throwIfAborted();
  }

  async function fileFor(url: string | URL, call: CheckOptions | undefined): Promise<CachedFile> {
    checkCall(call);
    const { origin } = readHttpUrl(url);
    return files.fresh(origin) ?? untilAborted(files.renew(origin), call?.signal, settings.signal);
  }

  return {
    async check(url, call): Promise<CheckResult> {
      // Keys are origins as `URL` writes them, so a URL that starts with one and a slash needs no parsing.
      const href = url instanceof URL ? url.href : url;
      const pathStart = typeof href === "string" ? href.indexOf("/", "https://".length) : -1;
      const file = pathStart > 0 && files.fresh(href.substring(0, pathStart));
      if (!file) return decide(await fileFor(href, call), href, call);
      checkCall(call);
      return decide(file, href.substring(pathStart), call);
    },
    get: async (url, call): Promise<FetchedRobots> => (await fileFor(url, call)).fetched(call?.agent),
    usage: async (url, call): Promise<Usage> => (await fileFor(url, call)).usage(url, call?.agent),
    async waitForTurn(url, call): Promise<void> {
      checkCall(call);
      // The file is read when the turn has come, so that callers keep their order while it is on its way.
      const delayMs = async (): Promise<number> =>
        ((await fileFor(url, call)).group(call?.agent).crawlDelay ?? 0) * SECOND;
      await turns.wait(readHttpUrl(url).origin, delayMs, call?.signal, settings.signal);
    },
    forget(url): void {
      files.forget(readHttpUrl(url).origin);
    },
  };
}
