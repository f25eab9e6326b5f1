/** The codes of lines that crawlers skip or misread. */
export type ErrorCode =
  | "rule-outside-group"
  | "signal-outside-group"
  | "invalid-pattern-start"
  | "unknown-directive"
  | "missing-colon"
  | "empty-user-agent"
  | "invalid-sitemap"
  | "invalid-crawl-delay"
  | "invalid-content-signal"
  | "html-content"
  | "invalid-encoding"
  | "invisible-character";

/** The codes of lines that crawlers read, but perhaps not as the author meant. */
export type CautionCode =
  | "crawl-delay"
  | "vendor-directive"
  | "groups-joined"
  | "rule-never-applies"
  | "invalid-user-agent"
  | "multiple-paths"
  | "misplaced-dollar"
  | "hash-in-pattern"
  | "file-too-large";

/** The codes of advice, given only when asked for. */
export type HintCode =
  | "wildcard-rules-not-inherited"
  | "sensitive-path"
  | "blocks-everything"
  | "blocks-assets"
  | "duplicate-rule"
  | "nonstandard-token";

/** Every code that {@link getWarnings} can give. */
export type WarningCode = ErrorCode | CautionCode | HintCode;

/** A stretch of one line. Columns count UTF-16 units from 1, without the byte order mark. */
export interface Span {
  /** Counted from 1. */
  readonly line: number;
  /** The first column. */
  readonly column: number;
  /** The column after the last. */
  readonly endColumn: number;
}

/** An edit that mends a finding: the span is replaced by `text`. */
export interface Fix extends Span {
  /** The new text. It may end in a line break. */
  readonly text: string;
}

/** A finding with one of the given codes. */
export interface WarningOf<Code extends WarningCode, Severity extends string> extends Span {
  /** What kind of finding it is. */
  readonly code: Code;
  /** How much it matters. The code decides it. */
  readonly severity: Severity;
  /** What crawlers will do, and what to write instead. */
  readonly message: string;
  /** Present only where the edit is unambiguous and closes no whole site. */
  readonly fix?: Fix;
  /** On the last finding of a code that has too many: how many it stands for. */
  readonly omitted?: number;
}

/** One finding of {@link getWarnings}. A union on `code` and on `severity`. */
export type Warning =
  | { [Code in ErrorCode]: WarningOf<Code, "error"> }[ErrorCode]
  | { [Code in CautionCode]: WarningOf<Code, "warning"> }[CautionCode]
  | { [Code in HintCode]: WarningOf<Code, "hint"> }[HintCode];

export const SEVERITIES: { readonly [Code in WarningCode]: Extract<Warning, { code: Code }>["severity"] } = {
  "rule-outside-group": "error",
  "signal-outside-group": "error",
  "invalid-pattern-start": "error",
  "unknown-directive": "error",
  "missing-colon": "error",
  "empty-user-agent": "error",
  "invalid-sitemap": "error",
  "invalid-crawl-delay": "error",
  "invalid-content-signal": "error",
  "html-content": "error",
  "invalid-encoding": "error",
  "invisible-character": "error",
  "crawl-delay": "warning",
  "vendor-directive": "warning",
  "groups-joined": "warning",
  "rule-never-applies": "warning",
  "invalid-user-agent": "warning",
  "multiple-paths": "warning",
  "misplaced-dollar": "warning",
  "hash-in-pattern": "warning",
  "file-too-large": "warning",
  "wildcard-rules-not-inherited": "hint",
  "sensitive-path": "hint",
  "blocks-everything": "hint",
  "blocks-assets": "hint",
  "duplicate-rule": "hint",
  "nonstandard-token": "hint",
};
