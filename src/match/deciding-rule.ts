import type { DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { type Contest, propose } from "./matcher.js";
import { agreesUpTo } from "./may-match.js";
import { type NormalRule, normalRules } from "./normal-rules.js";
import { proposeIndexed, type RuleIndex } from "./rule-index/rule-index.js";

/** Without an index: the rules that may match, in normal form. */
export function nearRules(
  rules: readonly Rule[],
  traits: DialectTraits,
  contest: Contest,
): readonly NormalRule[] {
  const near: Rule[] = [];
  // V8 has no fast `filter` or `for...of` for a frozen array.
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index] as Rule;
    if (agreesUpTo(rule.pattern, 0, contest.folded.chars) >= 0) near.push(rule);
  }
  return normalRules(near, traits);
}

function scan(rules: readonly Rule[], traits: DialectTraits, contest: Contest): void {
  for (const rule of nearRules(rules, traits, contest)) propose(contest, rule);
}

/** The rule that wins a contest, found by the rules' index if they have one, and else by a scan. */
export function decidingRule(
  rules: readonly Rule[],
  index: RuleIndex | undefined,
  traits: DialectTraits,
  contest: Contest,
): Rule | undefined {
  if (index) proposeIndexed(index, contest);
  else scan(rules, traits, contest);
  return contest.rule?.asWritten ?? contest.rule;
}
