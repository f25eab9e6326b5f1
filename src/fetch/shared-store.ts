/*
 * Entries in a store that other processes, and other releases, also write. No failure here fails a check.
 *
 * An origin's file stands under one key, for all crawlers. What one User-Agent was told instead, "no file" or an
 * outage, stands under a key of its own. So it reaches no other crawler, and cannot replace a file even in a race.
 */
import { refuse } from "../errors.js";
import { type Entry, fileOf, MAX_COPY_AGE } from "./entry.js";
import { DAY, MINUTE } from "./lifetime.js";
import { notify } from "./notify.js";
import type { ClientSettings, RobotsStore } from "./options.js";
import { Slots } from "./slots.js";
import { Deadline } from "./waiting.js";

const FORMAT = 1;
const KEY_PREFIX = "robotstxt-kit:";
/** Without a bound, the last calls of a cold start would use up their time behind the first. */
const MAX_CALLS = 128;
/** After this many time-outs in a row the store is left alone for a while, so that not every origin waits for it. */
const TIMEOUTS_BEFORE_REST = 8;
const REST_IN_TIMEOUTS = 3;

/** What the store holds for one origin and this crawler. */
export interface Stored {
  readonly file?: Entry | undefined;
  readonly told?: Entry | undefined;
}

async function digest(text: string): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

/** Covers every field and the name, so that a cut, altered or misfiled entry cannot give a verdict. */
function checksum(name: string, entry: Entry): Promise<string> {
  const { status, httpStatus, problem, confirmedAt, fetchedAt, expiresAt, failures, copy } = entry;
  const file = copy && [copy.source, copy.url, copy.etag, copy.lastModified, copy.cacheControl, copy.cutAt];
  return digest(
    JSON.stringify([name, status, httpStatus, problem, confirmedAt, fetchedAt, expiresAt, failures, file]),
  );
}

export class SharedStore {
  readonly #store: RobotsStore;
  readonly #settings: ClientSettings;
  readonly #calls: Slots = new Slots(MAX_CALLS);
  #crawlerId: Promise<string> | undefined;
  #timeouts: number = 0;
  #restsUntil: number = 0;

  constructor(store: RobotsStore, settings: ClientSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  /** `undefined` if the store failed, which leaves open what it holds. */
  read(origin: string): Promise<Stored | undefined> {
    return this.#guarded(async () => {
      const ownName = await this.#ownName(origin);
      const get = (name: string): Promise<unknown> => this.#call(() => this.#store.get(KEY_PREFIX + name));
      const [shared, own] = await Promise.all([get(origin), get(ownName)]);
      const file = await this.#guarded(() => this.#open(origin, shared));
      const told = await this.#guarded(() => this.#open(ownName, own));
      // Release 0.1.0 kept every answer under the shared key, without saying who was given it.
      return { file: file && fileOf(file), told };
    });
  }

  /** `stored` is what `read` gave before. */
  async write(origin: string, entry: Entry, stored: Stored | undefined): Promise<void> {
    await this.#guarded(async () => {
      const file = fileOf(entry);
      // A store that has lost its data gets the last good copy back.
      if (file && (file === entry || (stored && !stored.file))) await this.#set(origin, file);
      if (file !== entry) await this.#set(await this.#ownName(origin), entry);
    });
  }

  async #ownName(origin: string): Promise<string> {
    this.#crawlerId ??= digest(this.#settings.userAgent);
    return `${origin}#${(await this.#crawlerId).replace(/\W/g, "").slice(0, 16)}`;
  }

  async #open(name: string, value: unknown): Promise<Entry | undefined> {
    if (value === undefined || value === null) return undefined;
    const {
      format,
      checksum: stated,
      ...entry
    } = Object(value) as Entry & Record<"format" | "checksum", unknown>;
    if (format !== FORMAT || stated !== (await checksum(name, entry)))
      refuse("invalid-input", "store entry, damaged or of an unknown format, for", name, "a fresh copy");
    // Another client may have read less of the file than this one would, or have a clock that runs ahead.
    const isWhole = (entry.copy?.cutAt ?? Infinity) >= this.#settings.maxBytes;
    return isWhole && entry.expiresAt <= Date.now() + DAY + MINUTE ? entry : undefined;
  }

  async #set(name: string, entry: Entry): Promise<void> {
    const value = { format: FORMAT, checksum: await checksum(name, entry), ...entry };
    // An entry outlives its expiry: as the last good copy, and to count failures.
    const keptUntil = Math.max(entry.copy ? entry.confirmedAt + MAX_COPY_AGE : 0, entry.expiresAt + DAY);
    const ttl = Math.max(keptUntil - Date.now(), MINUTE);
    const result = await this.#call(() => this.#store.set(KEY_PREFIX + name, value, ttl));
    if (result === false) throw new Error(`The store did not keep the entry for ${name}.`);
  }

  #call(call: () => unknown): Promise<unknown> {
    const { storeTimeoutMs, signal } = this.#settings;
    return this.#calls.run(async () => {
      if (performance.now() < this.#restsUntil)
        throw new Error(
          `The store was passed over, since its last calls took more than ${storeTimeoutMs} ms.`,
        );
      const deadline = new Deadline(storeTimeoutMs, signal);
      try {
        return await deadline.wait(() => Promise.resolve().then(call));
      } finally {
        this.#timeouts = deadline.expired ? this.#timeouts + 1 : 0;
        if (this.#timeouts >= TIMEOUTS_BEFORE_REST)
          this.#restsUntil = performance.now() + storeTimeoutMs * REST_IN_TIMEOUTS;
      }
    });
  }

  async #guarded<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!this.#settings.signal?.aborted) notify(this.#settings.onError, error);
      return undefined;
    }
  }
}
