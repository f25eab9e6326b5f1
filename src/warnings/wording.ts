/* Phrases that several checks share. */
import { WILDCARD } from "../crawlers/search-order.js";
import { quote } from "../errors.js";
import { directiveName } from "../match/describe-verdict.js";
import type { Rule } from "../syntax/robots.js";

/** "a, b and c", or "a, b, c and others". */
export function listOf(items: readonly string[], most: number = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), "others"] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1) ?? ""}` : shown.join();
}

function describeAgent(name: string): string {
  if (name === WILDCARD) return "every crawler without a group of its own";
  return /^[\w.-]{1,60}$/.test(name) ? name : quote(name);
}

export function listAgents(names: readonly string[]): string {
  return listOf(names.slice(0, 4).map(describeAgent));
}

export function quoteRule({ type, pattern }: Pick<Rule, "type" | "pattern">): string {
  return quote(`${directiveName(type)}: ${pattern}`);
}

/** The end of a sentence on a finding that is given once for `count` lines. */
export function furtherLines(count: number): string {
  return count > 1 ? ` The file has ${count} such lines.` : "";
}

/** More hints than this with one cause are given as one. */
export const MAX_APART = 3;
