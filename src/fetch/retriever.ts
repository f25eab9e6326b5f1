/* How a client renews what it knows of an origin: from the store if that will do, and else from the site. */
import { ROBOTS_PATH } from "../syntax/dialect.js";
import { type Entry, entryAfter, latestOf } from "./entry.js";
import { SECOND } from "./lifetime.js";
import { notify } from "./notify.js";
import type { ClientSettings } from "./options.js";
import { type Answer, request } from "./request.js";
import { SharedStore } from "./shared-store.js";
import { Slots } from "./slots.js";

/**
 * The platform keeps a connection open for some seconds after its answer, so a bound on requests does not bound
 * descriptors. Only this many in each period may stay open for the crawler's next request.
 */
const MAX_LEFT_OPEN = 128;
const OPEN_PERIOD = 5 * SECOND;

export interface Renewal {
  readonly origin: string;
  /** What this client knew before. */
  readonly own: Entry | undefined;
  /** Whether the site is asked even if the store has a fresh entry. */
  readonly mustFetch: boolean;
  /** Whether the origin was forgotten since this began. */
  readonly isOutdated: () => boolean;
}

export class Retriever {
  readonly #settings: ClientSettings;
  readonly #requests: Slots;
  readonly #store: SharedStore | undefined;
  #periodEndsAt: number = 0;
  #requestsInPeriod: number = 0;

  constructor(settings: ClientSettings) {
    this.#settings = settings;
    this.#requests = new Slots(settings.maxConcurrent);
    this.#store = settings.store && new SharedStore(settings.store, settings);
  }

  async renew({ origin, own, mustFetch, isOutdated }: Renewal): Promise<Entry> {
    let stored = await this.#store?.read(origin);
    let known = latestOf([stored?.told, stored?.file, own], Date.now());
    if (known && known.expiresAt > Date.now() && !mustFetch) return known;

    const answer = await this.#requests.run(() => this.#ask(origin, known));
    if (answer.status === "unreachable" && !known?.copy && !stored) {
      // The store has failed once, and may hold the copy that keeps this site open.
      stored = await this.#store?.read(origin);
      known = latestOf([stored?.told, stored?.file, own], Date.now());
    }
    const entry = entryAfter(answer, known, Date.now());
    const isAboutSite = (answer.blame ?? "site") === "site";
    if (isAboutSite && !isOutdated()) await this.#store?.write(origin, entry, stored);
    return entry;
  }

  async #ask(origin: string, known: Entry | undefined): Promise<Answer> {
    const start = performance.now();
    if (start >= this.#periodEndsAt) {
      this.#periodEndsAt = start + OPEN_PERIOD;
      this.#requestsInPeriod = 0;
    }
    const close = ++this.#requestsInPeriod > MAX_LEFT_OPEN;
    const question = { url: new URL(ROBOTS_PATH, origin), previous: known?.copy ?? undefined, close };
    const answer = await request(question, this.#settings);
    const { status, httpStatus, problem, bytes = 0 } = answer;
    const { onFetch, onError } = this.#settings;
    notify(
      onFetch,
      { origin, status, httpStatus, problem, durationMs: performance.now() - start, bytes },
      onError,
    );
    return answer;
  }
}
