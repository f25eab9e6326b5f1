import { codeAt, lengthOf } from "./hot-string.js";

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

/** The directive whose name stands at `start`, in any letter case and whatever follows it. */
export function directiveAt(text: string, start: number, end: number): Directive | undefined {
  return DIRECTIVES.find((name) => {
    for (let index = 0; index < lengthOf(name); index++) {
      const code = start + index < end ? codeAt(text, start + index) : 0;
      if ((code > 64 ? code | 32 : code) !== codeAt(name, index)) return false;
    }
    return true;
  });
}

/** Reads a trimmed line as Google's parser does: its directive, and where the name and separator end. */
export function readLeniently(line: string, offset: number): [Directive | undefined, number] {
  // A colon ends the name. Without one, the gap between exactly two words does.
  const name = /^[^:]*:|^[^ \t]+[ \t]+(?=[^ \t]+$)/.exec(line)?.[0] ?? "";
  const spelt = name
    .replace(/^(diss?all?ow|diasllow|disallaw)/i, "disallow")
    .replace(/^user ?agent/i, "user-agent")
    .replace(/^site-map/i, "sitemap");
  return [directiveAt(spelt, 0, spelt.length), offset + name.length];
}
