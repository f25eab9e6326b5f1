import type { DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { type Contest, propose } from "./matcher.js";
import { mayMatch } from "./may-match.js";
import { normalRules } from "./normal-rules.js";
import { indexFor } from "./rule-index/index-cache.js";
import { proposeIndexed } from "./rule-index/prefix-table.js";

/** The rule that wins a contest: found by a scan at first, and by an index once the rules are used often. */
export function decidingRule(
  rules: readonly Rule[],
  traits: DialectTraits,
  contest: Contest,
): Rule | undefined {
  const index = indexFor(rules, traits);
  if (index) {
    proposeIndexed(index, contest);
  } else {
    const near = rules.filter((rule) => mayMatch(rule.pattern, 0, contest.folded.chars));
    for (const rule of normalRules(near, traits)) propose(contest, rule);
  }
  return contest.rule?.asWritten ?? contest.rule;
}
