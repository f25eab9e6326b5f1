import type { Directive } from "../../syntax/directives.js";
import type { Layout } from "./layout.js";

const USUAL_NAMES: Readonly<Record<Directive, string>> = {
  "user-agent": "User-agent",
  disallow: "Disallow",
  allow: "Allow",
  sitemap: "Sitemap",
  "crawl-delay": "Crawl-delay",
  "content-signal": "Content-Signal",
  "content-usage": "Content-Usage",
};

export function commonest(texts: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** What stands before the value in most of the file's lines of each directive, such as `User-Agent: `. */
export function spellingsOf(layout: Layout): Record<Directive, string> {
  const lines = [...layout.lines.values()].filter(({ value }) => value !== "");
  const isLowerCase = lines.length > 0 && lines.every(({ head }) => head === head.toLowerCase());
  const spellings = Object.entries(USUAL_NAMES).map(([directive, name]) => {
    const heads = lines.filter((line) => line.directive === directive).map(({ head }) => head);
    return [directive, commonest(heads) ?? `${isLowerCase ? directive : name}: `];
  });
  return Object.fromEntries(spellings) as Record<Directive, string>;
}
