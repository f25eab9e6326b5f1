import { findCrawler } from "../../crawlers/find-crawler.js";
import { WILDCARD } from "../../crawlers/search-order.js";
import type { Change, Diff } from "../../diff/diff.js";
import { matchesEverything } from "../../paths/site-access.js";
import type { Rule } from "../../syntax/robots.js";
import { counted } from "../audit/counted.js";
import { describeObedience } from "../audit/describe-access.js";
import { checkDiff } from "./describe-change.js";

/** A change, with how much of the site it reaches. */
export interface RankedChange extends Change {
  /** `site` if it holds for every URL that no longer rule decides, `home` if it flips `/`, and else `part`. */
  readonly reach: "site" | "home" | "part";
}

/** The changes of verdict that some crawlers have in common. */
export interface DiffSection {
  /** The crawlers with these very changes. `*` stands for all that are not named. */
  readonly agents: readonly string[];
  /** The known crawlers that get them by falling back to one of those. */
  readonly followers: readonly string[];
  /** Those of the agents and followers that are known crawlers, and may not obey robots.txt. */
  readonly mayNotObey: readonly string[];
  /** The changes of the first agent, the largest first. */
  readonly changes: readonly RankedChange[];
}

/** The result of {@link summarizeDiff}. */
export interface DiffSummary {
  /** The section with the largest change comes first. */
  readonly sections: readonly DiffSection[];
  /** The outcome in one sentence, such as `2 changes of verdict, for 1 crawler.` */
  readonly headline: string;
}

export const REACHES: readonly RankedChange["reach"][] = ["site", "home", "part"];

/** An anchored pattern is one URL or one kind of file, and so narrower than a folder with a long name. */
const ANCHOR_NARROWNESS = 50;

function narrownessOf(rule: Rule | undefined): number {
  if (!rule || matchesEverything(rule.pattern)) return 0;
  return rule.pattern.replaceAll("*", "").length + (rule.pattern.endsWith("$") ? ANCHOR_NARROWNESS : 0);
}

/** No file tells how many pages a site has. A flip lies inside both its rules, so the narrower one measures it. */
function rank(changes: readonly Change[]): RankedChange[] {
  const measured = changes.map((change) => {
    const narrowness = Math.max(narrownessOf(change.before.rule), narrownessOf(change.after.rule));
    const reach = narrowness === 0 ? "site" : change.example === "/" ? "home" : "part";
    return { narrowness, change: { ...change, reach } as const };
  });
  measured.sort((a, b) => compareKinds(a.change, b.change) || a.narrowness - b.narrowness);
  return measured.map(({ change }) => change);
}

/** The wider reach first. Then what is newly blocked, since that is what takes pages out of search. */
function compareKinds(a: RankedChange, b: RankedChange): number {
  return (
    REACHES.indexOf(a.reach) - REACHES.indexOf(b.reach) || Number(a.after.allowed) - Number(b.after.allowed)
  );
}

/** Everyone outweighs a main search crawler, and that outweighs any list of others. */
function weightOf({ agents, followers }: DiffSection): number {
  if (agents.includes(WILDCARD)) return Number.MAX_SAFE_INTEGER;
  const isMainSearch = (name: string): boolean => {
    const crawler = findCrawler(name);
    return crawler?.purpose === "search" && crawler.main;
  };
  return [...agents, ...followers].reduce((sum, name) => sum + (isMainSearch(name) ? 1e9 : 1), 0);
}

function toSection(lists: readonly (readonly Change[])[]): DiffSection {
  const firsts = lists.flatMap((changes) => changes.slice(0, 1));
  const agents = firsts.map(({ agent }) => agent);
  const followers = firsts.flatMap((change) => change.followers);
  const mayNotObey = [...agents, ...followers].filter((name) => {
    const crawler = findCrawler(name);
    return crawler !== undefined && describeObedience(crawler) !== undefined;
  });
  return { agents, followers, mayNotObey, changes: rank(lists[0] ?? []) };
}

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function headlineOf({ changes, equivalent, complete }: Diff, agents: number): string {
  if (equivalent) return "No verdict changes: the rules are equivalent.";
  if (changes.length === 0) return "No change of verdict was found, but the search was cut short.";
  return `${complete ? "" : "At least "}${counted(changes.length, "change")} of verdict, for ${counted(agents, "crawler")}.`;
}

/**
 * Orders a diff's changes of verdict for a reader: crawlers with the same changes together, the largest first.
 *
 * @example
 * ```js
 * import { diff, parse, summarizeDiff } from "robotstxt-kit";
 *
 * const after = parse("User-agent: *\nDisallow: /cart\nUser-agent: GPTBot\nUser-agent: CCBot\nDisallow: /");
 * const [{ agents, changes }] = summarizeDiff(diff(parse(""), after)).sections;
 * console.log(agents, changes[0].reach); // => [ 'GPTBot', 'CCBot' ] site
 * ```
 */
export function summarizeDiff(diff: Diff): DiffSummary {
  checkDiff(diff);
  const byAgent = grouped(diff.changes, ({ agent }) => agent);
  const alike = grouped(byAgent, (changes) =>
    changes
      .map(({ example, before, after }) => `${before.rule?.line ?? 0} ${after.rule?.line ?? 0} ${example}`)
      .join("\n"),
  );
  const weighed = alike.map(toSection).map((section) => ({
    section,
    largest: section.changes[0] as RankedChange,
    weight: weightOf(section),
  }));
  weighed.sort(
    (a, b) =>
      REACHES.indexOf(a.largest.reach) - REACHES.indexOf(b.largest.reach) ||
      b.weight - a.weight ||
      b.section.changes.length - a.section.changes.length,
  );
  return { sections: weighed.map(({ section }) => section), headline: headlineOf(diff, byAgent.length) };
}
