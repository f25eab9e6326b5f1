/*
 * A row holds its crawler's merged group. So a long group that each of 200 crawlers has beside lines of its own is
 * merged 200 times, and unlike a search, that cannot stop halfway. Such a file is refused before any of it is done.
 */
import type { CrawlerInput } from "../crawlers/search-order.js";
import { RobotsError } from "../errors.js";
import type { Selector } from "../select/selector.js";
import type { Rule } from "../syntax/robots.js";

/** What may be merged beyond the file's own size, in steps of about one character of a signal. */
const SPARE_STEPS = 2_000_000;

/** A pattern that must be escaped is read character by character. Any other is hardly looked at. */
function stepsFor({ pattern }: Rule): number {
  return 2 + (/[^!-#&-~]/.test(pattern) ? pattern.length : pattern.length / 16);
}

export function checkMergeSize(selector: Selector, crawlers: readonly CrawlerInput[]): void {
  const { length } = selector.robots.source;
  if (length * crawlers.length <= SPARE_STEPS) return;
  let stepsLeft = SPARE_STEPS + length * 2;
  const seenRules = new Set<string>();
  const seenStated = new Set<string>();
  for (const crawler of crawlers) {
    const landing = selector.land(crawler);
    const statedKey = selector.statedKey(landing);
    const groups = landing.audience?.groups ?? [];
    for (const { rules } of seenRules.has(landing.key) ? [] : groups)
      for (const rule of rules) stepsLeft -= stepsFor(rule);
    for (const { extensions } of seenStated.has(statedKey) ? [] : groups)
      for (const { value } of extensions) stepsLeft -= value.length + 1;
    seenRules.add(landing.key);
    seenStated.add(statedKey);
    if (stepsLeft >= 0) continue;
    throw new RobotsError(
      "input-too-large",
      "The file gives a very long group to many crawlers, each with other lines of its own: audit fewer crawlers at once.",
    );
  }
}
