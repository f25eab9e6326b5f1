import { codeAt, lengthOf, SLASH, STAR } from "../syntax/hot-string.js";
import type { Contest } from "./matcher.js";
import { hasPair, pairOf, readPairs } from "./rule-index/path-pairs.js";

const LETTER_I = 105;

/** False for whatever may be an operator, be changed by normalising, or end the line. */
function isPlain(code: number): boolean {
  return code > STAR && code < 127;
}

/** Rules out most patterns where they stand, at `start` in `text`, before they are cut out and normalised. */
export function mayMatch(text: string, start: number, contest: Contest): boolean {
  const path = contest.folded.chars;
  const end = Math.min(lengthOf(text) - start, lengthOf(path));
  // Every path starts with a slash, so the first character matters only if it is a star.
  for (let index = 1; index < end; index++) {
    const code = codeAt(text, start + index);
    if (!isPlain(code)) return code !== STAR || mayHoldPieces(text, start + index + 1, contest);
    if (code !== codeAt(path, index))
      return codeAt(text, start) === STAR && mayHoldPieces(text, start + 1, contest);
  }
  return true;
}

function mayHoldPieces(text: string, start: number, contest: Contest): boolean {
  readPairs(contest);
  for (let index = start, previous = STAR; index < lengthOf(text); index++) {
    const code = codeAt(text, index);
    // Google lets "/index.html" match without those characters.
    if (previous === SLASH && code === LETTER_I) break;
    if (code !== STAR && !isPlain(code)) break;
    if (code !== STAR && previous !== STAR && !hasPair(pairOf(previous, code))) return false;
    previous = code;
  }
  return true;
}
