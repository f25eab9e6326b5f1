import { checkGroup, type SelectedGroup } from "../select/selected-group.js";
import { traitsOf } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { decidingRule } from "./deciding-rule.js";
import { indexFor } from "./rule-index/index-cache.js";
import { contestFor, isExempt } from "./target.js";

/** A verdict that a rule decided. */
export interface RuleVerdict {
  /** Whether the crawler may fetch the URL. */
  readonly allowed: boolean;
  /** The path and query that were tested, as a client would request them. */
  readonly path: string;
  /** A rule decided. */
  readonly reason: "rule";
  /** The longest matching rule; among equals, the earliest. */
  readonly rule: Rule;
}

/** A verdict that no rule decided. */
export interface DefaultVerdict {
  /** Without a deciding rule, the URL is allowed. */
  readonly allowed: true;
  /** The path and query that were tested, as a client would request them. */
  readonly path: string;
  /** No rule matched, or the URL is `/robots.txt` itself. */
  readonly reason: "no-match" | "robots-txt";
  /** Never present. */
  readonly rule?: undefined;
}

/** Whether a URL may be fetched, and why. A union on `reason`. */
export type Verdict = RuleVerdict | DefaultVerdict;

/**
 * Decides one URL. The longest matching pattern wins, Allow wins a tie, and with no match the URL is allowed.
 *
 * @param group - A result of {@link selectGroup}.
 * @param url - An absolute http, https or ftp URL, or a path that starts with `/`. Host and fragment are ignored.
 * @throws {@link RobotsError} for any other URL, or a path and query over 16 KiB.
 * @example
 * ```js
 * import { evaluate, parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: *\nDisallow: /*.pdf$"), "MyBot");
 * const { allowed, rule } = evaluate(group, "https://example.com/price-list.pdf");
 * console.log(allowed, rule.line); // => false 2
 * ```
 */
export function evaluate(group: SelectedGroup, url: string | URL): Verdict {
  checkGroup(group);
  const traits = traitsOf(group.dialect);
  const index = indexFor(group.rules, traits);
  const contest = contestFor(url, traits, index);
  const path = contest.requested;
  if (isExempt(contest, traits)) return { allowed: true, path, reason: "robots-txt" };

  const rule = decidingRule(group.rules, index, traits, contest);
  return rule
    ? { allowed: rule.type === "allow", path, reason: "rule", rule }
    : { allowed: true, path, reason: "no-match" };
}
