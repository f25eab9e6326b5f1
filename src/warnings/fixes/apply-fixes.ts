import { refuse } from "../../errors.js";
import { bomLength } from "../../syntax/scanner.js";
import type { Fix, Suggestion, Warning } from "../warning.js";

/**
 * Applies the fixes that some warnings carry, and leaves comments, spacing and line ends as they are.
 * Of two fixes that overlap, the first is applied. A mended line may show a further mistake: {@link fixAll}
 * goes on until none is left.
 *
 * @param text - The text that was parsed.
 * @param warnings - Findings of that text, or suggestions that a person chose from them.
 * @throws {@link RobotsError} if a fix lies outside the text.
 * @example
 * ```js
 * import { applyFixes, getWarnings, parse } from "robotstxt-kit";
 *
 * const text = "User-agent: *\nDisalow: /cart # the basket";
 * console.log(applyFixes(text, getWarnings(parse(text))).split("\n")[1]); // => Disallow: /cart # the basket
 * ```
 */
export function applyFixes(text: string, warnings: readonly (Warning | Suggestion)[]): string {
  if (typeof text !== "string") refuse("invalid-input", "text", text, "the string that was parsed");
  const list: unknown = warnings;
  if (!Array.isArray(list)) refuse("invalid-input", "warnings", list, "a result of getWarnings()");
  return applyEdits(
    text,
    warnings.flatMap((warning: Warning | Suggestion | undefined) => warning?.fix ?? []),
  );
}

function applyEdits(text: string, fixes: readonly Fix[]): string {
  const sorted = fixes.toSorted(
    (a, b) => a.line - b.line || a.column - b.column || a.endColumn - b.endColumn,
  );
  const lineEnds = /\r\n?|\n|$/g;
  let line = 0;
  let lineStart = 0;
  let lineEnd = 0;
  let nextStart = bomLength(text);
  let result = "";
  let copied = 0;
  let lastEnd = -1;
  for (const fix of sorted) {
    for (; line < fix.line && nextStart <= text.length; line++) {
      lineStart = lineEnds.lastIndex = nextStart;
      const found = lineEnds.exec(text) as RegExpExecArray;
      lineEnd = found.index;
      nextStart = lineEnd + (found[0].length || 1);
    }
    const from = lineStart + fix.column - 1;
    const to = lineStart + fix.endColumn - 1;
    if (!(line === fix.line && line > 0 && lineStart <= from && from <= to && to <= lineEnd)) {
      refuse("invalid-input", "fix for line", fix.line, "the warnings of this very text");
    }
    // The second test drops an insertion that was given twice.
    if (from < copied || to === lastEnd) continue;
    result += text.slice(copied, from) + fix.text;
    copied = lastEnd = to;
  }
  return result + text.slice(copied);
}
