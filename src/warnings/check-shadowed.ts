/* Rules that an opposite rule beats on every URL that they match. */
import { quote } from "../errors.js";
import { directiveName } from "../match/describe-verdict.js";
import { outranks } from "../match/matcher.js";
import { type NormalRule, normalRules } from "../match/normal-rules.js";
import { generalPaths, isRequestable } from "../paths/general-paths.js";
import { RuleSet } from "../paths/rule-set.js";
import { Work } from "../paths/work.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import type { PinnedRobots, Rule } from "../syntax/robots.js";
import type { Findings } from "./findings.js";
import { inLineOrder, type Line, lineAt } from "./lines.js";
import { describeSharers, mergedRules, type Sharers } from "./merged-groups.js";

/** Makes a search for the rules among `rivals` that beat a rule on all its URLs. */
function beaterAmong(
  rivals: readonly NormalRule[],
  traits: DialectTraits,
  work: Work,
): (rule: NormalRule) => NormalRule[] {
  // A rival must be as long as the rule and hold no word that the rule lacks. Among few rivals that is quick to
  // see, and it rules out nearly every rule.
  const clues =
    rivals.length > 60
      ? undefined
      : rivals.map(({ pattern }) => ({ length: pattern.length, words: pattern.match(/[a-z]+/g) ?? [] }));
  let set: RuleSet | undefined;
  return (rule) => {
    const { pattern } = rule;
    const { length } = pattern;
    if (clues?.every((clue) => clue.length < length || !clue.words.every((word) => pattern.includes(word))))
      return [];
    set ??= new RuleSet(rivals, traits, work);
    return set.covering(pattern, (winner) => outranks(winner, rule));
  };
}

/** Each beaten rule with the rules that beat it. In the Google dialect both readings of a rule must lose. */
function beatenRules(rules: readonly Rule[], traits: DialectTraits, work: Work): Map<Rule, NormalRule[]> {
  const normal = normalRules(rules, traits);
  work.spend(rules.length * 20);
  const among = (type: Rule["type"]): ReturnType<typeof beaterAmong> =>
    beaterAmong(
      normal.filter((rule) => rule.type === type),
      traits,
      work,
    );
  const beaters = { allow: among("disallow"), disallow: among("allow") };
  const beaten = new Map<Rule, NormalRule[]>();
  normal.forEach((rule, index) => {
    const written = rule.asWritten ?? rule;
    const isSecondReading = normal[index - 1]?.line === rule.line;
    if (isSecondReading && !beaten.has(written)) return;
    const winners = beaters[rule.type](rule);
    if (winners.length > 0) beaten.set(written, [...(beaten.get(written) ?? []), ...winners]);
    else if (
      isSecondReading &&
      [...generalPaths(rule.pattern, traits, work)].some((path) => isRequestable(path, traits))
    )
      beaten.delete(written);
  });
  return beaten;
}

function explain(rule: Rule, winners: readonly NormalRule[], audience: string): string {
  const [first, ...others] = new Set(winners.map((winner) => winner.asWritten ?? winner));
  const { type, pattern, line } = first ?? rule;
  const also = others.length > 0 ? `, with line ${others.map((other) => other.line).join(" and ")},` : "";
  const why =
    type === "allow" ? "the longest pattern wins, and Allow wins a tie" : "the longest pattern wins";
  return `This rule never applies${audience}: ${quote(`${directiveName(type)}: ${pattern}`)} on line ${line}${also} wins on every URL that it matches, since ${why}. Remove one of the two, or make this pattern longer.`;
}

export function checkShadowed(
  robots: PinnedRobots,
  lines: readonly Line[],
  allSharers: readonly Sharers[],
  findings: Findings,
): void {
  const withType = (type: Rule["type"]): Set<readonly Rule[]> =>
    new Set(
      robots.groups.map(({ rules }) => rules).filter((rules) => rules.some((rule) => rule.type === type)),
    );
  const allowing = withType("allow");
  if (allowing.size === 0) return;
  const disallowing = withType("disallow");
  const work = new Work(robots);
  const messages = new Map<number, string>();
  let checking = 0;
  const complete = work.completes(() => {
    for (const sharers of allSharers) {
      const { groups } = sharers[0];
      if (![allowing, disallowing].every((lists) => groups.some(({ rules }) => lists.has(rules)))) continue;
      checking = groups[0]?.agents[0]?.line ?? 0;
      // Across groups, the rule may still apply to the other agents of its own group.
      const audience = groups.length > 1 ? ` to ${describeSharers(sharers)}` : "";
      for (const [rule, winners] of beatenRules(mergedRules(sharers, work), DIALECTS[robots.dialect], work)) {
        if (!audience || !messages.has(rule.line)) messages.set(rule.line, explain(rule, winners, audience));
      }
    }
  });
  if (!complete) {
    messages.set(
      checking,
      "From this group on, the rules overlap in too many ways to check that each applies. Use fewer wildcards or shared groups.",
    );
  }
  for (const [line, message] of inLineOrder(messages)) {
    findings.add("rule-never-applies", lineAt(lines, line).valueSpan, message);
  }
}
