import type { Contest } from "../match/matcher.js";
import { allMatches } from "../match/rule-index/all-matches.js";
import { indexRules, type RuleIndex } from "../match/rule-index/rule-index.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Extension } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import { readStatements, statementsOf, type StatementType } from "./statements.js";

/** A file's paths decide which sets of patterns tie, so only this many answers for ties are kept. */
const MAX_TIES = 64;

/** The lines of one directive in one group, read once. The matcher finds the longest path, as it does for rules. */
export class StatementIndex {
  readonly #type: StatementType;
  readonly #statements: Map<string, string[]>;
  readonly #index: RuleIndex;
  readonly #answers: Map<string, Signal | undefined> = new Map();

  constructor(extensions: readonly Extension[], type: StatementType, traits: DialectTraits) {
    this.#type = type;
    this.#statements = statementsOf(extensions, type, traits);
    const patterns = [...this.#statements.keys()].filter((pattern) => pattern !== "");
    this.#index = indexRules(patterns.map((pattern, line) => ({ type: "allow", pattern, line })));
  }

  /** What the lines with the longest matching path state. */
  at(contest: Contest): Signal | undefined {
    if (this.#statements.size === 0) return undefined;
    const patterns = this.#longest(contest);
    const key = patterns.join("\n");
    if (!this.#answers.has(key)) {
      if (this.#answers.size > this.#statements.size + MAX_TIES) this.#answers.clear();
      const lines = patterns.flatMap((pattern) => this.#statements.get(pattern) ?? []);
      this.#answers.set(key, Object.freeze(readStatements(this.#type, lines)));
    }
    return this.#answers.get(key);
  }

  #longest(contest: Contest): string[] {
    const patterns = allMatches(this.#index, contest).map(({ pattern }) => pattern);
    const longest = patterns.reduce((length, pattern) => Math.max(length, pattern.length), 0);
    return longest === 0 ? [""] : patterns.filter((pattern) => pattern.length === longest);
  }
}
