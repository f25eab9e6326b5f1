import { codeAt, lengthOf, lowerCase } from "./hot-string.js";

/** The directives that `parse` acts on, the most frequent first. */
export const DIRECTIVES = [
  "disallow",
  "user-agent",
  "allow",
  "sitemap",
  "crawl-delay",
  "content-signal",
  "content-usage",
] as const;

export type Directive = (typeof DIRECTIVES)[number];

function standsAt(name: string, text: string, start: number, end: number): boolean {
  if (start + lengthOf(name) > end) return false;
  for (let index = 0; index < lengthOf(name); index++) {
    if (lowerCase(codeAt(text, start + index)) !== codeAt(name, index)) return false;
  }
  return true;
}

/** The directive whose name stands at `start`, in any letter case and whatever follows it. */
export function directiveAt(text: string, start: number, end: number): Directive | undefined {
  return DIRECTIVES.find((name) => standsAt(name, text, start, end));
}

/** Every spelling that Google obeys starts so. It spares the lines of an HTML page the rest. */
const LENIENT_START = /^(?:di[sa]|user|allow|site|c[ro])/i;

/** Reads a trimmed line as Google's parser does: its directive, and where the name and separator end. */
export function readLeniently(line: string, offset: number): [Directive | undefined, number] {
  if (!LENIENT_START.test(line)) return [undefined, offset];
  // A colon ends the name. Without one, the gap between exactly two words does.
  const name = /^[^:]*:|^[^ \t]+[ \t]+(?=[^ \t]+$)/.exec(line)?.[0] ?? "";
  const spelt = name
    .replace(/^(diss?all?ow|diasllow|disallaw)/i, "disallow")
    .replace(/^user ?agent/i, "user-agent")
    .replace(/^site-map/i, "sitemap");
  const directive = directiveAt(spelt, 0, spelt.length);
  return [directive, directive ? offset + name.length : offset];
}
