/*
 * Patterns and paths are compared in one normal form (RFC 9309, 2.2.2), whose length is a rule's rank.
 *
 *   as written   /caf%c3%a9/%62ar%2A*.pdf$
 *   normal       /caf%C3%A9/bar×*.pdf$
 *
 * It escapes all non-ASCII text, which frees two non-ASCII characters to stand for a literal `*` and `$`.
 * In a normal pattern, `*` and `$` are therefore always operators.
 */
import type { DialectTraits } from "../syntax/dialect.js";

export const LITERAL_STAR = "\xd7";
export const LITERAL_DOLLAR = "\xa4";

/** Printable characters, less the delimiters that differ from their escapes. */
const EQUALS_ITS_ESCAPE = /[^\0- :/?#@!&()+,;=%\x7f-\xff]/;
// The look-ahead passes over the commonest escapes that are normal already.
const UNSETTLED = /%(?![89A-F][\dA-F]|2[0F])[\dA-Fa-f]{2}|[^\0-\x7f]+|[\0- \x7f]|\$(?!$)/g;

function normalize(text: string, { decodes }: DialectTraits): string {
  return text.replace(UNSETTLED, (found) => {
    if (found === "$") return LITERAL_DOLLAR;
    if (!found.startsWith("%"))
      return decodes || found > "\x7f" ? encodeURIComponent(found.toWellFormed()) : found;
    const character = String.fromCharCode(parseInt(found.slice(1), 16));
    return decodes && EQUALS_ITS_ESCAPE.test(character) ? asLiteral(character) : found.toUpperCase();
  });
}

function asLiteral(text: string): string {
  return text.replaceAll("*", LITERAL_STAR).replaceAll("$", LITERAL_DOLLAR);
}

/** In a query, `:` and `/` equal their escapes for a pattern that holds a `?` (RFC 9309, figure 4). */
export function foldQuery(normal: string, { decodes }: DialectTraits): string {
  const query = decodes ? normal.indexOf("?") : -1;
  if (query < 0) return normal;
  return normal.slice(0, query) + normal.slice(query).replaceAll("%3A", ":").replaceAll("%2F", "/");
}

export function normalPattern(pattern: string, traits: DialectTraits): string {
  return /[^!-#&-~]/.test(pattern) ? foldQuery(normalize(pattern, traits), traits) : pattern;
}

export function normalPath(path: string, traits: DialectTraits): string {
  return asLiteral(normalize(path, traits));
}
