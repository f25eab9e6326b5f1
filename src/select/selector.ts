import {
  type CrawlerInput,
  searchOrder,
  type SearchOrder,
  TRAINING_TOKEN,
} from "../crawlers/search-order.js";
import { MAX_NAME_LENGTH } from "../limits.js";
import { DIALECTS, type Reading } from "../syntax/dialect.js";
import { groupsIn, readingFor } from "../syntax/pinned.js";
import { checkRobots, type Robots, type Rule } from "../syntax/robots.js";
import { type Audience, type Audiences, firstAudience, gatherAudiences, rulesOf } from "./audiences.js";
import { firstOwnExtension, type Stated, statedFor, toSelectedGroup } from "./merge.js";
import type { SelectedGroup } from "./selected-group.js";

/** Where a crawler lands in a file, before anything is merged. */
export interface Landing {
  readonly order: SearchOrder;
  readonly reading: Reading;
  readonly audience: Audience | undefined;
  /** Equal for the crawlers that get the same verdicts from this file: the same rules in the same reading. */
  readonly key: string;
}

/** A name that no caller can ask for would be read as a full User-Agent string or as a list, or be refused. */
function isAskable({ name }: Audience): boolean {
  return name.length <= MAX_NAME_LENGTH && name === name.trim() && !/[(;,]/.test(name);
}

/** `selectGroup` for many crawlers on one file. It crosses the file once a reading, and merges each group once. */
export class Selector {
  readonly robots: Robots;
  readonly #audiences: Partial<Record<Reading, Audiences>> = {};
  readonly #rules: Map<string, readonly Rule[]> = new Map();
  readonly #stated: Map<string, Stated> = new Map();
  readonly #statedKeys: Map<Audience, string> = new Map();

  constructor(robots: Robots) {
    checkRobots(robots);
    this.robots = robots;
  }

  /** The names in the file, as a crawler with the reading `own` finds them. A pinned file has one reading for all. */
  named(own: Reading = "rfc9309"): Audience[] {
    return [...this.#audiencesIn(readingFor(this.robots, own)).values()].filter(isAskable);
  }

  /** Cheap, whatever the size of the groups. */
  land(crawler: CrawlerInput): Landing {
    const order = searchOrder(crawler);
    const reading = readingFor(this.robots, order.reading);
    const audience = firstAudience(this.#audiencesIn(reading), order);
    return { order, reading, audience, key: `${reading} ${audience?.key ?? ""}` };
  }

  /** The merged rules. Landings with the same groups get the very same list. */
  rules({ reading, audience }: Pick<Landing, "reading" | "audience">): readonly Rule[] {
    const key = this.#groupsKey(reading, audience);
    let rules = this.#rules.get(key);
    if (!rules) this.#rules.set(key, (rules = rulesOf(audience)));
    return rules;
  }

  /** Equal for the landings that have the same delay and signal lines. Empty where there is none. */
  statedKey({ reading, audience }: Landing): string {
    if (!audience) return "";
    let key = this.#statedKeys.get(audience);
    if (key === undefined) {
      const firstLines = audience.groups.flatMap(
        (group) => group.extensions[firstOwnExtension(group)]?.line ?? [],
      );
      key = firstLines.length > 0 ? `${this.#groupsKey(reading, undefined)}${firstLines.join()}` : "";
      this.#statedKeys.set(audience, key);
    }
    return key;
  }

  /** The delay and signals. This takes time in step with their lines, once for each `statedKey`. */
  stated(landing: Landing): Stated {
    const key = this.statedKey(landing);
    let stated = this.#stated.get(key);
    if (!stated) this.#stated.set(key, (stated = statedFor(landing.audience)));
    return stated;
  }

  /** The same result as `selectGroup`. */
  select(crawler: CrawlerInput): SelectedGroup {
    const landing = this.land(crawler);
    const { order, reading, audience } = landing;
    const training = this.#audiencesIn(reading).get(TRAINING_TOKEN);
    const trainingRules = training && this.rules({ reading, audience: training });
    return toSelectedGroup(
      order,
      reading,
      audience,
      this.rules(landing),
      this.stated(landing),
      trainingRules,
    );
  }

  #audiencesIn(reading: Reading): Audiences {
    return (this.#audiences[reading] ??= gatherAudiences(groupsIn(this.robots, reading), DIALECTS[reading]));
  }

  #groupsKey(reading: Reading, audience: Audience | undefined): string {
    return `${this.robots.googleGroups ? reading : ""} ${audience?.key ?? ""}`;
  }
}
