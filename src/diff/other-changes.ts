import { LITERAL_DOLLAR, LITERAL_STAR } from "../match/normal-form.js";
import type { Stated } from "../select/merge.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Robots } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import { readStatements, statementsOf } from "../usage/statements.js";

/** A crawler's delay differs. */
export interface DelayChange {
  /** What changed. */
  readonly kind: "crawl-delay";
  /** For whom. */
  readonly agent: string;
  /** The old delay in seconds. */
  readonly before: number | undefined;
  /** The new delay in seconds. */
  readonly after: number | undefined;
}

/** A crawler's stated usage preferences differ. */
export interface SignalChange {
  /** What changed. */
  readonly kind: "content-signal" | "content-usage";
  /** For whom. */
  readonly agent: string;
  /** The path that leads the line, if any. */
  readonly path: string | undefined;
  /** The old preferences. */
  readonly before: Signal | undefined;
  /** The new preferences. */
  readonly after: Signal | undefined;
}

/** A sitemap was removed or added. */
export interface SitemapChange {
  /** What changed. */
  readonly kind: "sitemap";
  /** The URL, if it was removed. */
  readonly before: string | undefined;
  /** The URL, if it was added. */
  readonly after: string | undefined;
}

/** A difference that changes no verdict. A union on `kind`. */
export type OtherChange = DelayChange | SignalChange | SitemapChange;

const canonical = (signal: Signal | undefined): string => JSON.stringify(Object.entries(signal ?? {}).sort());

/** A changed delay or signal, before it is given to the crawlers that get it. */
export type StatedChange = Omit<DelayChange, "agent"> | Omit<SignalChange, "agent">;

export function statedChanges(before: Stated, after: Stated, traits: DialectTraits): StatedChange[] {
  const changes: StatedChange[] = [];
  if (before.crawlDelay !== after.crawlDelay) {
    changes.push({ kind: "crawl-delay", before: before.crawlDelay, after: after.crawlDelay });
  }
  for (const kind of ["content-signal", "content-usage"] as const) {
    const [old, current] = [
      statementsOf(before.extensions, kind, traits),
      statementsOf(after.extensions, kind, traits),
    ];
    for (const pattern of new Set([...old.keys(), ...current.keys()])) {
      const [was, is] = [old, current].map((statements) =>
        readStatements(kind, statements.get(pattern) ?? []),
      );
      if (canonical(was) === canonical(is)) continue;
      const path = pattern.replaceAll(LITERAL_STAR, "%2A").replaceAll(LITERAL_DOLLAR, "%24") || undefined;
      changes.push({ kind, path, before: was, after: is });
    }
  }
  return changes;
}

export function sitemapChanges(before: Robots, after: Robots): SitemapChange[] {
  const missingFrom = (other: Robots, own: Robots): string[] => {
    const urls = new Set(other.sitemaps.map(({ url }) => url));
    return own.sitemaps.map(({ url }) => url).filter((url) => !urls.has(url));
  };
  return [
    ...missingFrom(after, before).map((url): SitemapChange => ({
      kind: "sitemap",
      before: url,
      after: undefined,
    })),
    ...missingFrom(before, after).map((url): SitemapChange => ({
      kind: "sitemap",
      before: undefined,
      after: url,
    })),
  ];
}
