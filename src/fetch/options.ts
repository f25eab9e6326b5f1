import { checkKeys, refuse } from "../errors.js";
import { DEFAULT_MAX_BYTES } from "../limits.js";
import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import { extractToken } from "../crawlers/user-agent.js";
import type { Dialect } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import type { RequestHeaders } from "./origin-headers.js";
import type { FetchStatus } from "./request.js";
import { MAX_TIMEOUT } from "./waiting.js";

/** A cache that several processes share. A Keyv instance is one. */
export interface RobotsStore {
  /** Gives the value last set for the key, or `undefined`. */
  get(key: string): unknown;
  /** Keeps a JSON-safe value for `ttl` milliseconds. Returning `false` counts as a failure. */
  set(key: string, value: unknown, ttl?: number): unknown;
}

/** Options for {@link fetchRobots}. */
export interface FetchOptions {
  /** The User-Agent header to send. A client needs it; a single request sends `robotstxt-kit` without it. */
  readonly userAgent?: string | undefined;
  /** Whose rules to follow. By default, the token in `userAgent`. */
  readonly agent?: CrawlerInput | undefined;
  /** How to read the file. The default, `"auto"`, gives each crawler the reading that it uses. */
  readonly dialect?: Dialect | undefined;
  /** A replacement for the platform's `fetch`, for a proxy or a test. It must honour `redirect: "manual"`. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** The time allowed for all redirects and the whole body, from when the request starts. The default is 10,000. */
  readonly timeoutMs?: number | undefined;
  /** Reading stops here, and whole lines are kept. The default is 8 MiB. */
  readonly maxBytes?: number | undefined;
  /** Aborts the request. On a client, it ends all its requests and checks. */
  readonly signal?: AbortSignal | undefined;
  /** For {@link fetchRobots}: request this very URL, such as a staged copy, and not its origin's `/robots.txt`. */
  readonly exactUrl?: boolean | undefined;
  /** For {@link fetchRobots}: more headers, such as Authorization. They go to the URL's origin alone. */
  readonly headers?: RequestHeaders | undefined;
}

/** What `onFetch` hears of one retrieval. */
export interface FetchReport {
  /** Whose robots.txt was asked for. */
  readonly origin: string;
  /** How the request ended. */
  readonly status: FetchStatus;
  /** Its HTTP status code, if an answer came. */
  readonly httpStatus: number | undefined;
  /** Why no file was found. */
  readonly problem: string | undefined;
  /** How long it took, with its redirects and without its wait in the queue. */
  readonly durationMs: number;
  /** The size of the file as it was read, and 0 if none was sent. */
  readonly bytes: number;
}

/** Options for {@link createRobotsClient}. */
export interface ClientOptions extends Omit<FetchOptions, "exactUrl" | "headers"> {
  /** The User-Agent header to send, such as `MyBot/1.0 (+https://example.com/bot)`. */
  readonly userAgent: string;
  /** How many requests may run at once. The rest wait in line. The default is 64. */
  readonly maxConcurrent?: number | undefined;
  /** Hears of each retrieval from a site, and not of answers from the cache or the store. */
  readonly onFetch?: ((report: FetchReport) => void) | undefined;
  /** A second cache behind the one in memory, shared with other processes. */
  readonly store?: RobotsStore | undefined;
  /** How long to wait for the store before going on without it. The default is 1,000. */
  readonly storeTimeoutMs?: number | undefined;
  /** Hears of a store that fails, of damaged entries and of an `onFetch` that throws. The check goes on. */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** How many origins the cache in memory holds. The default is 10,000. */
  readonly maxCacheEntries?: number | undefined;
  /** About how much memory that cache may take. The default is 64 MiB. */
  readonly maxCacheBytes?: number | undefined;
}

/** Options for one call on a client. */
export interface CheckOptions {
  /** Whose rules to follow in place of the client's own. The same copy answers, and the User-Agent header stays. */
  readonly agent?: CrawlerInput | undefined;
  /** Ends this caller's wait. The request goes on for the others, and for the cache. */
  readonly signal?: AbortSignal | undefined;
}

type Resolved<Options, Keys extends keyof Options> = {
  readonly [Key in Keys]-?: Exclude<Options[Key], undefined>;
};

type NetworkOptions = Pick<FetchOptions, "userAgent" | "fetch" | "timeoutMs" | "signal">;

