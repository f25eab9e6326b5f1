import { DIALECTS, type Reading } from "../syntax/dialect.js";
import type { Directive } from "../syntax/directives.js";
import type { PinnedRobots } from "../syntax/robots.js";
import { Scanner } from "../syntax/scanner.js";
import type { Fix, Span } from "./warning.js";

/** An edit within one line's content. */
export interface ProposedFix extends Fix {
  /** The line as it reads after the edit, without its comment. */
  readonly result: string;
}

/** A line as the parser saw it. `content` is the line without its comment and outer blanks. */
export class Line implements Span {
  readonly directive: Directive | undefined;
  /** The end of `content`: the directive's value, or all of it on a skipped line. */
  readonly value: string;
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  /** Set by a check whose finding says all there is to say, until the line is mended. */
  isExplained: boolean = false;
  readonly #source: string;
  readonly #end: number;

  constructor(
    source: string,
    directive: Directive | undefined,
    value: string,
    line: number,
    lineStart: number,
    start: number,
    end: number,
  ) {
    this.directive = directive;
    this.value = value;
    this.line = line;
    this.column = start - lineStart + 1;
    this.endColumn = end - lineStart + 1;
    this.#source = source;
    this.#end = end;
  }

  get isRule(): boolean {
    return this.directive === "disallow" || this.directive === "allow";
  }

  /** The line break that follows this line, or else a line feed. */
  get lineEnd(): string {
    return /\r\n?|\n/.exec(this.after())?.[0] ?? "\n";
  }

  get content(): string {
    return this.#source.slice(this.#end - (this.endColumn - this.column), this.#end);
  }

  /** The source text that follows the content, up to `length` units. */
  after(length: number = Infinity): string {
    return this.#source.slice(this.#end, this.#end + length);
  }

  /** The span from `from` to `to`, as offsets into the content. */
  span(from: number, to: number): Span {
    return { line: this.line, column: this.column + from, endColumn: this.column + to };
  }

  /** The span of the value, or of the whole content if the value is empty. */
  get valueSpan(): Span {
    return this.value
      ? { line: this.line, column: this.endColumn - this.value.length, endColumn: this.endColumn }
      : this;
  }

  /** The edit that puts `text` in place of the content from `from` to `to`. */
  replace(from: number, to: number, text: string): ProposedFix {
    const { content } = this;
    return { ...this.span(from, to), text, result: content.slice(0, from) + text + content.slice(to) };
  }

  /** The edit that puts `text` in place of the value. */
  replaceValue(text: string): ProposedFix {
    const { length } = this.content;
    return this.replace(length - this.value.length, length, text);
  }
}

/** The lines with content that the file's dialect reads. */
export function linesOf({ source, dialect }: Pick<PinnedRobots, "source" | "dialect">): Line[] {
  const lines: Line[] = [];
  for (const scanner = new Scanner(source, DIALECTS[dialect]); scanner.next();) {
    const directive = scanner.read();
    const { line, lineStart, start, end } = scanner;
    if (start < end) lines.push(new Line(source, directive, scanner.value(), line, lineStart, start, end));
  }
  return lines;
}

/** How one line of text is read. */
export function readLine(text: string, dialect: Reading = "rfc9309"): Line | undefined {
  // The blank keeps a leading U+FEFF from passing as a byte order mark.
  return linesOf({ source: ` ${text}`, dialect })[0];
}

/** Of items in line order, the last that starts on or above a line. */
export function lastUpTo<Item>(
  items: readonly Item[],
  line: number,
  lineOf: (item: Item) => number,
): Item | undefined {
  let count = 0;
  for (let high = items.length; count < high;) {
    const middle = (count + high) >> 1;
    if (lineOf(items[middle] as Item) <= line) count = middle + 1;
    else high = middle;
  }
  return items[count - 1];
}

export function inLineOrder<Value>(byLine: ReadonlyMap<number, Value>): [number, Value][] {
  return [...byLine].sort(([a], [b]) => a - b);
}
