/* What is known about one origin, and for how long it holds (RFC 9309, 2.3.1.4 and 2.4). */
import type { Answer, Copy, FetchStatus } from "./request.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MAX_COPY_AGE = 30 * DAY;

/** JSON-safe, since it is also what a store holds. Times are milliseconds since 1970. */
export interface Entry {
  readonly status: FetchStatus;
  readonly httpStatus: number | null;
  readonly problem: string | null;
  /** The file in force. During an outage it is the last good one. */
  readonly copy: Copy | null;
  /** When the server last vouched for the copy. */
  readonly confirmedAt: number;
  readonly fetchedAt: number;
  readonly expiresAt: number;
  /** How many requests in a row found the origin unreachable. */
  readonly failures: number;
}

function lifetime({ copy, headers }: Answer): number {
  const cacheControl = copy?.cacheControl ?? headers?.get("cache-control") ?? "";
  if (/(?:^|[\s,])no-(?:store|cache)\s*(?:,|$)/i.test(cacheControl)) return MINUTE;
  const maxAge = /(?:^|[\s,])max-age="?(\d+)/i.exec(cacheControl)?.[1];
  if (maxAge === undefined) return DAY;
  const age = /^\d{1,12}$/.exec(headers?.get("age") ?? "")?.[0] ?? 0;
  return Math.min(Math.max((Number(maxAge) - Number(age)) * 1000, MINUTE), DAY);
}

/** A minute, doubling up to an hour, or longer if Retry-After asks for it. */
function retryDelay({ headers }: Answer, failures: number, now: number): number {
  const retryAfter = headers?.get("retry-after") ?? "";
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return Math.min(Math.max(Math.min(MINUTE * 2 ** (failures - 1), HOUR), asked || 0), DAY);
}

export function entryAfter(answer: Answer, previous: Entry | undefined, now: number): Entry {
  const facts = {
    status: answer.status,
    httpStatus: answer.httpStatus ?? null,
    problem: answer.problem ?? null,
    fetchedAt: now,
  };
  if (answer.status !== "unreachable") {
    return {
      ...facts,
      copy: answer.copy ?? null,
      confirmedAt: now,
      expiresAt: now + lifetime(answer),
      failures: 0,
    };
  }
  const failures = (previous?.failures ?? 0) + 1;
  const retryAt = now + retryDelay(answer, failures, now);
  if (!previous?.copy || now >= previous.confirmedAt + MAX_COPY_AGE)
    return { ...facts, copy: null, confirmedAt: 0, expiresAt: retryAt, failures };
  const { copy, confirmedAt } = previous;
  return { ...facts, copy, confirmedAt, expiresAt: Math.min(retryAt, confirmedAt + MAX_COPY_AGE), failures };
}
