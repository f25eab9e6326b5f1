/*
 * What a line can be, from its first letter and its colon alone. A caller that wants only some lines asks here
 * before it pays for `read`. Each guess is the offset where the value would start, or one of these:
 */
import { codeAt, COLON, LETTER_A, LETTER_D, LETTER_U } from "./hot-string.js";
import { type Scanner, skipBlanks } from "./scanner.js";

/** The line is not of the kind asked for. */
export const RULED_OUT = -1;
/** Only `read` can tell. */
export const UNKNOWN = 0;

function afterColon({ text, traits, lineStart, start, lineEnd }: Scanner, nameLength: number): number {
  const colon = start + nameLength;
  const mayBeCut = (lineEnd - lineStart) * 3 > traits.lineBytes;
  if (mayBeCut || colon >= lineEnd || codeAt(text, colon) !== COLON) return UNKNOWN;
  return skipBlanks(text, colon + 1, lineEnd);
}

export function guessPatternStart(lines: Scanner): number {
  if (lines.initial === LETTER_D) return afterColon(lines, "disallow".length);
  return lines.initial === LETTER_A ? afterColon(lines, "allow".length) : RULED_OUT;
}

export function guessAgentStart(lines: Scanner): number {
  return lines.initial === LETTER_U ? afterColon(lines, "user-agent".length) : RULED_OUT;
}

/** Whether the line can start a group, add an agent to one, or end its stack of agents. */
export function mayChangeGroup(lines: Scanner): boolean {
  return lines.takesAgents || lines.initial === LETTER_U;
}
