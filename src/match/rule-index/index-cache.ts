import type { DialectTraits } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import { normalRules } from "../normal-rules.js";
import { indexRules, type RuleIndex } from "./prefix-table.js";

/** An index costs about as much as this many scans, so a one-off check never pays for one. */
const SCANS_BEFORE_INDEX = 2;

/** For each list of rules, its index or the number of scans so far. One list may serve both readings. */
const strictIndexes = new WeakMap<readonly Rule[], RuleIndex | number>();
const lenientIndexes = new WeakMap<readonly Rule[], RuleIndex | number>();

/** The index of a list that is used often. What is indexed is frozen, so no caller can make an index stale. */
export function indexFor(rules: readonly Rule[], traits: DialectTraits): RuleIndex | undefined {
  const indexes = traits.lenient ? lenientIndexes : strictIndexes;
  const held = indexes.get(rules) ?? 0;
  if (typeof held !== "number") return held;
  if (held < SCANS_BEFORE_INDEX) {
    indexes.set(rules, held + 1);
    return undefined;
  }
  for (const rule of Object.freeze(rules)) Object.freeze(rule);
  const index = indexRules(normalRules(rules, traits));
  indexes.set(rules, index);
  return index;
}
