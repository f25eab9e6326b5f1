import { checkGroup, type SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { matchesIn, outranks } from "./matcher.js";
import { mayMatch } from "./may-match.js";
import { normalRules } from "./normal-rules.js";
import { targetOf } from "./target.js";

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
  const { contest } = targetOf(url, traits);
  if (!contest) return [];
  const near = group.rules.filter((rule) => mayMatch(rule.pattern, 0, contest.folded.chars));
  const ranked = normalRules(near, traits)
    .filter((rule) => matchesIn(contest, rule.pattern))
    .sort((a, b) => (outranks(a, b) ? -1 : 1));
  // In Google's reading one line may match in two forms.
  return [...new Set(ranked.map((rule) => rule.asWritten ?? rule))];
}
