import { outranks, startContest } from "../match/matcher.js";
import { foldQuery, normalPath } from "../match/normal-form.js";
import type { NormalRule } from "../match/normal-rules.js";
import { indexRules, proposeIndexed, type RuleIndex } from "../match/rule-index/rule-index.js";
import type { DialectTraits } from "../syntax/dialect.js";
import { foldsQuery, generalPaths, isRequestable, plainPaths } from "./general-paths.js";
import { PieceIndex } from "./piece-index.js";
import type { Work } from "./work.js";

/** Up to this many rules that every path may meet, the matcher's own index is fast enough. */
const FEW_RULES = 200;

/** A repeat cannot win, and thousands of them under one head would be tried on every path. */
function withoutRepeats(rules: readonly NormalRule[]): NormalRule[] {
  const best = new Map<string, NormalRule>();
  for (const rule of rules) {
    const held = best.get(rule.pattern);
    if (!held || outranks(rule, held)) best.set(rule.pattern, rule);
  }
  return [...best.values()];
}

/**
 * Normal rules, ready to decide general paths within a work limit.
 *
 * The matcher's index looks at every wildcard rule with a fitting head, which is right for one URL but quadratic
 * for a path from each rule. So in a large set, a wildcard rule is filed under a rare piece of its text.
 */
export class RuleSet {
  readonly rules: readonly NormalRule[];
  readonly traits: DialectTraits;
  readonly work: Work;
  readonly #index: RuleIndex;
  readonly #pieces: PieceIndex = new PieceIndex();
  #indexedWildcards: number;

  constructor(rules: readonly NormalRule[], traits: DialectTraits, work: Work) {
    this.rules = rules;
    this.traits = traits;
    this.work = work;
    for (const { pattern } of rules) work.spend(pattern.length + 20);
    const few = rules.length <= FEW_RULES;
    this.#indexedWildcards = few ? rules.length : 0;
    this.#index = indexRules(
      few ? rules : withoutRepeats(rules).filter((rule) => !this.#fileUnderPiece(rule)),
    );
  }

  /** The rule that decides every URL that a general path stands for, unless a narrower rule does. */
  winner(path: string): NormalRule | undefined {
    const folded = foldQuery(path, this.traits);
    const contest = startContest(path, folded);
    this.work.spend(30 + path.length + this.#indexedWildcards * 2);
    proposeIndexed(this.#index, contest);
    this.#pieces.proposeTo(contest, this.work);
    this.work.spend(
      contest.path.cost / 16 + (contest.folded === contest.path ? 0 : contest.folded.cost / 16),
    );
    return contest.rule;
  }

  /** Whether a real URL path is blocked. */
  blocks(url: string): boolean {
    return this.winner(normalPath(url, this.traits))?.type === "disallow";
  }

  /** General paths that a rule of the given type decides. There is one for every such rule that decides any URL. */
  *pathsDecidedBy(type: NormalRule["type"], wanted?: (path: string) => boolean): Generator<string> {
    for (const rule of this.rules) {
      if (rule.type !== type) continue;
      for (const path of generalPaths(rule.pattern, this.traits, this.work)) {
        if (wanted?.(path) === false || this.winner(path)?.type !== type || !isRequestable(path, this.traits))
          continue;
        yield path;
        break;
      }
    }
  }

  /**
   * The rules of this set that between them match every URL that `pattern` matches and pass `counts`.
   * Empty if some URL escapes them, or if the pattern matches none.
   */
  covering(pattern: string, counts: (winner: NormalRule) => boolean): NormalRule[] {
    const winners = new Set<NormalRule>();
    // A rule that folds the query, and has no part of an escape in it, matches all spellings if it matches one.
    const takesAllSpellings = (rule: NormalRule): boolean =>
      foldsQuery(rule.pattern, this.traits) && !/%2F|%3A|\*[23AF]/.test(rule.pattern);
    let plainLeft = plainPaths(pattern).length;
    for (const path of generalPaths(pattern, this.traits, this.work)) {
      const winner = this.winner(path);
      const covered = winner !== undefined && counts(winner);
      if (!(covered && winners.has(winner)) && !isRequestable(path, this.traits)) {
        plainLeft = -1;
        continue;
      }
      if (!covered) return [];
      winners.add(winner);
      if (--plainLeft === 0 && [...winners].every(takesAllSpellings)) break;
    }
    return [...winners];
  }

  /** Whether the rule could be kept out of the matcher's index. */
  #fileUnderPiece(rule: NormalRule): boolean {
    if (!rule.pattern.includes("*")) return false;
    const filed = this.#indexedWildcards >= FEW_RULES && this.#pieces.add(rule);
    if (!filed) this.#indexedWildcards++;
    return filed;
  }
}
