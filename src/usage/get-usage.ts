import { decidingRule } from "../match/deciding-rule.js";
import { evaluate } from "../match/evaluate.js";
import { indexFor } from "../match/rule-index/index-cache.js";
import { contestFor } from "../match/target.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Signal } from "../syntax/signals.js";
import { StatementIndex } from "./statement-index.js";

/** What a file states about the use of one URL's content. None of it changes a verdict. */
export interface Usage {
  /** The Content-Signal for this URL. */
  readonly contentSignal: Signal | undefined;
  /** The Content-Usage for this URL, with the values `y` and `n`. A blocked URL has none. */
  readonly contentUsage: Signal | undefined;
  /** One answer from both of those and the `__usage_ai-training` group: any no wins, then any yes. */
  readonly aiTraining: "allowed" | "disallowed" | "not-stated";
}

interface Indexes {
  readonly dialect: SelectedGroup["dialect"];
  readonly signal: StatementIndex;
  readonly usage: StatementIndex;
}

const indexesByLines = new WeakMap<SelectedGroup["extensions"], Indexes>();

/** The lines are frozen once they are read, so no caller can make the indexes stale. */
function indexesFor({ extensions, dialect }: SelectedGroup): Indexes {
  let indexes = indexesByLines.get(extensions);
  if (indexes?.dialect !== dialect) {
    for (const extension of Object.freeze(extensions)) Object.freeze(extension);
    const signal = new StatementIndex(extensions, "content-signal", DIALECTS[dialect]);
    const usage = new StatementIndex(extensions, "content-usage", DIALECTS[dialect]);
    indexesByLines.set(extensions, (indexes = { dialect, signal, usage }));
  }
  return indexes;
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
  const traits = DIALECTS[group.dialect];
  const contest = contestFor(path, traits);
  const { trainingRules, extensions } = group;
  const trainingRule =
    trainingRules && decidingRule(trainingRules, indexFor(trainingRules, traits), traits, contest);
  const indexes = extensions.length > 0 ? indexesFor(group) : undefined;
  const contentSignal = indexes?.signal.at(contest);
  const contentUsage = allowed ? indexes?.usage.at(contest) : undefined;

  const signal = contentSignal?.["ai-train"];
  const usage = contentUsage?.["train-ai"];
  let aiTraining: Usage["aiTraining"] = "not-stated";
  if (signal === "no" || usage === "n" || trainingRule?.type === "disallow") aiTraining = "disallowed";
  else if (signal === "yes" || usage === "y" || trainingRules) aiTraining = "allowed";
  return { contentSignal, contentUsage, aiTraining };
}
