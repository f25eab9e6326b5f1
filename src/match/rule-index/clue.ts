/*
 * A clue is one number that rules a pattern out before its text is read.
 *
 *   pattern         clue
 *   /shop/cart/     the path has "t" at 9            (negative)
 *   /*.pdf$         the path holds ".p", "pd", "df"  (positive)
 *   /               none                             (0)
 */
import { codeAt, DOLLAR, lengthOf, STAR } from "../../syntax/hot-string.js";
import type { Contest } from "../matcher.js";
import { hasPair, pairOf, readPairs } from "./path-pairs.js";

/** A normal pattern's head is its text before any operator. */
export function headLength(pattern: string): number {
  const star = "".indexOf.call(pattern, "*");
  if (star >= 0) return star;
  const last = lengthOf(pattern) - 1;
  return codeAt(pattern, last) === DOLLAR ? last : last + 1;
}

/** The clue for a normal pattern whose first `known` characters have been compared already. */
export function clueOf(pattern: string, head: number, known: number): number {
  if (known < head - 1) {
    // Lists of folders differ just before their closing slash.
    const at = (head - 2) & 0xffff;
    return ~((at << 8) | codeAt(pattern, at));
  }
  let lastPairs = 0;
  for (let index = head, previous = 0; index < lengthOf(pattern); index++) {
    let code = codeAt(pattern, index);
    if (code === STAR || code === DOLLAR) code = 0;
    if (code && previous) lastPairs = ((lastPairs & 0xfffff) << 10) | pairOf(previous, code);
    previous = code;
  }
  return lastPairs;
}

export function clueHolds(clue: number, contest: Contest): boolean {
  if (clue === 0) return true;
  if (clue < 0) {
    const path = contest.folded.chars;
    const at = ~clue >> 8;
    return at < lengthOf(path) && codeAt(path, at) === (~clue & 255);
  }
  readPairs(contest);
  return hasPair(clue & 1023) && hasPair((clue >> 10) & 1023) && hasPair(clue >> 20);
}
