import { checkKeys, refuse } from "../../errors.js";
import type { Dialect } from "../../syntax/dialect.js";
import { parse } from "../../syntax/parse.js";
import { bomLength } from "../../syntax/scanner.js";
import { applyFixes } from "./apply-fixes.js";
import { lint } from "../get-warnings.js";
import type { WarningOptions } from "../options.js";
import type { Warning } from "../warning.js";

/** Options for {@link fixAll}. */
export interface FixOptions extends WarningOptions {
  /** The reading, as for {@link parse}. Fixes are checked in both readings, whatever this says. */
  readonly dialect?: Dialect | undefined;
}

/** A line that {@link fixAll} changed. No fix adds or removes a line. */
export interface LineChange {
  /** Counted from 1. */
  readonly line: number;
  /** The whole line as it was, without its line end. */
  readonly before: string;
  /** The whole line as it is now. */
  readonly after: string;
}

/** What {@link fixAll} made of a text. */
export interface FixResult {
  /** The mended text. */
  readonly text: string;
  /** The lines that changed, in order. */
  readonly changes: readonly LineChange[];
  /** The findings that are left in the mended text. */
  readonly warnings: readonly Warning[];
}

/** A round mends one mistake on every line, and no line holds this many. */
const MAX_ROUNDS = 10;

function changedLines(original: string, mended: string): LineChange[] {
  const linesOf = (text: string): string[] => text.slice(bomLength(text)).split(/\r\n?|\n/);
  const mendedLines = linesOf(mended);
  return linesOf(original).flatMap((before, index) => {
    const after = mendedLines[index] ?? "";
    return before === after ? [] : { line: index + 1, before, after };
  });
}

/**
 * Applies every certain fix, and again where a mended line shows its next mistake. A finding that is turned off
 * or ignored is not mended.
 *
 * @throws {@link RobotsError} for a text that is no string, or a bad option.
 * @example
 * ```js
 * import { fixAll } from "robotstxt-kit";
 *
 * const { changes } = fixAll("User-agent: *\nDisalow: cart/");
 * console.log(changes[0]); // => { line: 2, before: 'Disalow: cart/', after: 'Disallow: /cart/' }
 * ```
 */
export function fixAll(text: string, options: FixOptions = {}): FixResult {
  if (typeof text !== "string") refuse("invalid-input", "text", text, "a string");
  checkKeys(options, ["dialect", "hints", "rules"], "options");
  const { dialect, ...wanted } = options;
  let mended = text;
  let robots = parse(text, { dialect, maxBytes: Infinity });
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const fixable = lint(robots, wanted, Infinity).filter(({ fix }) => fix);
    if (fixable.length === 0) break;
    mended = applyFixes(mended, fixable);
    robots = parse(mended, { dialect, maxBytes: Infinity });
  }
  return { text: mended, changes: changedLines(text, mended), warnings: lint(robots, wanted) };
}
