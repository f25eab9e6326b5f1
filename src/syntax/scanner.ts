import { codeAt, COLON, lengthOf } from "./hot-string.js";
import { wholeLinesWithin, withinBytes } from "./byte-limit.js";
import type { DialectTraits } from "./dialect.js";
import { type Directive, directiveAt, readLeniently } from "./directives.js";

/**
 * Receives one line that holds more than a comment. `directive` is `undefined` where the dialect skips the line.
 * The line begins at `lineStart` in the source. Its content, less comment and outer blanks, runs from `start`
 * to `end`, and `value` is the last part of that.
 */
export type LineVisitor = (
  directive: Directive | undefined,
  value: string,
  line: number,
  lineStart: number,
  start: number,
  end: number,
) => void;

/** The length of a leading byte order mark, whole or damaged. */
export function bomLength(text: string): number {
  return +/^[\ufeff\ufffd]/.test(text);
}

function isBlank(code: number): boolean {
  return code === 32 || code === 9;
}

function skipBlanks(text: string, from: number, end: number): number {
  while (from < end && isBlank(codeAt(text, from))) from++;
  return from;
}

function findOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

/** The one reader of lines, so that a warning describes what the parser saw. */
export function scan(
  source: string,
  { fileBytes, lineBytes, lenient }: DialectTraits,
  visit: LineVisitor,
): void {
  const text = wholeLinesWithin(source, fileBytes);
  // Each of these is searched for only once it has been passed, so the text is crossed once for each.
  let lineFeed = -1;
  let carriageReturn = -1;
  let hash = -1;
  for (let lineStart = bomLength(text), line = 1; lineStart < lengthOf(text); line++) {
    if (lineFeed < lineStart) lineFeed = findOrEnd(text, "\n", lineStart);
    if (carriageReturn < lineStart) carriageReturn = findOrEnd(text, "\r", lineStart);
    if (hash < lineStart) hash = findOrEnd(text, "#", lineStart);

    let end = Math.min(lineFeed, carriageReturn, hash);
    if (end - lineStart > lineBytes / 3)
      end = lineStart + withinBytes(text.slice(lineStart, end), lineBytes).length;
    while (end > lineStart && isBlank(codeAt(text, end - 1))) end--;
    // Two thirds of all lines start exactly so, and one comparison reads them.
    if (text.slice(lineStart, lineStart + 11) === "Disallow: /") {
      visit("disallow", text.slice(lineStart + 10, end), line, lineStart, lineStart, end);
    } else if (end > lineStart) {
      const start = skipBlanks(text, lineStart, end);
      let directive = directiveAt(text, start, end);
      let afterName = directive ? skipBlanks(text, start + directive.length, end) : end;
      if (afterName === end || codeAt(text, afterName++) !== COLON) {
        [directive, afterName] = lenient ? readLeniently(text.slice(start, end), start) : [undefined, start];
      }
      visit(directive, text.slice(skipBlanks(text, afterName, end), end), line, lineStart, start, end);
    }
    // A carriage return ends the line by itself unless the line feed follows it directly.
    lineStart = (carriageReturn + 1 < lineFeed ? carriageReturn : lineFeed) + 1;
  }
}
