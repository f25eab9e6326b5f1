import { refuse } from "../errors.js";
import type { Severity, Warning } from "./warning.js";

/**
 * Counts findings by severity. One that stands for omitted findings counts as that many.
 *
 * @example
 * ```js
 * import { countSeverities, getWarnings, parse } from "robotstxt-kit";
 *
 * const warnings = getWarnings(parse("User-agent: *\nDisalow: /cart"));
 * console.log(countSeverities(warnings)); // => { error: 1, warning: 0, hint: 0 }
 * ```
 */
export function countSeverities(warnings: readonly Warning[]): Readonly<Record<Severity, number>> {
  const list: unknown = warnings;
  if (!Array.isArray(list)) refuse("invalid-input", "warnings", list, "a result of getWarnings()");
  const counts = { error: 0, warning: 0, hint: 0 };
  for (const { severity, omitted = 1 } of warnings) counts[severity] += omitted;
  return counts;
}
