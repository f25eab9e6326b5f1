/* Entries in a store that other processes, and other releases, also write. No failure here fails a check. */
import { refuse } from "../errors.js";
import { withDeadline } from "./deadline.js";
import { DAY, type Entry, MAX_COPY_AGE } from "./entry.js";
import type { ClientSettings } from "./options.js";

const FORMAT = 1;
const KEY_PREFIX = "robotstxt-kit:";

/** Covers every field and the origin, so that a cut, altered or misfiled entry cannot give a verdict. */
async function checksum(origin: string, entry: Entry): Promise<string> {
  const { status, httpStatus, problem, confirmedAt, fetchedAt, expiresAt, failures, copy } = entry;
  const file = copy && [copy.source, copy.url, copy.etag, copy.lastModified, copy.cacheControl, copy.cutAt];
  const fields = JSON.stringify([
    origin,
    status,
    httpStatus,
    problem,
    confirmedAt,
    fetchedAt,
    expiresAt,
    failures,
    file,
  ]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(fields));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function guarded<Value>(
  settings: ClientSettings,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    // A callback that throws or rejects must not fail the check either.
    Promise.resolve(error)
      .then(settings.onError)
      .catch(() => undefined);
    return undefined;
  }
}

function ask({ storeTimeoutMs }: ClientSettings, call: () => unknown): Promise<unknown> {
  return withDeadline(storeTimeoutMs, undefined, () => Promise.resolve().then(call));
}

export function readStored(origin: string, settings: ClientSettings): Promise<Entry | undefined> {
  return guarded(settings, async () => {
    const stored = await ask(settings, () => settings.store?.get(KEY_PREFIX + origin));
    if (stored === undefined || stored === null) return undefined;
    const entry = Object(stored) as Entry & { format?: unknown; checksum?: unknown };
    if (entry.format !== FORMAT || entry.checksum !== (await checksum(origin, entry))) {
      refuse("invalid-input", "store entry, damaged or of an unknown format, for", origin, "a fresh copy");
    }
    // Another client may have read less of the file than this one would, or have a clock that runs ahead.
    const usable =
      (entry.copy?.cutAt ?? Infinity) >= settings.maxBytes && entry.expiresAt <= Date.now() + DAY + 60_000;
    return usable ? entry : undefined;
  });
}

export async function writeStored(origin: string, entry: Entry, settings: ClientSettings): Promise<void> {
  await guarded(settings, async () => {
    const value = { format: FORMAT, checksum: await checksum(origin, entry), ...entry };
    // An entry outlives its expiry: as the last good copy, and to count failures.
    const ttl =
      Math.max(entry.copy ? entry.confirmedAt + MAX_COPY_AGE : 0, entry.expiresAt + DAY) - entry.fetchedAt;
    const result = await ask(settings, () => settings.store?.set(KEY_PREFIX + origin, value, ttl));
    if (result === false) throw new Error(`The store did not keep the entry for ${origin}.`);
  });
}
