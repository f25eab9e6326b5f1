import type { Pass } from "./step.js";

/** A URL as the options' reader spells it, so that another spelling in the file counts as present. */
function normalUrl(url: string): string {
  return URL.canParse(url) ? new URL(url).href : url;
}

/** The step for `sitemaps`: below the file's last one, or else at its end. */
export function addSitemaps({ draft, surveys, reading }: Pass, urls: readonly string[]): void {
  const present = new Set(surveys[reading].robots.sitemaps.map(({ url }) => normalUrl(url)));
  const last = [...draft.layouts.rfc9309.lines.values()].findLast(({ directive }) => directive === "sitemap");
  for (const url of new Set(urls)) {
    if (present.has(url)) continue;
    const text = draft.spell("sitemap", url);
    if (last) draft.insertBelow(last, text);
    else draft.append(text);
  }
}
