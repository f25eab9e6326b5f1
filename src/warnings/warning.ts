import type { WarningCode } from "./codes.js";

/** An `error` is a line that crawlers skip or misread, a `warning` a likely mistake, and a `hint` is advice. */
export type Severity = "error" | "warning" | "hint";

/** What {@link warningCodes} tells of one code. */
export interface WarningCodeInfo {
  /** Its usual severity, unless the `rules` option sets another. */
  readonly severity: Severity;
  /** What it finds, in one sentence. */
  readonly summary: string;
}

/** A stretch of one line. Columns count UTF-16 units from 1, without the byte order mark. */
export interface Span {
  /** Counted from 1. */
  readonly line: number;
  /** The first column. */
  readonly column: number;
  /** The column after the last. */
  readonly endColumn: number;
}

/** An edit: the span is replaced by `text`. */
export interface Fix extends Span {
  /** The new text. In a suggestion it may hold line breaks. */
  readonly text: string;
}

/** An edit for a person to choose. `applyFixes(text, [suggestion])` makes it. */
export interface Suggestion {
  /** What the edit is, what it opens or closes, and for whom. */
  readonly label: string;
  /** The edit. */
  readonly fix: Fix;
}

/** A finding with the given code. */
export interface WarningOf<Code extends WarningCode> extends Span {
  /** What kind of finding it is. */
  readonly code: Code;
  /** How much it matters. */
  readonly severity: Severity;
  /** What crawlers will do, and what to write instead. */
  readonly message: string;
  /** A certain edit. It opens a URL only through the Allow line that it mends, and closes no home page. */
  readonly fix?: Fix;
  /** Edits to choose from, where none is certain. */
  readonly suggestions?: readonly Suggestion[];
  /** On the last finding of a code that has too many: how many it stands for. */
  readonly omitted?: number;
}

/** One finding of {@link getWarnings}. A union on `code`. */
export type Warning = { [Code in WarningCode]: WarningOf<Code> }[WarningCode];
