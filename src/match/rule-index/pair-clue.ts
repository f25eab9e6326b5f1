/* A quick test that a wildcard pattern cannot match: the path lacks a pair of characters that the pattern needs. */
import { codeAt, DOLLAR, lengthOf, STAR } from "../../syntax/hot-string.js";

/** The pairs of the text last read hold `stamp`, which saves clearing. A stale match only costs a proposal. */
const pairs = new Uint8Array(1024);
let stamp = 0;

/**
 * Reads the pairs of adjacent literal characters in a normal path or pattern, for `hasPairs` to test.
 * Returns the last three as a clue, ten bits each.
 */
export function readPairs(text: string): number {
  // Pair 0 fills the unused places of a clue.
  const current = (pairs[0] = stamp = (stamp + 1) & 255);
  let clue = 0;
  for (let index = 0, previous = 0; index < lengthOf(text); index++) {
    let code = codeAt(text, index);
    if (code === STAR || code === DOLLAR) code = 0;
    if (code && previous) pairs[(clue = (clue << 10) | (((previous << 5) ^ code) & 1023)) & 1023] = current;
    previous = code;
  }
  return (clue << 2) >>> 2;
}

/** Whether the text last read may hold all the pairs of a clue. */
export function hasPairs(clue: number): boolean {
  return pairs[clue & 1023] === stamp && pairs[(clue >> 10) & 1023] === stamp && pairs[clue >> 20] === stamp;
}
