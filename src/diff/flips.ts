/*
 * Finds every pair of deciding rules under which a URL's verdict flips.
 *
 * If the same two rules stood in both files, the same one would win in both. So a flip involves a rule that only
 * one file has, and it lies where that rule matches alone, or where it overlaps an opposite rule of the other
 * file. Some general path of that place has the same deciding rules as the URL, so trying those misses nothing.
 */
import { outranks } from "../match/matcher.js";
import { type NormalRule, normalRules } from "../match/normal-rules.js";
import { findExample } from "../paths/example.js";
import { generalPaths, isRequestable, overlaps } from "../paths/general-paths.js";
import { RuleSet } from "../paths/rule-set.js";
import type { Work } from "../paths/work.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { normalPath } from "../match/normal-form.js";
import { overlappingRules } from "./overlapping-rules.js";

/** An example path for each pair of deciding lines. `undefined` where a flip exists but no URL was found to show it. */
export type Flips = Map<string, string | undefined>;

type ByType = Record<Rule["type"], NormalRule[]>;

/** One file's rules, without repeats, parted by whether the other file has them too. */
interface Side {
  readonly only: ByType;
  readonly shared: ByType;
}

const keyOf = ({ type, pattern }: NormalRule): string => (type === "allow" ? `+${pattern}` : pattern);

function partRules(before: readonly NormalRule[], after: readonly NormalRule[]): [Side, Side] {
  const distinct = (rules: readonly NormalRule[]): Map<string, NormalRule> => {
    const byKey = new Map<string, NormalRule>();
    for (const rule of rules.toReversed()) byKey.set(keyOf(rule), rule);
    return byKey;
  };
  const part = (own: Map<string, NormalRule>, other: Map<string, NormalRule>): Side => {
    const side: Side = { only: { allow: [], disallow: [] }, shared: { allow: [], disallow: [] } };
    for (const [key, rule] of own) side[other.has(key) ? "shared" : "only"][rule.type].push(rule);
    return side;
  };
  const [old, current] = [distinct(before), distinct(after)];
  return [part(old, current), part(current, old)];
}

const pairKey = (before: Rule | undefined, after: Rule | undefined): string =>
  `${before?.line ?? 0} ${after?.line ?? 0}`;

/** Adds to `flips` as it goes, so that a search cut short by the work limit keeps what it found. */
export function findFlips(
  beforeRules: readonly Rule[],
  afterRules: readonly Rule[],
  traits: DialectTraits,
  work: Work,
  flips: Flips,
): void {
  work.spend((beforeRules.length + afterRules.length) * 30);
  const same = (rule: Rule, index: number): boolean =>
    rule.type === afterRules[index]?.type && rule.pattern === afterRules[index].pattern;
  if (beforeRules.length === afterRules.length && beforeRules.every(same)) return;
  const before = new RuleSet(normalRules(beforeRules, traits), traits, work);
  const after = new RuleSet(normalRules(afterRules, traits), traits, work);
  const [old, current] = partRules(before.rules, after.rules);

  const flipAt = (path: string): string | undefined => {
    const [was, is] = [before.winner(path), after.winner(path)];
    return (was?.type === "disallow") === (is?.type === "disallow") ? undefined : pairKey(was, is);
  };
  /** Tries general paths until the wanted pair of rules is seen to decide one. */
  const search = (paths: Iterable<string>, wanted: string): void => {
    for (const path of flips.has(wanted) ? [] : paths) {
      const key = flipAt(path);
      if (key === undefined || flips.has(key) || !isRequestable(path, traits)) continue;
      flips.set(
        key,
        findExample(path, traits, (url) => flipAt(normalPath(url, traits)) === key),
      );
      if (key === wanted) return;
    }
  };
  /** Whether longer rules take all that `a` or `b` matches away from one of them, so that they never meet. */
  const neverMeet = (a: NormalRule, b: NormalRule): boolean =>
    [a, b].some(
      ({ pattern }) =>
        before.covering(pattern, (winner) => outranks(winner, a)).length > 0 ||
        after.covering(pattern, (winner) => outranks(winner, b)).length > 0,
    );
  function* common(a: NormalRule, b: NormalRule): Generator<string> {
    let tried = 0;
    for (const x of generalPaths(a.pattern, traits, work)) {
      for (const y of generalPaths(b.pattern, traits, work)) {
        for (const path of overlaps(x, y, work)) {
          yield path;
          // Most pairs are settled by their first path. For the others, this may save thousands.
          if (++tried === 10 && neverMeet(a, b)) return;
        }
      }
    }
  }

  for (const rule of old.only.disallow)
    search(generalPaths(rule.pattern, traits, work), pairKey(rule, undefined));
  for (const rule of current.only.disallow)
    search(generalPaths(rule.pattern, traits, work), pairKey(undefined, rule));
  for (const [was, is] of [
    ["allow", "disallow"],
    ["disallow", "allow"],
  ] as const) {
    for (const [a, b] of overlappingRules(old.only[was], current.only[is], work))
      search(common(a, b), pairKey(a, b));
    // A rule that both files have must lose to the other one in the file where they meet.
    for (const [a, b] of overlappingRules(old.only[was], current.shared[is], work)) {
      if (outranks(a, b)) search(common(a, b), pairKey(a, b));
    }
    for (const [a, b] of overlappingRules(old.shared[was], current.only[is], work)) {
      if (outranks(b, a)) search(common(a, b), pairKey(a, b));
    }
  }
}
