/* A quick test that a wildcard pattern cannot match: the path lacks a pair of characters that the pattern needs. */
import { codeAt, lengthOf } from "../../syntax/hot-string.js";
import type { Contest } from "../matcher.js";

/** The pairs of the path last read hold `stamp`, which saves clearing. A stale match only costs a proposal. */
const pairs = new Uint8Array(1024);
let stamp = 0;
let pathsRead = 0;

export function pairOf(first: number, second: number): number {
  return ((first << 5) ^ second) & 1023;
}

function stampPairs(path: string, from: number): void {
  for (let index = from, previous = 0; index < lengthOf(path); index++) {
    const code = codeAt(path, index);
    pairs[pairOf(previous, code)] = stamp;
    previous = code;
  }
}

/** Makes `hasPair` speak of this contest's path. */
export function readPairs(contest: Contest): void {
  if (contest.pairsRead === pathsRead) return;
  contest.pairsRead = pathsRead = (pathsRead + 1) & 0xfffffff;
  // Pair 0 fills the unused places of a clue.
  pairs[0] = stamp = pathsRead & 255;
  const { path, folded } = contest;
  stampPairs(path.chars, 0);
  if (folded !== path) stampPairs(folded.chars, folded.chars.indexOf("?"));
}

export function hasPair(pair: number): boolean {
  return pairs[pair] === stamp;
}
