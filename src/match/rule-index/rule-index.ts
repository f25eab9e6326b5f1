/*
 * An index that proposes the few rules that can match a path. The matcher still decides.
 *
 * Each rule is filed under the shortest prefix of its head that is still free, or else under the whole head.
 * A look-up walks the prefixes of the path and stops at the first free one.
 *
 *   pattern         filed under
 *   /shop/cart      /
 *   /search         /s
 *   /*.pdf$         /
 */
import { MAX_PATH_LENGTH } from "../../limits.js";
import { codeAt, lengthOf } from "../../syntax/hot-string.js";
import { type Contest, propose } from "../matcher.js";
import { seesFolding } from "../normal-form.js";
import type { NormalRule } from "../normal-rules.js";
import type { Reach } from "../target.js";
import { clueHolds, clueOf, headLength } from "./clue.js";

/**
 * A hash table in one array: the buckets, counted from its end, and two numbers for each rule. A link is a
 * rule's position plus one, and its numbers stand at twice that. The first holds the link to the next rule in
 * the bucket, under the `spareBits` bits of the hash that did not choose the bucket. The second is the clue.
 */
export interface RuleIndex extends Reach {
  readonly rules: readonly NormalRule[];
  readonly cells: Int32Array;
  readonly spareBits: number;
}

function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1);
}

function bucketOf(cells: Int32Array, spareBits: number, hash: number): number {
  return cells.length - 1 - (hash >>> spareBits);
}

/** Follows the links from `cells[at]` to the next rule that is filed under `hash`, or to 0. */
function follow(cells: Int32Array, spareBits: number, hash: number, at: number): number {
  const mask = -1 >>> spareBits;
  do at = ((cells[at] as number) & mask) * 2;
  while (at && ((cells[at] as number) & ~mask) !== hash << -spareBits);
  return at;
}

export function indexRules(rules: readonly NormalRule[]): RuleIndex {
  const spareBits = Math.clz32(rules.length | 1);
  const cells = new Int32Array(rules.length * 2 + 3 + (-1 >>> spareBits));
  let depth = 0;
  let folds = false;
  for (let link = 1; link <= rules.length; link++) {
    const { pattern } = rules[link - 1] as NormalRule;
    const head = headLength(pattern);
    depth = Math.max(depth, head < lengthOf(pattern) - 1 ? MAX_PATH_LENGTH : head);
    folds ||= seesFolding(pattern);
    // Every path starts with a slash, so the hash leaves it out.
    let hash = 0;
    let length = 1;
    while (length < head && follow(cells, spareBits, hash, bucketOf(cells, spareBits, hash))) {
      hash = extendHash(hash, codeAt(pattern, length++));
    }
    const bucket = bucketOf(cells, spareBits, hash);
    cells[link * 2] = (hash << -spareBits) | (cells[bucket] as number);
    cells[link * 2 + 1] = clueOf(pattern, head, length);
    cells[bucket] = link;
  }
  return { rules, cells, spareBits, depth, folds };
}

/** Proposes to a contest every rule that may match its path. */
export function proposeIndexed(
  { rules, cells, spareBits }: RuleIndex,
  contest: Contest,
  offer: typeof propose = propose,
): void {
  const path = contest.folded.chars;
  for (let walked = 1, hash = 0; ; hash = extendHash(hash, codeAt(path, walked++))) {
    let at = follow(cells, spareBits, hash, bucketOf(cells, spareBits, hash));
    if (!at) return;
    for (; at; at = follow(cells, spareBits, hash, at)) {
      if (clueHolds(cells[at + 1] as number, contest)) offer(contest, rules[(at >> 1) - 1] as NormalRule);
    }
    if (walked === lengthOf(path)) return;
  }
}
