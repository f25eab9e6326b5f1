import { codeAt, DOLLAR, lengthOf, STAR } from "../syntax/hot-string.js";
import type { NormalRule } from "./normal-rules.js";
import { findPiece, type SearchedPath } from "./path-search.js";

/** Whether a normal pattern matches a normal path. Taking each piece at its first place is never wrong. */
export function matches(pattern: string, path: SearchedPath): boolean {
  const text = path.chars;
  const end = lengthOf(pattern);
  const length = lengthOf(text);
  let index = 0;
  for (let code; index < end && (code = codeAt(pattern, index)) !== STAR; index++) {
    if (index === length) return code === DOLLAR;
    if (code !== codeAt(text, index)) return false;
  }
  for (let position = index; ++index < end;) {
    const star = pattern.indexOf("*", index);
    const piece = pattern.slice(index, star < 0 ? end : star);
    if (piece.endsWith("$"))
      return length - piece.length + 1 >= position && text.endsWith(piece.slice(0, -1));
    if (piece) position = findPiece(path, piece, position);
    if (position < 0) return false;
    position += piece.length;
    index += piece.length;
  }
  return true;
}

/** The longest pattern wins, Allow wins a tie (RFC 9309, 2.2.2), and among equals the earliest line does. */
export function outranks(rule: NormalRule, other: NormalRule): boolean {
  const longer = lengthOf(rule.pattern) - lengthOf(other.pattern);
  return longer ? longer > 0 : rule.type === other.type ? rule.line < other.line : rule.type === "allow";
}

/** The search for the rule that decides one path. */
export interface Contest {
  readonly path: SearchedPath;
  /** The path as patterns that hold a `?` see it. Mostly the same object. */
  readonly folded: SearchedPath;
  rule: NormalRule | undefined;
}

export function startContest(text: string, folded: string): Contest {
  const path = { chars: text, cost: 0 };
  return { path, folded: folded === text ? path : { chars: folded, cost: 0 }, rule: undefined };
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
