import { refuse } from "../errors.js";
import { MAX_NAME_LENGTH } from "../limits.js";
import { WILDCARD } from "./agent-names.js";
import { extractToken } from "./user-agent.js";

/** The order in which a crawler looks for its group. Every {@link Crawler} is one. */
export interface CrawlerTokens {
  /** The name that it looks for first. */
  readonly token: string;
  /** The names that it tries next, in order. */
  readonly fallbacks: readonly string[];
  /** Whether the `*` group applies when no group has one of those names. */
  readonly obeysWildcard: boolean;
}

/** A product token, a full User-Agent string, exact tokens by rank, or a result of {@link findCrawler}. */
export type CrawlerInput = string | readonly string[] | CrawlerTokens;

function checkName(name: unknown): string {
  const trimmed = typeof name === "string" && name.length <= MAX_NAME_LENGTH && name.trim();
  return trimmed || refuse("invalid-agent", "agent", name, `1 to ${MAX_NAME_LENGTH} characters`);
}

/** The token in a name that may be a full User-Agent string. */
export function tokenOf(name: unknown): string {
  const trimmed = checkName(name);
  return /[/(;]/.test(trimmed) ? extractToken(trimmed) : trimmed;
}

/** The names to look for, best first. The first is the token that was asked for. */
export function searchOrder(crawler: CrawlerInput): [string, ...string[]] {
  const { token, fallbacks, obeysWildcard } = Object(crawler) as Partial<CrawlerTokens>;
  const listed: unknown = fallbacks ? [token, fallbacks].flat() : crawler;
  const exact = Array.isArray(listed) && listed.length > 0;
  const names = (exact ? listed.map(checkName) : [tokenOf(crawler)]) as [string, ...string[]];
  const own = names[0];

  // A usage group states a preference and addresses no crawler, so nothing stands in for it.
  if (/^__usage_/i.test(own)) return names;
  for (let end = exact ? 0 : own.length; --end > 0;) if (own[end] === "-") names.push(own.slice(0, end));
  if (obeysWildcard !== false) names.push(WILDCARD);
  return names;
}
