/* What a file states about AI training over a whole site, where `getUsage` answers for one URL. */
import { normalRules } from "../match/normal-rules.js";
import { findExample } from "../paths/example.js";
import { generalPaths, overlaps, toUrl } from "../paths/general-paths.js";
import type { Work } from "../paths/work.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { getUsage, type Usage } from "../usage/get-usage.js";
import { statementsOf, type StatementType } from "../usage/statements.js";
import { ANY_PATH, HOME } from "./access.js";

/** An answer on AI training that holds for a part of the site, and not for its home page. */
export interface TrainingException {
  /** The answer there. */
  readonly aiTraining: Usage["aiTraining"];
  /** A path that gets it. */
  readonly example: string;
}

/** What a file tells one crawler about AI training, in Content-Signal, Content-Usage and `__usage_ai-training`. */
export interface SiteTraining {
  /** The answer of {@link getUsage} for the home page. It holds for the whole site but for the exceptions. */
  readonly aiTraining: Usage["aiTraining"];
  /** Each other answer that some path gets, with an example. */
  readonly aiTrainingExceptions: readonly TrainingException[];
  /** False if the work limit was reached, so that an exception may be missing. */
  readonly aiTrainingComplete: boolean;
}

const NOTHING_STATED: SiteTraining = Object.freeze({
  aiTraining: "not-stated",
  aiTrainingExceptions: Object.freeze([]),
  aiTrainingComplete: true,
});

/** Stands in a gap without meeting a pattern that a real file has. */
const UNLIKELY_FILLER = "%FF";

/** The patterns at which the answer can change: a list for each vocabulary that has any. */
function boundaries(group: SelectedGroup, traits: DialectTraits): string[][] {
  const stated = (type: StatementType): string[] => [...statementsOf(group.extensions, type, traits).keys()];
  const ruled = (rules: readonly Rule[]): string[] =>
    normalRules(rules, traits).map(({ pattern }) => pattern);
  const usage = stated("content-usage");
  // Content-Usage says nothing of a blocked URL, so the crawler's own rules bound it too.
  const crawling = usage.length > 0 ? ruled(group.rules) : [];
  return [stated("content-signal"), usage, ruled(group.trainingRules ?? []), crawling]
    .map((patterns) => patterns.filter((pattern) => pattern !== ""))
    .filter((patterns) => patterns.length > 0);
}

/** The general paths inside `path` that also match one pattern from each of some of the lists. */
function* places(
  path: string,
  lists: readonly string[][],
  traits: DialectTraits,
  work: Work,
): Generator<string> {
  yield path;
  for (const [index, patterns] of lists.entries()) {
    for (const pattern of patterns) {
      for (const own of generalPaths(pattern, traits, work)) {
        const common = path === ANY_PATH ? [own] : overlaps(path, own, work);
        for (const inner of common) yield* places(inner, lists.slice(index + 1), traits, work);
      }
    }
  }
}

export function judgeTraining(group: SelectedGroup, work: Work): SiteTraining {
  if (!group.trainingRules && group.extensions.every(({ type }) => type === "crawl-delay"))
    return NOTHING_STATED;
  const traits = DIALECTS[group.dialect];
  const answerAt = (url: string): Usage["aiTraining"] => getUsage(group, url).aiTraining;
  const aiTraining = answerAt(HOME);
  const examples = new Map([[aiTraining, HOME]]);

  const aiTrainingComplete = work.completes(() => {
    work.spend(group.rules.length);
    const lists = boundaries(group, traits);
    if (lists.length === 0) return;
    const patterns = [...lists.flat(), ...group.rules.map(({ pattern }) => pattern)];
    work.spend(patterns.length * 20);
    const wildcards = patterns.filter((pattern) => pattern.includes("*")).length;
    const search = (paths: Iterable<string>): void => {
      for (const path of paths) {
        work.spend(300 + path.length * 4 + wildcards * (4 + path.length / 16));
        const url = toUrl(path, UNLIKELY_FILLER, traits);
        if (url === undefined) continue;
        const answer = answerAt(url);
        if (examples.has(answer)) continue;
        examples.set(answer, findExample(path, traits, (readable) => answerAt(readable) === answer) ?? url);
      }
    };
    // Each list alone shows most answers, so a search that is cut short in the overlaps has those.
    for (const list of lists) search(places(ANY_PATH, [list], traits, work));
    const possibleAnswers = group.trainingRules ? 2 : 3;
    if (lists.length > 1 && examples.size < possibleAnswers) search(places(ANY_PATH, lists, traits, work));
  });
  examples.delete(aiTraining);
  const aiTrainingExceptions = Array.from(examples, ([answer, example]) => ({ aiTraining: answer, example }));
  return { aiTraining, aiTrainingExceptions, aiTrainingComplete };
}
