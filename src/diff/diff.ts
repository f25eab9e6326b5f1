import { asKnownCrawler } from "../crawlers/find-crawler.js";
import { checkKeys, refuse } from "../errors.js";
import { WILDCARD } from "../match/agent-names.js";
import { type Audience, audienceFor, audiencesOf, groupOf } from "../match/audiences.js";
import { evaluate, type Verdict } from "../match/evaluate.js";
import { type CrawlerInput, searchOrder } from "../match/search-order.js";
import type { SelectedGroup } from "../match/select-group.js";
import { Work } from "../paths/work.js";
import { DIALECTS } from "../syntax/dialect.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { findFlips, type Flips } from "./flips.js";
import { type OtherChange, sitemapChanges, statedChanges } from "./other-changes.js";

/** Options for {@link diff}. */
export interface DiffOptions {
  /** The crawlers to compare. By default, every agent named in either file, and `*` for all others. */
  readonly agents?: readonly CrawlerInput[] | undefined;
}

/** One kind of URL whose verdict flips for one crawler. */
export interface Change {
  /** The crawler's token. `*` stands for all that are not named. */
  readonly agent: string;
  /** A path whose verdict really flips. */
  readonly example: string;
  /** Its verdict under the old file. */
  readonly before: Verdict;
  /** Its verdict under the new file. */
  readonly after: Verdict;
}

/** What {@link diff} found. */
export interface Diff {
  /** True only when no verdict can differ. Delays, signals and sitemaps do not count. */
  readonly equivalent: boolean;
  /** False if the work limit cut the search short. The changes listed are still real. */
  readonly complete: boolean;
  /** One change for each agent and pair of deciding rules. */
  readonly changes: readonly Change[];
  /** Changed delays, signals and sitemaps. */
  readonly otherChanges: readonly OtherChange[];
}

type Flip = Omit<Change, "agent">;

/** What one listed change costs, so that the work limit bounds the size of the result too. */
const STEPS_PER_CHANGE = 200;

/**
 * Finds every kind of URL whose verdict changes between two files, for which crawler and with an example, or
 * proves that none does. It needs no list of URLs.
 *
 * @throws {@link RobotsError} for a bad agent, or files parsed in different dialects.
 * @example
 * ```js
 * import { diff, parse } from "robotstxt-kit";
 *
 * const { changes } = diff(parse("User-agent: *\nDisallow: /blog/"), parse("User-agent: *\nDisallow: /blog"));
 * console.log(changes[0].example, changes[0].after.allowed); // => /blog false
 * ```
 */
export function diff(before: Robots, after: Robots, options: DiffOptions = {}): Diff {
  checkRobots(before);
  checkRobots(after);
  checkKeys(options, ["agents"], "options");
  if (before.dialect !== after.dialect)
    refuse("invalid-input", "dialect", after.dialect, `${before.dialect} for both files`);
  const [old, current] = [audiencesOf(before), audiencesOf(after)];
  const agents = agentsOf(options, [...old.values(), ...current.values()]);

  const work = new Work(before, after);
  const changes: Change[] = [];
  const otherChanges: OtherChange[] = [];
  // Agents that have the same groups in both files are compared once.
  const compared = new Map<string, { flips: Flip[]; complete: boolean }>();
  let complete = true;
  const finished = work.completes(() => {
    for (const { agent, crawler } of agents) {
      const [was, is] = [audienceFor(old, crawler), audienceFor(current, crawler)];
      const key = `${was?.key ?? ""}>${is?.key ?? ""}`;
      const stated = extensionCount(was) + extensionCount(is);
      let result = compared.get(key);
      if (!result || stated > 0) {
        work.spend(stated * 30 + (mergeCost(was) + mergeCost(is)));
        const groups = [groupOf(before, was), groupOf(after, is)] as const;
        if (stated > 0) for (const change of statedChanges(agent, ...groups)) otherChanges.push(change);
        compared.set(key, (result ??= compareRules(...groups, work)));
      }
      for (const flip of result.flips) changes.push({ agent, ...flip });
      complete &&= result.complete;
      work.spend(result.flips.length * STEPS_PER_CHANGE);
    }
  });
  complete &&= finished;
  return {
    equivalent: complete && changes.length === 0,
    complete,
    changes,
    otherChanges: [...otherChanges, ...sitemapChanges(before, after)],
  };
}

function agentsOf(
  { agents }: DiffOptions,
  named: readonly Audience[],
): { agent: string; crawler: CrawlerInput }[] {
  const list: unknown = agents;
  if (list !== undefined && !(Array.isArray(list) && list.length > 0))
    refuse("invalid-option", "agents", list, "a list of one or more crawlers");
  const names =
    agents ??
    new Map([WILDCARD, ...named.map(({ name }) => name)].map((name) => [name.toLowerCase(), name])).values();
  return Array.from(names, (input) => ({ agent: searchOrder(input)[0], crawler: asKnownCrawler(input) }));
}

function extensionCount(audience: Audience | undefined): number {
  return audience?.groups.reduce((count, { extensions }) => count + extensions.length, 0) ?? 0;
}

/** One group is used as it is. Several are copied into one list. */
function mergeCost({ groups }: Pick<Audience, "groups"> = { groups: [] }): number {
  return groups.length > 1 ? groups.reduce((steps, { rules }) => steps + rules.length * 5 + 10, 0) : 0;
}

function compareRules(
  before: SelectedGroup,
  after: SelectedGroup,
  work: Work,
): { flips: Flip[]; complete: boolean } {
  const found: Flips = new Map();
  const finished = work.completes(() => {
    findFlips(before.rules, after.rules, DIALECTS[before.dialect], work, found);
  });
  const flips = [...found.values()]
    .filter((example) => example !== undefined)
    .sort()
    .map((example) => ({ example, before: evaluate(before, example), after: evaluate(after, example) }));
  return { flips, complete: finished && flips.length === found.size };
}
