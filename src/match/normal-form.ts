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
import { codeAt, COLON, DOLLAR, lengthOf, lowerCase, PERCENT, SLASH, STAR } from "../syntax/hot-string.js";

export const LITERAL_STAR = "\xd7";
export const LITERAL_DOLLAR = "\xa4";

/** The printable characters that differ from their escapes. */
const DELIMITERS = ":/?#@!&()+,;=%";

/** Gives the character that takes the place of an escaped byte, or `""` where the escape stays. */
type Decoder = (byte: number) => string;

function decodePrintable(byte: number): string {
  if (byte <= 32 || byte >= 127) return "";
  if (byte === STAR) return LITERAL_STAR;
  if (byte === DOLLAR) return LITERAL_DOLLAR;
  const character = String.fromCharCode(byte);
  return DELIMITERS.includes(character) ? "" : character;
}

function decodeInQuery(byte: number): string {
  return byte === COLON || byte === SLASH ? String.fromCharCode(byte) : "";
}

/** The value of a hex digit. Any other character gives a number that stays negative in a byte. */
function hexValue(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  const letter = lowerCase(code);
  return letter >= 97 && letter <= 102 ? letter - 87 : -256;
}

/** Brings the escapes from `from` on into normal form. Text that needs no change is given back as it is. */
function normalEscapes(text: string, from: number, decode: Decoder | false): string {
  let normal = "";
  let copied = 0;
  for (let at = from; at + 2 < lengthOf(text); at++) {
    if (codeAt(text, at) !== PERCENT) continue;
    const high = codeAt(text, at + 1);
    const low = codeAt(text, at + 2);
    const byte = hexValue(high) * 16 + hexValue(low);
    if (byte < 0) continue;
    let written = decode && decode(byte);
    if (high >= 97 || low >= 97) written ||= text.slice(at, at + 3).toUpperCase();
    if (written) {
      normal += "".slice.call(text, copied, at) + written;
      copied = at + 3;
    }
    at += 2;
  }
  return copied === 0 ? text : normal + text.slice(copied);
}

/** Escapes what a client would. Google's reading leaves spaces and controls raw. */
function escapeRaw(text: string, decodes: boolean): string {
  return text.replace(decodes ? /[^!-~]+/g : /[^\0-\x7f]+/g, (raw) => encodeURIComponent(raw.toWellFormed()));
}

function asLiteral(text: string): string {
  return /[*$]/.test(text) ? text.replaceAll("*", LITERAL_STAR).replaceAll("$", LITERAL_DOLLAR) : text;
}

/** In a query, `:` and `/` equal their escapes for a pattern that holds a `?` (RFC 9309, figure 4). */
export function foldQuery(normal: string, { decodes }: DialectTraits): string {
  const query = decodes ? normal.indexOf("?") : -1;
  return query < 0 ? normal : normalEscapes(normal, query, decodeInQuery);
}

/**
 * Whether folding can change what a normal pattern matches. It must hold a `?`, and in a part that may fall in the
 * query either a folded character or a piece of its escape.
 */
export function seesFolding(pattern: string): boolean {
  return "".includes.call(pattern, "?") && /^[^*?]*[*?].*[/:%]|\*[23AF]/.test(pattern);
}

export function normalPattern(pattern: string, traits: DialectTraits): string {
  if (!/[^!-#&-~]/.test(pattern)) return pattern;
  const literal = escapeRaw(pattern, traits.decodes).replace(/\$(?!$)/g, LITERAL_DOLLAR);
  return foldQuery(normalEscapes(literal, 0, traits.decodes && decodePrintable), traits);
}

/** The normal form of a path as a client requests it, whose first `settled` characters need no change. */
export function normalRequest(path: string, settled: number, { decodes }: DialectTraits): string {
  return normalEscapes(asLiteral(path), settled, decodes && decodePrintable);
}

export function normalPath(path: string, traits: DialectTraits): string {
  return normalRequest(escapeRaw(path, traits.decodes), 0, traits);
}