export type NetworkSettings = Resolved<FetchOptions, "userAgent" | "fetch" | "timeoutMs"> &
  Pick<FetchOptions, "signal">;
export type RequestSettings = NetworkSettings & Resolved<FetchOptions, "agent" | "dialect" | "maxBytes">;
export type ClientSettings = RequestSettings &
  Resolved<
    ClientOptions,
    "maxConcurrent" | "onFetch" | "storeTimeoutMs" | "onError" | "maxCacheEntries" | "maxCacheBytes"
  > &
  Pick<ClientOptions, "store">;

const CALL_KEYS = ["agent", "signal"];

function positive(name: string, value: unknown, most: number = Infinity): number {
  if (typeof value === "number" && value >= 1 && value <= most) return value;
  return refuse(
    "invalid-option",
    name,
    value,
    most < Infinity ? `a number from 1 to ${most}` : "a number from 1 up",
  );
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") refuse("invalid-option", name, value, "a function");
}

function checkSignal(signal: unknown): void {
  if (signal !== undefined && !(signal instanceof AbortSignal))
    refuse("invalid-option", "signal", signal, "an AbortSignal");
}

export function checkCallOptions(options: CheckOptions): void {
  checkKeys(options, CALL_KEYS, "options");
  checkSignal(options.signal);
  if (options.agent !== undefined) searchOrder(options.agent);
}

export function networkSettings(
  options: NetworkOptions,
  moreKeys: readonly string[],
  defaultTimeoutMs: number,
): NetworkSettings {
  checkKeys(options, ["userAgent", "fetch", "timeoutMs", "signal", ...moreKeys], "options");
  const {
    userAgent = "robotstxt-kit",
    fetch = (url: string, init: RequestInit): Promise<Response> => globalThis.fetch(url, init),
    timeoutMs = defaultTimeoutMs,
    signal,
  } = options;
  // `fetch` would throw on any other header, and that would pass for an outage of every site.
  if (typeof userAgent !== "string" || !/^[ -~]+$/.test(userAgent) || !userAgent.trim()) {
    refuse(
      "invalid-option",
      "userAgent",
      userAgent,
      "printable ASCII, as in MyBot/1.0 (+https://example.com/bot)",
    );
  }
  checkFunction("fetch", fetch);
  checkSignal(signal);
  return { userAgent, fetch, signal, timeoutMs: positive("timeoutMs", timeoutMs, MAX_TIMEOUT) };
}

export function requestSettings(options: FetchOptions, moreKeys: readonly string[]): RequestSettings {
  const settings = networkSettings(options, ["agent", "dialect", "maxBytes", ...moreKeys], 10_000);
  const {
    agent = extractToken(settings.userAgent),
    dialect = "auto",
    maxBytes = DEFAULT_MAX_BYTES,
  } = options;
  // A bad agent or dialect is refused now, and not after the first request.
  searchOrder(agent);
  parse("", { dialect });
  return { ...settings, agent, dialect, maxBytes: positive("maxBytes", maxBytes) };
}

export function clientSettings(options: ClientOptions): ClientSettings {
  const settings = requestSettings(options, [
    "maxConcurrent",
    "onFetch",
    "store",
    "storeTimeoutMs",
    "onError",
    "maxCacheEntries",
    "maxCacheBytes",
  ]);
  const {
    userAgent,
    maxConcurrent = 64,
    onFetch = (): void => undefined,
    store,
    storeTimeoutMs = 1000,
    onError = (): void => undefined,
    maxCacheEntries = 10_000,
    maxCacheBytes = 64 * 2 ** 20,
  } = options;
  if (!userAgent)
    refuse(
      "invalid-option",
      "userAgent",
      userAgent,
      "your crawler's name, as in MyBot/1.0 (+https://example.com/bot)",
    );
  if (store !== undefined)
    for (const method of ["get", "set"])
      checkFunction(`store.${method}`, Reflect.get(Object(store) as object, method));
  checkFunction("onFetch", onFetch);
  checkFunction("onError", onError);
  return {
    ...settings,
    store,
    onFetch,
    onError,
    maxConcurrent: Math.floor(positive("maxConcurrent", maxConcurrent)),
    storeTimeoutMs: positive("storeTimeoutMs", storeTimeoutMs, MAX_TIMEOUT),
    maxCacheEntries: positive("maxCacheEntries", maxCacheEntries),
    maxCacheBytes: positive("maxCacheBytes", maxCacheBytes),
  };
}
