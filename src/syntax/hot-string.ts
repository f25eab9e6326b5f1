/*
 * String access for hot loops. V8 stores strings in many shapes, and once a property access has seen five,
 * it does a slow look-up each time. These forms tell the compiler that the value is a string.
 */

export const DOLLAR = 36;
export const PERCENT = 37;
export const STAR = 42;
export const SLASH = 47;
export const COLON = 58;
export const LETTER_A = 97;
export const LETTER_D = 100;
export const LETTER_I = 105;
export const LETTER_U = 117;

/** `index` must lie inside the text: one read past an end makes V8 stop inlining this everywhere. */
export function codeAt(text: string, index: number): number {
  return "".charCodeAt.call(text, index);
}

export function lengthOf(text: string): number {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-conversion
  return (text + "").length;
}

/** Lower-cases an ASCII letter. No other character becomes a letter or a hyphen. */
export function lowerCase(code: number): number {
  return code > 64 ? code | 32 : code;
}
