/* The one step from a name to a crawler: its token, the groups that it looks for, and how it reads a file. */
import { refuse } from "../errors.js";
import { MAX_NAME_LENGTH } from "../limits.js";
import { detached } from "../syntax/detached.js";
import type { Reading } from "../syntax/dialect.js";
import { knownOrder } from "./orders.js";
import { extractToken } from "./user-agent.js";

export const WILDCARD = "*";

/** The group whose rules state a preference on AI training and govern no crawling. */
export const TRAINING_TOKEN = "__usage_ai-training";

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

export interface SearchOrder {
  /** The token that was asked for. */
  readonly token: string;
  /** The names to look for, in lower case, best first. */
  readonly names: readonly string[];
  /** The reading that the crawler itself uses. */
  readonly reading: Reading;
}

function checkName(name: unknown): string {
  const trimmed = typeof name === "string" && name.length <= MAX_NAME_LENGTH && name.trim();
  return trimmed || refuse("invalid-agent", "agent", name, `1 to ${MAX_NAME_LENGTH} characters`);
}

function checkToken(name: unknown): string {
  const token = checkName(name);
  return token.includes(",") ? refuse("invalid-agent", "agent", name, "one crawler's name") : token;
}

/** The token in a name, which may be a full User-Agent string or an everyday spelling such as "Googlebot Image". */
export function tokenOf(name: unknown): string {
  const trimmed = checkName(name);
  if (/[/(;]/.test(trimmed)) return extractToken(trimmed);
  const token = checkToken(trimmed);
  const hyphenated = token.replace(/\s+/g, "-").replace(/^(googlebot)-(?:smartphone|desktop)$/i, "$1");
  return knownOrder(hyphenated) ? hyphenated : token;
}

/** `a-b-c` has the parents `a-b` and `a`. */
function parentsOf(token: string): string[] {
  const parents: string[] = [];
  for (let end = token.lastIndexOf("-"); end > 0; end = token.lastIndexOf("-", end - 1)) {
    parents.push(token.slice(0, end));
  }
  return parents;
}

/** What a crawler tries after its own name. A known one follows its operator, and any other its parents. */
function namesAfter(token: string): readonly string[] {
  const vendor = /^yandex[^-]/i.test(token) ? ["Yandex"] : [];
  return knownOrder(token)?.next ?? [...parentsOf(token), ...vendor, WILDCARD];
}

/** The same order, in the form that a {@link Crawler} has. */
export function tokensOf(token: string): CrawlerTokens {
  const next = namesAfter(token);
  return {
    token,
    fallbacks: next.filter((name) => name !== WILDCARD),
    obeysWildcard: next.includes(WILDCARD),
  };
}

/** The reading that the crawler with this token uses. */
export function readingOf(token: string): Reading {
  return knownOrder(token)?.reading ?? "rfc9309";
}

function toOrder(token: string, next: readonly string[], reading: Reading): SearchOrder {
  // A usage group states a preference and addresses no crawler, so nothing stands in for it.
  const names = /^__usage_/i.test(token) ? [token] : [token, ...next];
  return { token, names: names.map((name) => name.toLowerCase()), reading };
}

/** Callers choose the names, so only this many are remembered. */
const MAX_REMEMBERED = 512;
const ordersByName = new Map<string, SearchOrder>();

function orderOfName(name: string): SearchOrder {
  let order = ordersByName.get(name);
  if (!order) {
    const token = detached(tokenOf(name));
    order = toOrder(token, namesAfter(token), readingOf(token));
    if (ordersByName.size === MAX_REMEMBERED) ordersByName.clear();
    ordersByName.set(detached(name), order);
  }
  return order;
}

export function searchOrder(crawler: CrawlerInput): SearchOrder {
  if (typeof crawler === "string") return orderOfName(crawler);
  const { token, fallbacks, obeysWildcard } = Object(crawler) as Partial<CrawlerTokens>;
  const listed: unknown = fallbacks ? [token, fallbacks].flat() : crawler;
  const [own, ...others] = Array.isArray(listed) ? listed.map(checkToken) : [];
  if (own === undefined) refuse("invalid-agent", "agent", crawler, "a name or a list of names");
  if (obeysWildcard !== false) others.push(WILDCARD);
  // A list is exact tokens under RFC 9309, and nothing more.
  return toOrder(own, others, fallbacks ? readingOf(own) : "rfc9309");
}
