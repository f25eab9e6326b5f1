/** The start of `text` that fits in `bytes` bytes of UTF-8. */
export function withinBytes(text: string, bytes: number): string {
  // A UTF-16 unit takes three bytes at most, so ordinary text is never encoded.
  return text.length * 3 > bytes
    ? text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read)
    : text;
}

/** The text without an unfinished last line. */
export function throughLastLineEnd(text: string): string {
  return /^.*[\r\n]/s.exec(text)?.[0] ?? "";
}

/** The whole lines of `text` that lie in its first `bytes` bytes. */
export function wholeLinesWithin(text: string, bytes: number): string {
  const start = withinBytes(text, bytes);
  return start === text ? text : throughLastLineEnd(start);
}
