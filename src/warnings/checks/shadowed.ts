/* Rules that an opposite rule beats on every URL that they match. */
import { outranks } from "../../match/matcher.js";
import { type NormalRule, normalRules } from "../../match/normal-rules.js";
import { generalPaths, isRequestable } from "../../paths/general-paths.js";
import { RuleSet } from "../../paths/rule-set.js";
import type { Work } from "../../paths/work.js";
import { DIALECTS, type DialectTraits } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { inLineOrder } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { listAgents, quoteRule } from "../wording.js";

const codes = {
  "rule-never-applies": {
    severity: "warning",
    summary: "An opposite rule wins on every URL that a rule matches.",
  },
} satisfies Codes;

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
  return `This rule never applies${audience}: ${quoteRule({ type, pattern })} on line ${line}${also} wins on every URL that it matches, since ${why}. Remove one of the two, or make this pattern longer.`;
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const { groups, googleGroups = [] } = file.selector.robots;
  const withType = (type: Rule["type"]): Set<readonly Rule[]> => {
    const lists = [...groups, ...googleGroups].map(({ rules }) => rules);
    return new Set(lists.filter((rules) => rules.some((rule) => rule.type === type)));
  };
  const allowing = withType("allow");
  if (allowing.size === 0) return;
  const disallowing = withType("disallow");
  const messages = new Map<number, string>();
  findings.search("rule-never-applies", (work) => {
    for (const sharers of file.sharers) {
      const { reading, audience, names } = sharers;
      const holdsOneOf = (lists: Set<readonly Rule[]>): boolean =>
        audience.groups.some(({ rules }) => lists.has(rules));
      if (!holdsOneOf(allowing) || !holdsOneOf(disallowing)) continue;
      // Across groups, or in Google's reading, the rule may still apply to the other agents of its own group.
      const isForAll = audience.groups.length === 1 && reading === file.robots.dialect;
      const whom = isForAll ? "" : ` to ${listAgents(names)}`;
      for (const [rule, winners] of beatenRules(file.rulesOf(sharers, work).rules, DIALECTS[reading], work)) {
        if (isForAll || !messages.has(rule.line)) messages.set(rule.line, explain(rule, winners, whom));
      }
    }
  });
  for (const [line, message] of inLineOrder(messages))
    findings.add("rule-never-applies", file.lineAt(line).valueSpan, message);
}

export const shadowedCheck = { codes, run };
