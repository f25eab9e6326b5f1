/* What is known about one origin, and for how long it holds (RFC 9309, 2.3.1.4 and 2.4). */
import { backOff, DAY } from "./lifetime.js";
import type { Answer, Copy, FetchStatus } from "./request.js";

export const MAX_COPY_AGE = 30 * DAY;

/** JSON-safe, since it is also what a store holds. Times are milliseconds since 1970. */
export interface Entry {
  readonly status: FetchStatus;
  readonly httpStatus: number | null;
  readonly problem: string | null;
  /** The file in force. During an outage it is the last good one. */
  readonly copy: Copy | null;
  /** When the server last vouched for the copy, or said that there is no file. */
  readonly confirmedAt: number;
  readonly fetchedAt: number;
  readonly expiresAt: number;
  /** How many requests in a row found the origin unreachable. */
  readonly failures: number;
}

/** An outage with the copy of another entry, if that is young enough. */
function withCopyOf(outage: Entry, { copy, confirmedAt }: Entry, now: number): Entry {
  const tooOldAt = confirmedAt + MAX_COPY_AGE;
  if (!copy || now >= tooOldAt) return { ...outage, copy: null, confirmedAt };
  return { ...outage, copy, confirmedAt, expiresAt: Math.min(outage.expiresAt, tooOldAt) };
}

export function entryAfter(answer: Answer, previous: Entry | undefined, now: number): Entry {
  const isOutage = answer.status === "unreachable";
  const failures = isOutage ? (previous?.failures ?? 0) + (answer.blame === "resources" ? 0 : 1) : 0;
  const entry = {
    status: answer.status,
    httpStatus: answer.httpStatus ?? null,
    problem: answer.problem ?? null,
    copy: answer.copy ?? null,
    confirmedAt: isOutage ? 0 : now,
    fetchedAt: now,
    expiresAt: now + Math.ceil(answer.holdsFor ?? backOff(failures)),
    failures,
  };
  return isOutage && previous ? withCopyOf(entry, previous, now) : entry;
}

/** The latest of several entries, or the first among equals. An outage gets the best copy that any of them has. */
export function latestOf(candidates: readonly (Entry | undefined)[], now: number): Entry | undefined {
  const entries = candidates.filter((entry) => entry !== undefined);
  const [latest] = entries.toSorted((a, b) => b.fetchedAt - a.fetchedAt);
  const [confirmed] = entries.toSorted((a, b) => b.confirmedAt - a.confirmedAt);
  return latest?.status === "unreachable" && confirmed ? withCopyOf(latest, confirmed, now) : latest;
}

/** The part of an entry that holds for every crawler: the file. That of an outage has expired. */
export function fileOf(entry: Entry): Entry | undefined {
  if (entry.status === "found") return entry;
  const { copy, confirmedAt } = entry;
  if (!copy) return undefined;
  const times = { confirmedAt, fetchedAt: confirmedAt, expiresAt: confirmedAt };
  return { status: "found", httpStatus: 200, problem: null, copy, ...times, failures: 0 };
}
