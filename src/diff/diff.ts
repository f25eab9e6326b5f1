import { type CrawlerInput, readingOf, searchOrder, WILDCARD } from "../crawlers/search-order.js";
import { type Crawler, crawlers } from "../crawlers/table.js";
import { checkKeys, refuse } from "../errors.js";
import type { Verdict } from "../match/evaluate.js";
import { pinned } from "../syntax/pinned.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { Comparer, type Comparison } from "./comparer.js";
import { type OtherChange, sitemapChanges } from "./other-changes.js";

/** Options for {@link diff}. */
export interface DiffOptions {
  /**
   * The crawlers to compare. By default: every agent named in either file, `*` for all others, and each known
   * crawler whose changes differ from those of the group that it falls back to.
   */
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
  /** The tokens of the known crawlers that get this change by falling back to `agent`'s group. */
  readonly followers: readonly string[];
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

/** What one listed change costs, so that the work limit bounds the size of the result too. */
const STEPS_PER_CHANGE = 200;

interface Row {
  readonly agent: string;
  readonly comparison: Comparison;
  readonly followers: string[];
}

/**
 * Finds every kind of URL whose verdict changes between two files, for which crawler and with an example, or
 * proves that none does. It needs no list of URLs.
 *
 * @throws {@link RobotsError} for a bad agent, or files pinned to different dialects.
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
  const { agents } = options;
  const list: unknown = agents;
  if (list !== undefined && !(Array.isArray(list) && list.length > 0))
    refuse("invalid-option", "agents", list, "a list of one or more crawlers");
  for (const agent of agents ?? []) searchOrder(agent);

  const comparer = new Comparer(...inOneDialect(before, after));
  const rows: Row[] = [];
  const addRow = (crawler: CrawlerInput): Row => {
    const comparison = comparer.compare(crawler);
    const row = { agent: searchOrder(crawler).token, comparison, followers: [] };
    rows.push(row);
    comparer.work.spend((comparison.flips.length + comparison.stated.length) * STEPS_PER_CHANGE);
    return row;
  };
  const finished = comparer.work.completes(() => {
    if (agents) for (const agent of agents) addRow(agent);
    else addEveryCrawler(comparer, addRow);
  });

  const complete = finished && comparer.complete;
  const changes = rows.flatMap(({ agent, comparison, followers }) =>
    comparison.flips.map((flip) => ({ agent, ...flip, followers: [...followers] })),
  );
  const stated = rows.flatMap(({ agent, comparison }) =>
    comparison.stated.map(({ kind, ...rest }) => ({ kind, agent, ...rest }) as OtherChange),
  );
  return {
    equivalent: complete && changes.length === 0,
    complete,
    changes,
    otherChanges: [...stated, ...sitemapChanges(comparer.before.robots, comparer.after.robots)],
  };
}

/** A pinned file, such as one that was stored, gives its reading to a file parsed with `"auto"`. */
function inOneDialect(before: Robots, after: Robots): [Robots, Robots] {
  if (before.dialect === after.dialect) return [before, after];
  if (before.dialect === "auto" && after.dialect !== "auto") return [pinned(before, after.dialect), after];
  if (after.dialect === "auto" && before.dialect !== "auto") return [before, pinned(after, before.dialect)];
  return refuse("invalid-input", "dialect", after.dialect, `${before.dialect} for both files`);
}

let distinctCrawlers: readonly Crawler[] | undefined;

/** Unless a file names it, any other known crawler gets just what `*` gets. */
function mayDifferFromWildcard({ token, fallbacks, obeysWildcard }: Crawler): boolean {
  return fallbacks.length > 0 || !obeysWildcard || readingOf(token) !== "rfc9309";
}

function addEveryCrawler(comparer: Comparer, addRow: (crawler: CrawlerInput) => Row): void {
  const rows = new Map<string, Row>();
  const named = [comparer.before, comparer.after].flatMap((file) => file.named().map(({ name }) => name));
  for (const name of [WILDCARD, ...named]) {
    const [own = ""] = searchOrder(name).names;
    if (!rows.has(own)) rows.set(own, addRow(name));
  }
  const namedRows = new Map(rows);
  // A crawler that others fall back to stands before them in the table.
  for (const { token } of (distinctCrawlers ??= crawlers.filter(mayDifferFromWildcard))) {
    const { names, reading } = searchOrder(token);
    const own = names[0] ?? "";
    const namedLeader = firstRow(namedRows, names);
    const isLikeAnyOther = namedLeader?.agent === WILDCARD && reading === "rfc9309";
    if (rows.has(own) || isLikeAnyOther) continue;
    const comparison = comparer.compare(token);
    if (comparison.flips.length + comparison.stated.length === 0) continue;
    const leader = [namedLeader, firstRow(rows, names)].find(
      (row) => row && comparer.haveSameChanges(row.comparison, comparison),
    );
    if (!leader) rows.set(own, addRow(token));
    else if (leader.agent !== WILDCARD) leader.followers.push(token);
  }
}

function firstRow(rows: ReadonlyMap<string, Row>, names: readonly string[]): Row | undefined {
  return rows.get(names.find((name) => rows.has(name)) ?? "");
}
