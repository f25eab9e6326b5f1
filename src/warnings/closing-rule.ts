import { matchesEverything } from "../paths/site-access.js";
import type { Rule } from "../syntax/robots.js";

/** Whether the rule is `Disallow: /`, in any of its spellings. */
export function isClosingRule({ type, pattern }: Rule): boolean {
  return type === "disallow" && matchesEverything(pattern);
}
