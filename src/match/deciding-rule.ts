import { codeAt, lengthOf, STAR } from "../syntax/hot-string.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { propose, startContest } from "./matcher.js";
import { normalRules } from "./normal-rules.js";
import { indexRules, proposeIndexed, type RuleIndex } from "./rule-index.js";

/** As a base class, it makes a subclass put its private fields on the object passed in. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class Lender {
  constructor(target: object) {
    return target;
  }
}

/**
 * Keeps the index of a list of rules in a private field of that list, where no copy or comparison sees it.
 * A WeakMap would be plainer, but it keeps dead lists alive until a full collection, which costs a tenth of the speed.
 */
class Indexed extends Lender {
  /** An index costs about as much as a few scans, so a one-off check never pays for one. */
  #scansLeft: number = 2;
  #index: RuleIndex | undefined;

  static indexFor(rules: readonly Rule[], traits: DialectTraits): RuleIndex | undefined {
    const held = #index in rules ? rules : Object.isExtensible(rules) && new Indexed(rules);
    // A frozen list is always scanned.
    if (!held) return undefined;
    return (held.#index ??= held.#scansLeft-- ? undefined : indexRules(normalRules(rules, traits)));
  }
}

/** The rule that wins on a normal path: found by a scan at first, and by an index once the rules are used often. */
export function decidingRule(
  rules: readonly Rule[],
  traits: DialectTraits,
  path: string,
  folded: string,
): Rule | undefined {
  const contest = startContest(path, folded);
  const index = Indexed.indexFor(rules, traits);
  if (index) {
    proposeIndexed(index, contest);
  } else {
    const near = rules.filter((rule) => mayMatch(rule.pattern, folded));
    for (const rule of normalRules(near, traits)) propose(contest, rule);
  }
  return contest.rule?.asWritten ?? contest.rule;
}

/** Whether a pattern as written agrees with the path up to the first character that normalising may change. */
function mayMatch(pattern: string, path: string): boolean {
  for (let index = 1; index < lengthOf(pattern) && index < lengthOf(path); index++) {
    const code = codeAt(pattern, index);
    if (code <= STAR || code > 126) break;
    if (code !== codeAt(path, index)) return codeAt(pattern, 0) === STAR;
  }
  return true;
}
