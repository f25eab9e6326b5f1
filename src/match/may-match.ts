import { codeAt, lengthOf, STAR } from "../syntax/hot-string.js";

/**
 * Whether the pattern written at `start` in `text` agrees with a folded path, up to the first character that
 * may be an operator, be changed by normalising, or end the line. It rules out most rules before they are read.
 */
export function mayMatch(text: string, start: number, path: string): boolean {
  const end = Math.min(lengthOf(text) - start, lengthOf(path));
  for (let index = 1; index < end; index++) {
    const code = codeAt(text, start + index);
    if (code <= STAR || code > 126) break;
    if (code !== codeAt(path, index)) return codeAt(text, start) === STAR;
  }
  return true;
}
