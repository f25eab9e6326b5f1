import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import { DEFAULT_MAX_BYTES } from "../limits.js";
import { rememberedGroup } from "../select/remembered-group.js";
import { sourceOf } from "../syntax/parse.js";
import type { Robots } from "../syntax/robots.js";
import { allowsInText } from "./check-text.js";
import { evaluate } from "./evaluate.js";

/**
 * {@link selectGroup} and {@link evaluate} in one call. With a `Robots` it remembers the group, so it stays fast
 * in a loop. With the file's text or bytes it is the fastest way to make a single check.
 *
 * @throws {@link RobotsError} for a bad agent or URL, or a text over 8 MiB.
 * @example
 * ```js
 * import { isAllowed } from "robotstxt-kit";
 *
 * console.log(isAllowed("User-agent: *\nDisallow: /cart", "MyBot", "https://example.com/cart")); // => false
 * ```
 */
export function isAllowed(
  robots: Robots | string | Uint8Array,
  crawler: CrawlerInput,
  url: string | URL,
): boolean {
  if (typeof robots === "string" || ArrayBuffer.isView(robots))
    return allowsInText(sourceOf(robots, DEFAULT_MAX_BYTES), searchOrder(crawler), url);
  return evaluate(rememberedGroup(robots, crawler), url).allowed;
}
