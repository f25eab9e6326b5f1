import { checkRobots, type Robots } from "../syntax/robots.js";
import { evaluate } from "./evaluate.js";
import type { CrawlerInput } from "./search-order.js";
import { type SelectedGroup, selectGroup } from "./select-group.js";

/** Callers choose the keys, so each file keeps only this many selections. */
const MAX_SELECTIONS = 64;

const selectionsByName = new WeakMap<Robots, Map<string, SelectedGroup>>();
const selectionsByList = new WeakMap<Robots, Map<string, SelectedGroup>>();

/** `selectGroup`, for callers that ask again and again. */
export function rememberedGroup(robots: Robots, crawler: CrawlerInput): SelectedGroup {
  const isName = typeof crawler === "string";
  const cache = isName ? selectionsByName : selectionsByList;
  let selections = cache.get(robots);
  if (!selections) {
    checkRobots(robots);
    cache.set(robots, (selections = new Map<string, SelectedGroup>()));
  }
  // Lists and objects are keyed by content: callers write them anew for each call, or change them.
  const key = isName ? crawler : JSON.stringify(crawler, ["token", "fallbacks", "obeysWildcard"]);
  let group = selections.get(key);
  if (!group) {
    group = selectGroup(robots, crawler);
    if (selections.size === MAX_SELECTIONS) selections.clear();
    selections.set(key, group);
  }
  return group;
}

/**
 * {@link selectGroup} and {@link evaluate} in one call. It remembers the group, so it stays fast in a loop.
 *
 * @throws {@link RobotsError} for a bad agent or URL.
 * @example
 * ```js
 * import { isAllowed, parse } from "robotstxt-kit";
 *
 * console.log(isAllowed(parse("User-agent: *\nDisallow: /cart"), "MyBot", "https://example.com/cart")); // => false
 * ```
 */
export function isAllowed(robots: Robots, crawler: CrawlerInput, url: string | URL): boolean {
  return evaluate(rememberedGroup(robots, crawler), url).allowed;
}
