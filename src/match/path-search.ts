/*
 * Finds the literal pieces of many patterns in one path, at a bounded cost.
 *
 * `indexOf` is the fastest for a few searches, but 30,000 near misses against a long URL take seconds.
 * Past a budget, the path becomes one bit set for each character, and 32 positions are tried at once:
 *
 *   path          b a a b a
 *   a             0 1 1 0 1
 *   b, shifted    0 0 1 0 0    both: "ab" starts at 2
 */
import { codeAt, lengthOf } from "../syntax/hot-string.js";

export interface SearchedPath {
  readonly chars: string;
  /** The path's length for each search so far. */
  cost: number;
  /** For each character code, the positions that hold it. */
  bits?: Int32Array[];
}

/** The same answer as `path.chars.indexOf(piece, from)`, for a piece that is not empty. */
export function findPiece(path: SearchedPath, piece: string, from: number): number {
  const text = path.chars;
  const length = lengthOf(text);
  // The bit sets pay for themselves once `indexOf` has crossed about this many characters.
  if ((path.cost += length) < 8192) return "".indexOf.call(text, piece, from);
  return findByBits((path.bits ??= toBitSets(text)), length, piece, from);
}

function toBitSets(text: string): Int32Array[] {
  const positions: Int32Array[] = [];
  for (let index = 0; index < text.length; index++) {
    const words = (positions[codeAt(text, index)] ??= new Int32Array((text.length >> 5) + 2));
    (words[index >> 5] as number) |= 1 << index;
  }
  return positions;
}

function findByBits(positions: readonly Int32Array[], length: number, piece: string, from: number): number {
  const size = piece.length;
  // The character that ruled out one word tends to rule out the next, so it is tried first.
  let offset = 0;
  for (let word = from >> 5, live = -1 << from; word * 32 + size <= length; word++, live = -1) {
    for (let left = size; ; offset = (offset || size) - 1) {
      const bits = positions[codeAt(piece, offset)];
      if (!bits) return -1;
      const at = word + (offset >> 5);
      live &= ((bits[at] as number) >>> offset) | (((bits[at + 1] as number) << 1) << ~offset);
      if (!live) break;
      if (--left === 0) return word * 32 + 31 - Math.clz32(live & -live);
    }
  }
  return -1;
}
