import { deflateRawSync, inflateRawSync } from "node:zlib";
import { isUrl, withoutCredentials } from "./robots-input.js";

/** URLs are checked and written in batches of this many, so their rows are never all in memory. */
const BATCH = 2000;

/** A password with a raw `/`, `?` or `#` in it, or one with no scheme before it. */
const BROKEN_CREDENTIALS = /^(?:https?:\/\/[^\s/?#:@]*:.*@|(?!mailto:)[^\s/:@]+:[^\s/]*@)/is;

/** An entry whose credentials break it stays an error, and does not show them. */
function withoutSecrets(entry: string): string {
  if (!entry.includes("@")) return entry;
  const isWhole = isUrl(entry) && URL.canParse(entry);
  return withoutCredentials(isWhole ? entry : entry.replace(BROKEN_CREDENTIALS, "[password hidden] "));
}

/** The URLs to check, in order. They are gone through once for each crawler. */
export class UrlStore {
  count: number = 0;
  readonly #batches: (() => readonly string[])[] = [];

  add(urls: readonly string[]): void {
    for (const batch of this.#split(urls)) this.#batches.push(() => batch);
  }

  /** For a sitemap's URLs. There may be millions, which as strings would fill the memory. */
  addPacked(urls: readonly string[]): void {
    for (const batch of this.#split(urls)) {
      // The copy frees the unused rest of the buffer that zlib wrote into.
      const packed = new Uint8Array(deflateRawSync(JSON.stringify(batch), { level: 1 }));
      this.#batches.push(() => JSON.parse(inflateRawSync(packed).toString()) as string[]);
    }
  }

  *batches(): Generator<readonly string[]> {
    for (const batch of this.#batches) yield batch();
  }

  *#split(urls: readonly string[]): Generator<string[]> {
    this.count += urls.length;
    for (let start = 0; start < urls.length; start += BATCH)
      yield urls.slice(start, start + BATCH).map(withoutSecrets);
  }
}
