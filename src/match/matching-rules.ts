import { checkGroup, type SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { nearRules } from "./deciding-rule.js";
import { matchesIn, outranks } from "./matcher.js";
import { allMatches } from "./rule-index/all-matches.js";
import { indexFor } from "./rule-index/index-cache.js";
import { contestFor, isExempt } from "./target.js";

/**
 * Lists every rule that matches a URL: the winner first, and the rest by rank. Where `/robots.txt` is always
 * allowed, no rule applies to it.
 *
 * @throws {@link RobotsError} for what {@link evaluate} refuses.
 * @example
 * ```js
 * import { matchingRules, parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/"), "MyBot");
 * console.log(matchingRules(group, "/shop/sale/hats").map((rule) => rule.line)); // => [ 3, 2 ]
 * ```
 */
export function matchingRules(group: SelectedGroup, url: string | URL): Rule[] {
  checkGroup(group);
  const traits = DIALECTS[group.dialect];
  const contest = contestFor(url, traits);
  if (isExempt(contest, traits)) return [];
  const index = indexFor(group.rules, traits);
  const matching = index
    ? allMatches(index, contest)
    : nearRules(group.rules, traits, contest).filter((rule) => matchesIn(contest, rule.pattern));
  const ranked = matching.sort((a, b) => (outranks(a, b) ? -1 : 1));
  // In Google's reading one line may match in two forms.
  return [...new Set(ranked.map((rule) => rule.asWritten ?? rule))];
}
