import type { CrawlerInput } from "../crawlers/search-order.js";
import { evaluate, type Verdict } from "../match/evaluate.js";
import { Work } from "../paths/work.js";
import type { Audience } from "../select/audiences.js";
import type { Stated } from "../select/merge.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { type Landing, Selector } from "../select/selector.js";
import { DIALECTS, type Reading } from "../syntax/dialect.js";
import type { Extension, Robots } from "../syntax/robots.js";
import { findFlips, type Flips } from "./flips.js";
import { type StatedChange, statedChanges } from "./other-changes.js";

interface Flip {
  readonly example: string;
  readonly before: Verdict;
  readonly after: Verdict;
}

type Rules = Pick<SelectedGroup, "rules" | "dialect">;

interface RuleComparison {
  readonly before: Rules;
  readonly after: Rules;
  readonly flips: readonly Flip[];
}

/** What changes for one crawler. Crawlers that land alike share the lists. */
export interface Comparison extends RuleComparison {
  readonly stated: readonly StatedChange[];
}

function verdictOf(rules: Rules, path: string): Verdict {
  return evaluate(rules as SelectedGroup, path);
}

/** One group is used as it is. Several are copied into one list. */
function mergeCost(audience: Audience | undefined): number {
  const groups = audience?.groups ?? [];
  return groups.length > 1 ? groups.reduce((steps, { rules }) => steps + rules.length * 5 + 10, 0) : 0;
}

/** Compares two files crawler by crawler, within one work limit, and each pair of groups only once. */
export class Comparer {
  readonly before: Selector;
  readonly after: Selector;
  readonly work: Work;
  /** False once a search was cut short, or a flip was found that no URL shows. */
  complete: boolean = true;
  readonly #rules: Map<string, RuleComparison> = new Map();
  readonly #stated: Map<string, readonly StatedChange[]> = new Map();
  readonly #alike: Map<readonly Flip[], Map<readonly Flip[], boolean>> = new Map();

  constructor(before: Robots, after: Robots) {
    this.before = new Selector(before);
    this.after = new Selector(after);
    this.work = new Work(before, after);
  }

  compare(crawler: CrawlerInput): Comparison {
    const was = this.before.land(crawler);
    const is = this.after.land(crawler);
    const stated = this.#compareStated(was, is);
    const { before, after, flips } = this.#compareRules(was, is);
    return { before, after, flips, stated };
  }

  /** Whether the leader's examples and reasons tell the other crawler's whole story too. */
  haveSameChanges(leader: Comparison, other: Comparison): boolean {
    const sameStated =
      leader.stated === other.stated ||
      (leader.stated.length === other.stated.length &&
        leader.stated.every(
          (change, index) => JSON.stringify(change) === JSON.stringify(other.stated[index]),
        ));
    if (!sameStated || leader.flips.length !== other.flips.length) return false;
    if (leader.flips === other.flips) return true;
    const known = this.#alike.get(leader.flips) ?? new Map<readonly Flip[], boolean>();
    const alike =
      known.get(other.flips) ??
      leader.flips.every(
        ({ example, before, after }) =>
          verdictOf(other.before, example).rule?.line === before.rule?.line &&
          verdictOf(other.after, example).rule?.line === after.rule?.line,
      );
    this.#alike.set(leader.flips, known.set(other.flips, alike));
    return alike;
  }

  #compareRules(was: Landing, is: Landing): RuleComparison {
    const key = `${was.key}>${is.key}`;
    let comparison = this.#rules.get(key);
    if (!comparison) {
      this.work.spend(mergeCost(was.audience) + mergeCost(is.audience));
      const before = { rules: this.before.rules(was), dialect: was.reading };
      const after = { rules: this.after.rules(is), dialect: is.reading };
      this.#rules.set(key, (comparison = { before, after, flips: this.#flipsBetween(before, after) }));
    }
    return comparison;
  }

  #flipsBetween(before: Rules, after: Rules): Flip[] {
    const found: Flips = new Map();
    const finished = this.work.completes(() => {
      findFlips(before.rules, after.rules, DIALECTS[before.dialect], this.work, found);
    });
    const flips = [...found.values()]
      .filter((example) => example !== undefined)
      .sort()
      .map((example) => ({ example, before: verdictOf(before, example), after: verdictOf(after, example) }));
    this.complete &&= finished && flips.length === found.size;
    return flips;
  }

  #compareStated(was: Landing, is: Landing): readonly StatedChange[] {
    const key = `${was.reading} ${this.before.statedKey(was)}>${this.after.statedKey(is)}`;
    let changes = this.#stated.get(key);
    if (!changes) {
      const [before, after] = [this.before.stated(was), this.after.stated(is)];
      changes = this.#changesBetween(before, after, was.reading);
      this.#stated.set(key, changes);
    }
    return changes;
  }

  #changesBetween(before: Stated, after: Stated, reading: Reading): StatedChange[] {
    const [old, current] = [before.extensions, after.extensions];
    this.work.spend((old.length + current.length) * 20);
    const isKept = ({ type, value }: Extension, index: number): boolean =>
      type === current[index]?.type && value === current[index].value;
    if (old.length === current.length && old.every(isKept)) return [];
    for (const { value } of old.concat(current)) this.work.spend(100 + value.length * 10);
    return statedChanges(before, after, DIALECTS[reading]);
  }
}
