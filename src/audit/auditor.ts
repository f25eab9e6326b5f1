import type { CrawlerInput } from "../crawlers/search-order.js";
import { Work } from "../paths/work.js";
import type { Audience } from "../select/audiences.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { type Landing, Selector } from "../select/selector.js";
import type { Reading } from "../syntax/dialect.js";
import { pinned } from "../syntax/pinned.js";
import type { Robots, Rule } from "../syntax/robots.js";
import { judgeAccess, type SiteAccess } from "./access.js";
import { checkMergeSize } from "./merge-limit.js";
import { describeOtherReading, matchAlike, otherReadingOf } from "./other-reading.js";
import { judgeTraining, type SiteTraining } from "./training.js";

/** What holds for every crawler that lands on one name in one reading. */
export interface Findings {
  readonly group: SelectedGroup;
  readonly access: SiteAccess;
  readonly training: SiteTraining;
}

function remembered<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = make()));
  return value;
}

/** Audits one file for many crawlers. Most land alike, so each piece of work is done once and shared. */
export class Auditor {
  readonly #selector: Selector;
  readonly #accessWork: Work;
  readonly #trainingWork: Work;
  readonly #crawlers: readonly CrawlerInput[];
  readonly #pinned: Map<Reading, Selector> = new Map();
  readonly #findings: Map<Audience | Reading, Findings> = new Map();
  readonly #access: Map<string, SiteAccess> = new Map();
  readonly #accessInBothReadings: Map<readonly Rule[], SiteAccess> = new Map();
  readonly #training: Map<string, SiteTraining> = new Map();

  constructor(robots: Robots, crawlers: readonly CrawlerInput[]) {
    this.#crawlers = crawlers;
    this.#selector = this.#selectorOn(robots);
    this.#accessWork = new Work(robots);
    this.#trainingWork = new Work(robots);
  }

  findingsFor(crawler: CrawlerInput): Findings {
    const landing = this.#selector.land(crawler);
    const { audience, reading, order } = landing;
    const shared = remembered(this.#findings, audience ?? reading, () => this.#find(crawler, landing));
    let { kind } = shared.group;
    if (kind === "own" || kind === "parent")
      kind = audience?.name.toLowerCase() === order.names[0] ? "own" : "parent";
    return { ...shared, group: { ...shared.group, kind, token: order.token } };
  }

  otherReadingFor(crawler: CrawlerInput, { group, access }: Findings): string | undefined {
    const reading = otherReadingOf(group);
    if (!reading) return undefined;
    const selector = remembered(this.#pinned, reading, () =>
      this.#selectorOn(pinned(this.#selector.robots, reading)),
    );
    return describeOtherReading(access, this.#accessAt(selector, selector.land(crawler)), reading);
  }

  #find(crawler: CrawlerInput, landing: Landing): Findings {
    const access = this.#accessAt(this.#selector, landing);
    const statedKey = this.#selector.statedKey(landing);
    const group = this.#selector.select(crawler);
    const training = remembered(this.#training, `${landing.key} ${statedKey}`, () =>
      judgeTraining(group, this.#trainingWork),
    );
    return { group, access, training };
  }

  #accessAt(selector: Selector, landing: Landing): SiteAccess {
    return remembered(this.#access, landing.key, () => {
      const rules = selector.rules(landing);
      const judge = (): SiteAccess => judgeAccess({ rules, dialect: landing.reading }, this.#accessWork);
      return matchAlike(rules) ? remembered(this.#accessInBothReadings, rules, judge) : judge();
    });
  }

  #selectorOn(robots: Robots): Selector {
    const selector = new Selector(robots);
    checkMergeSize(selector, this.#crawlers);
    return selector;
  }
}
