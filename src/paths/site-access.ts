import { normalRules } from "../match/normal-rules.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import { GAP } from "./general-paths.js";
import { RuleSet } from "./rule-set.js";
import type { Work } from "./work.js";

export function ruleSetOf({ rules, dialect }: Pick<SelectedGroup, "rules" | "dialect">, work: Work): RuleSet {
  return new RuleSet(normalRules(rules, DIALECTS[dialect]), DIALECTS[dialect], work);
}

/** Whether a pattern, normal or not, matches every path. No site is closed without one that does. */
export function matchesEverything(pattern: string): boolean {
  return /^(?:\**\/\**|\*+|(?:\**\/)?\*+\$)$/.test(pattern);
}

/** A general path that the rules allow, or `undefined` if they close the whole site. */
export function allowedPath(rules: RuleSet): string | undefined {
  const anyPath = `/${GAP}`;
  if (rules.winner(anyPath)?.type !== "disallow") return anyPath;
  const [path] = rules.pathsDecidedBy("allow");
  return path;
}

/** A general path that the rules block, or `undefined` if they leave the whole site open. */
export function blockedPath(rules: RuleSet): string | undefined {
  const [path] = rules.pathsDecidedBy("disallow");
  return path;
}

export function isClosed(group: Pick<SelectedGroup, "rules" | "dialect">, work: Work): boolean {
  work.spend(group.rules.length);
  if (!group.rules.some(({ type, pattern }) => type === "disallow" && matchesEverything(pattern)))
    return false;
  return (
    group.rules.every(({ type }) => type === "disallow") || allowedPath(ruleSetOf(group, work)) === undefined
  );
}
