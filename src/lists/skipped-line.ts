import { holdsUrl } from "./url-entry.js";

/** A line of a URL list that is no entry. It holds no URL, unless it is a comment. */
export interface SkippedLine {
  /** Counted from 1. */
  readonly line: number;
  /** The line without outer blanks. */
  readonly text: string;
  /** What it was taken for. An empty row is one that holds only separators. */
  readonly reason: "title" | "header" | "code-fence" | "comment" | "empty-row";
}

export type OnSkip = (skipped: SkippedLine) => void;

/** A spreadsheet's error value, such as `#N/A` or `#REF!`, stands where data is missing and is no comment. */
const ERROR_VALUE = /^#(?:N\/[AD]|NV|[\p{Lu}/0]{3,12}[!?])(?![\p{L}\d])/u;

export function isComment(text: string): boolean {
  return text.startsWith("#") && !ERROR_VALUE.test(text);
}

/** Why a line is no entry wherever it stands, if it is none. */
export function fillerOf(text: string): SkippedLine["reason"] | undefined {
  // A list copied from a ticket may still have its code fence, and a Markdown table has a rule under its header.
  if (/^(?:```|~~~)[`~]* ?\w*$/.test(text)) return "code-fence";
  if (/^[\s,;|"]*$/.test(text)) return "empty-row";
  return text.includes("---") && /^[\s|:-]+$/.test(text) && !holdsUrl(text) ? "header" : undefined;
}
