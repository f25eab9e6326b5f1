import { DIALECTS } from "../syntax/dialect.js";
import type { Extension } from "../syntax/robots.js";
import { readSignal, type Signal } from "../syntax/signals.js";
import { readUsage, splitStatement } from "../syntax/usage.js";
import { evaluate } from "./evaluate.js";
import { matches } from "./matcher.js";
import { foldQuery, normalPath, normalPattern } from "./normal-form.js";
import type { SelectedGroup } from "./select-group.js";

/** What a file states about the use of one URL's content. None of it changes a verdict. */
export interface Usage {
  /** The Content-Signal for this URL. */
  readonly contentSignal: Signal | undefined;
  /** The Content-Usage for this URL, with the values `y` and `n`. A blocked URL has none. */
  readonly contentUsage: Signal | undefined;
  /** What the `__usage_ai-training` group says. Without such a group, nothing is stated. */
  readonly aiTraining: "allowed" | "disallowed" | "not-stated";
}

export type StatementType = Exclude<Extension["type"], "crawl-delay">;

export const STATEMENT_READERS: Readonly<Record<StatementType, (pairs: string) => Signal | undefined>> = {
  "content-signal": readSignal,
  "content-usage": readUsage,
};

/** The pairs that a group states in one directive, by the normal pattern that leads them. `""` is all paths. */
export function statementsOf(group: SelectedGroup, type: StatementType): Map<string, string> {
  const statements = new Map<string, string>();
  for (const extension of group.extensions) {
    if (extension.type !== type) continue;
    const { path, pairs } = splitStatement(extension.value);
    const pattern = normalPattern(path, DIALECTS[group.dialect]);
    statements.set(pattern, `${statements.get(pattern) ?? ""}${pairs},`);
  }
  return statements;
}

function statedAt(group: SelectedGroup, type: StatementType, requested: string): Signal | undefined {
  const statements = statementsOf(group, type);
  if (statements.size === 0) return undefined;
  const traits = DIALECTS[group.dialect];
  const path = { chars: normalPath(requested, traits), cost: 0 };
  const folded = { chars: foldQuery(path.chars, traits), cost: 0 };
  let longest = 0;
  let winning = "";
  for (const [pattern, pairs] of statements) {
    if (pattern.length < longest || !matches(pattern, pattern.includes("?") ? folded : path)) continue;
    winning = pattern.length > longest ? pairs : winning + pairs;
    longest = pattern.length;
  }
  return STATEMENT_READERS[type](winning);
}

/**
 * Gives the usage preferences that apply to one URL. Among the lines of one directive, those with the longest
 * matching path win; they combine by key, and the restrictive value counts.
 *
 * @throws {@link RobotsError} for a bad URL.
 * @example
 * ```js
 * import { getUsage, parse, selectGroup } from "robotstxt-kit";
 *
 * const robots = parse("User-agent: *\nContent-Signal: ai-train=no\nContent-Signal: /docs/ ai-train=yes\nAllow: /");
 * console.log(getUsage(selectGroup(robots, "MyBot"), "/docs/a").contentSignal); // => { 'ai-train': 'yes' }
 * ```
 */
export function getUsage(group: SelectedGroup, url: string | URL): Usage {
  const { allowed, path } = evaluate(group, url);
  const training = group.trainingRules && evaluate({ ...group, rules: group.trainingRules }, path);
  return {
    contentSignal: statedAt(group, "content-signal", path),
    contentUsage: allowed ? statedAt(group, "content-usage", path) : undefined,
    aiTraining: !training ? "not-stated" : training.allowed ? "allowed" : "disallowed",
  };
}
