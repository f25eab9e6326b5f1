import type { DialectTraits } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import { normalRules } from "../normal-rules.js";
import { indexRules, type RuleIndex } from "./rule-index.js";

/** An index costs about as much as this many scans, so a one-off check never pays for one. */
const SCANS_BEFORE_INDEX = 2;

/** For each list of rules, its index or the number of runs of checks on it. One list may serve both readings. */
const strictUses = new WeakMap<readonly Rule[], RuleIndex | number>();
const lenientUses = new WeakMap<readonly Rule[], RuleIndex | number>();

/** The run of checks on one list that is under way. It keeps that one list alive. */
const run: {
  rules: readonly Rule[] | undefined;
  traits: DialectTraits | undefined;
  index: RuleIndex | undefined;
  scans: number;
  isFirst: boolean;
} = { rules: undefined, traits: undefined, index: undefined, scans: 0, isFirst: true };

/** The index of a list that is used often. */
export function indexFor(rules: readonly Rule[], traits: DialectTraits): RuleIndex | undefined {
  if (run.rules !== rules || run.traits !== traits) startRun(rules, traits);
  if (!run.index && run.scans++ >= SCANS_BEFORE_INDEX) buildIndex(rules, traits);
  return run.index;
}

function usesIn(traits: DialectTraits): WeakMap<readonly Rule[], RuleIndex | number> {
  return traits.lenient ? lenientUses : strictUses;
}

function startRun(rules: readonly Rule[], traits: DialectTraits): void {
  const held = usesIn(traits).get(rules) ?? 0;
  run.rules = rules;
  run.traits = traits;
  run.index = typeof held === "number" ? undefined : held;
  if (typeof held !== "number") return;
  usesIn(traits).set(rules, held + 1);
  run.scans = held;
  run.isFirst = held === 0;
}

/** What is indexed is frozen, so no caller can make an index stale. */
function buildIndex(rules: readonly Rule[], traits: DialectTraits): void {
  for (let index = 0; index < rules.length; index++) Object.freeze(rules[index]);
  run.index = indexRules(normalRules(Object.freeze(rules), traits).slice());
  // A value in a WeakMap outlives its key until a full collection, so only a list that comes back gets one.
  if (!run.isFirst) usesIn(traits).set(rules, run.index);
}
