import { detached } from "../syntax/detached.js";
import { CachedFile } from "./cached-file.js";
import { MemoryCache } from "./memory-cache.js";
import type { ClientSettings } from "./options.js";
import { Retriever } from "./retriever.js";

/** A client's files by origin. All who ask for an origin at once share one renewal. */
export class FileCache {
  readonly #settings: ClientSettings;
  readonly #retriever: Retriever;
  readonly #files: MemoryCache<CachedFile>;
  /** The origins whose next renewal must go to the site, whatever the store holds. */
  readonly #forgotten: MemoryCache<true>;
  readonly #pending: Map<string, Promise<CachedFile>> = new Map();

  constructor(settings: ClientSettings) {
    this.#settings = settings;
    this.#retriever = new Retriever(settings);
    this.#files = new MemoryCache(settings.maxCacheEntries, settings.maxCacheBytes);
    this.#forgotten = new MemoryCache(settings.maxCacheEntries, Infinity);
  }

  fresh(origin: string): CachedFile | undefined {
    const file = this.#files.get(origin);
    return file && file.expiresAt > Date.now() ? file : undefined;
  }

  renew(origin: string): Promise<CachedFile> {
    // The origin may be a slice of a long URL.
    return this.#pending.get(origin) ?? this.#start(detached(origin));
  }

  /** A request that is under way still answers those who wait for it, but its answer is not kept. */
  forget(origin: string): void {
    const file = this.#files.get(origin);
    if (file) file.expiresAt = 0;
    this.#pending.delete(origin);
    this.#forgotten.set(detached(origin), true, 0);
  }

  #start(origin: string): Promise<CachedFile> {
    const own = this.#files.get(origin)?.entry;
    const mustFetch = this.#forgotten.delete(origin);
    const isOutdated = (): boolean => this.#pending.get(origin) !== renewal;
    const renewal: Promise<CachedFile> = this.#retriever
      .renew({ origin, own, mustFetch, isOutdated })
      .then((entry) => {
        const file = new CachedFile(entry, this.#settings);
        if (!isOutdated()) this.#keep(origin, file);
        return file;
      })
      .finally(() => {
        if (!isOutdated()) this.#pending.delete(origin);
      });
    this.#pending.set(origin, renewal);
    return renewal;
  }

  #keep(origin: string, file: CachedFile): void {
    this.#files.set(origin, file, file.bytes);
    file.onResize = (): void => {
      if (this.#files.get(origin) === file) this.#files.set(origin, file, file.bytes);
    };
  }
}
