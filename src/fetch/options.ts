import { checkKeys, refuse } from "../errors.js";
import { DEFAULT_MAX_BYTES } from "../limits.js";
import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import { extractToken } from "../crawlers/user-agent.js";
import type { Dialect } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";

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
  /** How to read the file. The default is `"rfc9309"`. */
  readonly dialect?: Dialect | undefined;
  /** A replacement for the platform's `fetch`, for a proxy or a test. It must honour `redirect: "manual"`. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** The time allowed for all redirects and the whole body. The default is 10,000. */
  readonly timeoutMs?: number | undefined;
  /** Reading stops here, and whole lines are kept. The default is 8 MiB. */
  readonly maxBytes?: number | undefined;
  /** Aborts the request. On a client, it ends all its requests and checks. */
  readonly signal?: AbortSignal | undefined;
  /** For {@link fetchRobots}: request this very URL, such as a staged copy, and not its origin's `/robots.txt`. */
  readonly exactUrl?: boolean | undefined;
}

/** Options for {@link createRobotsClient}. */
export interface ClientOptions extends Omit<FetchOptions, "exactUrl"> {
  /** The User-Agent header to send, such as `MyBot/1.0 (+https://example.com/bot)`. */
  readonly userAgent: string;
  /** A second cache behind the one in memory, shared with other processes. */
  readonly store?: RobotsStore | undefined;
  /** How long to wait for the store before going on without it. The default is 1,000. */
  readonly storeTimeoutMs?: number | undefined;
  /** Hears of a store that fails and of damaged entries. The check goes on with a fresh fetch. */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** How many origins the cache in memory holds. The default is 10,000. */
  readonly maxCacheEntries?: number | undefined;
  /** About how much memory that cache may take. The default is 64 MiB. */
  readonly maxCacheBytes?: number | undefined;
}

type Resolved<Options, Keys extends keyof Options> = {
  readonly [Key in Keys]-?: Exclude<Options[Key], undefined>;
};

export type RequestSettings = Resolved<
  FetchOptions,
  "userAgent" | "agent" | "dialect" | "fetch" | "timeoutMs" | "maxBytes"
> &
  Pick<FetchOptions, "signal">;
export type ClientSettings = RequestSettings &
  Resolved<ClientOptions, "storeTimeoutMs" | "onError" | "maxCacheEntries" | "maxCacheBytes"> &
  Pick<ClientOptions, "store">;

const REQUEST_KEYS = ["userAgent", "agent", "dialect", "fetch", "timeoutMs", "maxBytes", "signal"];
/** Timers fire at once for anything longer. */
const MAX_TIMEOUT = 2 ** 31 - 1;

function positive(name: string, value: unknown, most: number = Infinity): number {
  if (typeof value === "number" && value > 0 && value <= most) return value;
  return refuse(
    "invalid-option",
    name,
    value,
    most < Infinity ? `a number from 1 to ${most}` : "a number above 0",
  );
}

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") refuse("invalid-option", name, value, "a function");
}

export function checkSignal(signal: unknown): void {
  if (signal !== undefined && !(signal instanceof AbortSignal))
    refuse("invalid-option", "signal", signal, "an AbortSignal");
}

export function requestSettings(options: FetchOptions, moreKeys: readonly string[]): RequestSettings {
  checkKeys(options, [...REQUEST_KEYS, ...moreKeys], "options");
  const {
    userAgent = "robotstxt-kit",
    dialect = "rfc9309",
    timeoutMs = 10_000,
    maxBytes = DEFAULT_MAX_BYTES,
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
  const {
    agent = extractToken(userAgent),
    fetch = (url: string, init: RequestInit): Promise<Response> => globalThis.fetch(url, init),
  } = options;
  // A bad agent or dialect is refused now, and not after the first request.
  searchOrder(agent);
  parse("", { dialect });
  checkFunction("fetch", fetch);
  checkSignal(signal);
  return {
    userAgent,
    agent,
    dialect,
    fetch,
    signal,
    timeoutMs: positive("timeoutMs", timeoutMs, MAX_TIMEOUT),
    maxBytes: positive("maxBytes", maxBytes),
  };
}

export function clientSettings(options: ClientOptions): ClientSettings {
  const settings = requestSettings(options, [
    "store",
    "storeTimeoutMs",
    "onError",
    "maxCacheEntries",
    "maxCacheBytes",
  ]);
  const {
    userAgent,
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
  checkFunction("onError", onError);
  return {
    ...settings,
    store,
    onError,
    storeTimeoutMs: positive("storeTimeoutMs", storeTimeoutMs, MAX_TIMEOUT),
    maxCacheEntries: positive("maxCacheEntries", maxCacheEntries),
    maxCacheBytes: positive("maxCacheBytes", maxCacheBytes),
  };
}
