import { codeAt, lengthOf, STAR } from "../syntax/hot-string.js";

/** False for whatever may be an operator, be changed by normalising, or end the line. */
export function isPlain(code: number): boolean {
  return code > STAR && code < 127;
}

/**
 * Compares the start of a pattern, where it stands at `start` in `text`, with a folded path. That rules out most
 * rules before they are cut out and normalised. Gives the offset at which it could tell no more, or -1.
 */
export function agreesUpTo(text: string, start: number, path: string): number {
  const end = start + Math.min(lengthOf(text) - start, lengthOf(path));
  let at = start + 1;
  for (; at < end; at++) {
    const code = codeAt(text, at);
    if (!isPlain(code)) break;
    // Every path starts with a slash, so the first character matters only if it is a star.
    if (code !== codeAt(path, at - start)) return codeAt(text, start) === STAR ? start : -1;
  }
  return at;
}
