import type { CrawlerInput } from "../crawlers/search-order.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { selectGroup } from "./select-group.js";
import type { SelectedGroup } from "./selected-group.js";
import { Selector } from "./selector.js";

/** Callers choose the keys, so each file keeps only this many selections. */
const MAX_SELECTIONS = 512;
/** Past this many, it pays to gather all the names of the file once, and to share what is merged. */
const FEW_SELECTIONS = 8;

interface Selections {
  readonly byName: Map<string, SelectedGroup>;
  readonly byList: Map<string, SelectedGroup>;
  selector?: Selector;
}

const remembered = new WeakMap<Robots, Selections>();

/** Whatever a selection was made from can no longer change, so a remembered one is never stale. */
function freezeGroups(robots: Robots): void {
  for (const groups of [robots.groups, robots.googleGroups ?? []]) {
    for (const group of groups) {
      for (const agent of group.agents) Object.freeze(agent);
      Object.freeze(group.agents);
      Object.freeze(group.rules);
      Object.freeze(group);
    }
    Object.freeze(groups);
  }
  Object.freeze(robots);
}

/** `selectGroup`, for callers that ask again and again. */
export function rememberedGroup(robots: Robots, crawler: CrawlerInput): SelectedGroup {
  let all = remembered.get(robots);
  if (!all) {
    checkRobots(robots);
    freezeGroups(robots);
    remembered.set(robots, (all = { byName: new Map(), byList: new Map() }));
  }
  const isName = typeof crawler === "string";
  const selections = isName ? all.byName : all.byList;
  // Lists and objects are keyed by content: callers write them anew for each call, or change them.
  const key = isName ? crawler : JSON.stringify(crawler, ["token", "fallbacks", "obeysWildcard"]);
  let group = selections.get(key);
  if (!group) {
    if (selections.size === FEW_SELECTIONS) all.selector ??= new Selector(robots);
    group = all.selector ? all.selector.select(crawler) : selectGroup(robots, crawler);
    if (selections.size === MAX_SELECTIONS) selections.clear();
    selections.set(key, group);
  }
  return group;
}
