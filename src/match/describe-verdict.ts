import type { Rule } from "../syntax/robots.js";
import type { Verdict } from "./evaluate.js";

/** A rule's directive as people write it. */
export function directiveName(type: Rule["type"]): string {
  return type === "allow" ? "Allow" : "Disallow";
}

/**
 * Gives the reason for a verdict in one line.
 *
 * @example
 * ```js
 * import { describeVerdict, evaluate, parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: *\nDisallow: /cart"), "MyBot");
 * console.log(describeVerdict(evaluate(group, "/cart/1"))); // => Line 2: Disallow /cart
 * ```
 */
export function describeVerdict(verdict: Verdict): string {
  switch (verdict.reason) {
    case "rule":
      return `Line ${verdict.rule.line}: ${directiveName(verdict.rule.type)} ${verdict.rule.pattern}`;
    case "no-match":
      return "No rule matched (allowed by default)";
    case "robots-txt":
      return "/robots.txt is always allowed";
  }
}
