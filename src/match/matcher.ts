import { codeAt, DOLLAR, lengthOf, STAR } from "../syntax/hot-string.js";
import type { NormalRule } from "./normal-rules.js";
import { findPiece, type SearchedPath } from "./path-search.js";

/** Whether a normal pattern matches a normal path. */
export function matches(pattern: string, path: SearchedPath): boolean {
  const text = path.chars;
  const length = lengthOf(text);
  for (let index = 0, end = lengthOf(pattern); index < end; index++) {
    const code = codeAt(pattern, index);
    if (code === STAR) return matchesPieces(pattern, index, path);
    if (index === length) return code === DOLLAR;
    if (code !== codeAt(text, index)) return false;
  }
  return true;
}

/** Matches the literal pieces that follow a pattern's first star. Taking each at its first place is never wrong. */
function matchesPieces(pattern: string, firstStar: number, path: SearchedPath): boolean {
  const end = lengthOf(pattern);
  let position = firstStar;
  for (let start = firstStar + 1, stop = start; start < end; start = ++stop) {
    while (stop < end && codeAt(pattern, stop) !== STAR) stop++;
    const piece = "".slice.call(pattern, start, stop);
    if (codeAt(pattern, stop - 1) === DOLLAR)
      return "".slice.call(path.chars, position).endsWith(piece.slice(0, -1));
    if (piece) position = findPiece(path, piece, position);
    if (position < 0) return false;
    position += stop - start;
  }
  return true;
}

/** The longest pattern wins, Allow wins a tie (RFC 9309, 2.2.2), and among equals the earliest line does. */
export function outranks(rule: NormalRule, other: NormalRule): boolean {
  const longer = lengthOf(rule.pattern) - lengthOf(other.pattern);
  if (longer !== 0) return longer > 0;
  return rule.type === other.type ? rule.line < other.line : rule.type === "allow";
}

/** The search for the rule that decides one path. */
export interface Contest {
  /** The path and query as a client requests them. */
  readonly requested: string;
  /** The same in normal form. */
  readonly path: SearchedPath;
  /** The path as patterns that hold a `?` see it. Mostly the same object. */
  readonly folded: SearchedPath;
  rule: NormalRule | undefined;
  /** For `readPairs`, which reads each path once. */
  pairsRead: number;
}

/** The contest for a normal path. */
export function startContest(normal: string, folded?: string, requested: string = normal): Contest {
  const path = { chars: normal, cost: 0 };
  const isSame = folded === undefined || folded === normal;
  return {
    requested,
    path,
    folded: isSame ? path : { chars: folded, cost: 0 },
    rule: undefined,
    pairsRead: -1,
  };
}

/** Whether a normal pattern matches the path of a contest. */
export function matchesIn({ path, folded }: Contest, pattern: string): boolean {
  return matches(pattern, folded !== path && pattern.includes("?") ? folded : path);
}

/** Rules may be proposed in any order, and whether they match or not. */
export function propose(contest: Contest, rule: NormalRule): void {
  if (contest.rule && !outranks(rule, contest.rule)) return;
  if (matchesIn(contest, rule.pattern)) contest.rule = rule;
}
