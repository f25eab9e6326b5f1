import { type CrawlerInput, searchOrder, TRAINING_TOKEN } from "../crawlers/search-order.js";
import { traitsOf } from "../syntax/dialect.js";
import { groupsIn, readingFor } from "../syntax/pinned.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { firstAudience, gatherAudiences, rulesOf } from "./audiences.js";
import { statedFor, toSelectedGroup } from "./merge.js";
import type { SelectedGroup } from "./selected-group.js";

/**
 * Finds the rules that apply to a crawler. A known crawler follows the order that its operator documents. For any
 * other name the first step that finds a group decides: the name itself, the longest parent of a hyphenated name,
 * then `*`. A named group replaces `*` and never adds to it.
 *
 * @throws {@link RobotsError} for an empty name or list, a name with a comma, or a value that is no `Robots`.
 * @example
 * ```js
 * import { parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: Googlebot\nDisallow: /drafts/"), "Googlebot-Image");
 * console.log(group.kind, group.agent, group.lines); // => parent Googlebot [ 1 ]
 * ```
 */
export function selectGroup(robots: Robots, crawler: CrawlerInput): SelectedGroup {
  checkRobots(robots);
  const order = searchOrder(crawler);
  const reading = readingFor(robots, order.reading);
  const wanted = [...order.names, TRAINING_TOKEN];
  const audiences = gatherAudiences(groupsIn(robots, reading), traitsOf(reading), wanted);
  const audience = firstAudience(audiences, order);
  const training = audiences.get(TRAINING_TOKEN);
  const rules = rulesOf(audience);
  return toSelectedGroup(order, reading, audience, rules, statedFor(audience), training && rulesOf(training));
}
