import { refuse } from "../errors.js";
import type { Rule } from "../syntax/robots.js";
import type { Verdict } from "./evaluate.js";

/** The line of the rule that stands in for an unreachable file. No site wrote it. */
export const NO_LINE = 0;

export const UNREACHABLE = "robots.txt is unreachable (everything is disallowed for now)";

/** A rule's directive as people write it. */
export function directiveName(type: Rule["type"]): string {
  return type === "allow" ? "Allow" : "Disallow";
}

/**
 * Gives the reason for a verdict in one line. It also takes the result of the fetch client's `check`.
 *
 * @throws {@link RobotsError} for a value that is no verdict, such as a check that was not awaited.
 * @example
 * ```js
 * import { describeVerdict, evaluate, parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: *\nDisallow: /cart"), "MyBot");
 * console.log(describeVerdict(evaluate(group, "/cart/1"))); // => Line 2: Disallow /cart
 * ```
 */
export function describeVerdict(verdict: Verdict | Record<"reason", "unreachable">): string {
  const { reason, rule } = Object(verdict) as { reason?: unknown; rule?: Partial<Rule> };
  if (reason === "no-match") return "No rule matched (allowed by default)";
  if (reason === "robots-txt") return "/robots.txt is always allowed";
  if (reason === "unreachable" || rule?.line === NO_LINE) return UNREACHABLE;
  if (reason === "rule" && rule?.type && rule.line && rule.pattern)
    return `Line ${rule.line}: ${directiveName(rule.type)} ${rule.pattern}`;
  return refuse("invalid-input", "verdict", verdict, "a result of evaluate(), or an awaited check()");
}
