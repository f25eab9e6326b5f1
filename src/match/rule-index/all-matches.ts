import { type Contest, matchesIn } from "../matcher.js";
import type { NormalRule } from "../normal-rules.js";
import { proposeIndexed, type RuleIndex } from "./rule-index.js";

/** Every indexed rule that matches the path of a contest, in no order. */
export function allMatches(index: RuleIndex, contest: Contest): NormalRule[] {
  // Two prefixes of a path may share a hash, and then offer one rule twice.
  const matching = new Set<NormalRule>();
  proposeIndexed(index, contest, (_, rule) => {
    if (matchesIn(contest, rule.pattern)) matching.add(rule);
  });
  return [...matching];
}
