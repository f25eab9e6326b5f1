import { wholeLinesWithin, withinBytes } from "./byte-limit.js";
import type { DialectTraits } from "./dialect.js";
import { type Directive, directiveAt, readLeniently } from "./directives.js";
import { codeAt, COLON, lengthOf, lowerCase } from "./hot-string.js";

/** The length of a leading byte order mark, whole or damaged. */
export function bomLength(text: string): number {
  return /^[\ufeff\ufffd]/.test(text) ? 1 : 0;
}

function isBlank(code: number): boolean {
  return code === 32 || code === 9;
}

export function skipBlanks(text: string, from: number, end: number): number {
  while (from < end && isBlank(codeAt(text, from))) from++;
  return from;
}

function findOrEnd(text: string, character: string, from: number): number {
  const index = "".indexOf.call(text, character, from);
  return index < 0 ? lengthOf(text) : index;
}

/**
 * The one reader of lines and groups, under `parse`, the warnings and a check on text.
 *
 * It is a cursor that keeps offsets. `next` only finds a line, and `read` works out what the line says. To follow
 * a group to its end, a caller reads every line for which `mayChangeGroup` holds.
 */
export class Scanner {
  /** The part of the source that the dialect reads. */
  declare readonly text: string;
  declare readonly traits: DialectTraits;
  /** Counted from 1. */
  line: number = 0;
  lineStart: number = 0;
  lineEnd: number = 0;
  /** Where the line's content starts, past any blanks. */
  start: number = 0;
  /** The first character of the content, in lower case. */
  initial: number = 0;
  /** Set by `read`: where the content ends, before any comment and blanks. */
  end: number = 0;
  /** Set by `read`: where the value starts. On a line that the dialect skips, the value is the whole content. */
  valueStart: number = 0;
  /** Set by `read` on a User-agent line: whether it is the first of its group. */
  startsGroup: boolean = false;
  /** Set by `read`: whether another User-agent line would join the group. */
  takesAgents: boolean = false;

  #nextStart: number = 0;
  // Each of these is searched for only once it has been passed, so the text is crossed once for each.
  #lineFeed: number = -1;
  #carriageReturn: number = -1;
  #hash: number = -1;

  constructor(source: string, traits: DialectTraits) {
    this.text = wholeLinesWithin(source, traits.fileBytes);
    this.traits = traits;
    this.#nextStart = bomLength(source);
  }

  /** Moves to the next line that is not blank. False at the end. */
  next(): boolean {
    const { text } = this;
    for (let from = this.#nextStart; from < lengthOf(text); from = this.#nextStart) {
      if (this.#lineFeed < from) this.#lineFeed = findOrEnd(text, "\n", from);
      if (this.#carriageReturn < from) this.#carriageReturn = findOrEnd(text, "\r", from);
      const lineEnd = Math.min(this.#lineFeed, this.#carriageReturn);
      this.#nextStart = (lineEnd + 1 === this.#lineFeed ? this.#lineFeed : lineEnd) + 1;
      this.line++;
      for (let start = from; start < lineEnd; start++) {
        const code = codeAt(text, start);
        if (isBlank(code)) continue;
        this.lineStart = from;
        this.start = start;
        this.lineEnd = lineEnd;
        this.initial = lowerCase(code);
        return true;
      }
    }
    return false;
  }

  /** The line's directive, or `undefined` for a comment or a line that the dialect skips. Call it once a line. */
  read(): Directive | undefined {
    this.#findEnd();
    this.valueStart = this.start;
    if (this.start === this.end) return undefined;
    const directive = this.#readName();
    // Only a rule line ends the stack of User-agent lines, even an empty one (RFC 9309, 2.2.4).
    if (directive === "disallow" || directive === "allow") {
      this.takesAgents = false;
    } else if (directive === "user-agent") {
      this.startsGroup = !this.takesAgents;
      this.takesAgents = true;
    }
    return directive;
  }

  /** After `read`: the value as written. */
  value(): string {
    return "".slice.call(this.text, this.valueStart, this.end);
  }

  #findEnd(): void {
    const { text, lineStart, start } = this;
    const { lineBytes } = this.traits;
    if (this.#hash < start) this.#hash = findOrEnd(text, "#", start);
    let end = Math.min(this.lineEnd, this.#hash);
    if ((end - lineStart) * 3 > lineBytes)
      end = Math.max(start, lineStart + withinBytes(text.slice(lineStart, end), lineBytes).length);
    while (end > start && isBlank(codeAt(text, end - 1))) end--;
    this.end = end;
  }

  #readName(): Directive | undefined {
    const { text, start, end } = this;
    // Two thirds of all lines start exactly so, and one comparison reads them.
    if (start + 11 <= end && "".slice.call(text, start, start + 11) === "Disallow: /") {
      this.valueStart = start + 10;
      return "disallow";
    }
    let directive = directiveAt(text, start, end);
    const colon = directive ? skipBlanks(text, start + directive.length, end) : end;
    let afterName = colon + 1;
    if (colon === end || codeAt(text, colon) !== COLON) {
      [directive, afterName] = this.traits.lenient
        ? readLeniently(text.slice(start, end), start)
        : [undefined, start];
    }
    this.valueStart = skipBlanks(text, afterName, end);
    return directive;
  }
}
