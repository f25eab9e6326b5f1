/* Google stops reading at a size, so a fix that changes a length can move rules out of its sight, or into it. */
import { wholeLinesWithin } from "../../syntax/byte-limit.js";
import { DIALECTS } from "../../syntax/dialect.js";
import type { ProposedFix } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import type { Risk } from "./mends.js";

const MOVES_LIMIT: Risk = {
  reason: "changes how much of the file Google reads",
  sideEffect:
    "It also moves the point where Google stops reading, which may open or close other paths to Googlebot",
};

/** The most bytes that a UTF-16 unit takes. */
const MAX_UNIT_BYTES = 3;

export function* sizeRisks(fixes: readonly ProposedFix[], file: LintedFile): Generator<[ProposedFix, Risk]> {
  const { fileBytes, lineBytes } = DIALECTS.google;
  const { source } = file.robots;
  let longest = source.length;
  for (const fix of fixes) {
    longest += fix.text.length;
    if ((file.lineAt(fix.line).endColumn + fix.text.length) * MAX_UNIT_BYTES > lineBytes)
      yield [fix, MOVES_LIMIT];
  }
  if (longest * MAX_UNIT_BYTES <= fileBytes) return;

  const encoder = new TextEncoder();
  const bytesOf = (text: string): number => encoder.encode(text).length;
  const read = wholeLinesWithin(source, fileBytes);
  const isCut = read !== source;
  const firstUnread = isCut ? read.split(/\r\n?|\n/).length : Infinity;
  let room = fileBytes - bytesOf(read);
  for (const fix of fixes) {
    if (fix.line > firstUnread) return;
    const growth = bytesOf(fix.result) - bytesOf(file.lineAt(fix.line).content);
    if (growth < 0 ? isCut : growth > room) yield [fix, MOVES_LIMIT];
    else room -= Math.max(growth, 0);
  }
}
