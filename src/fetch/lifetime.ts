/* How long an answer holds, by its headers (RFC 9111, 4.2) and within the bounds of RFC 9309, 2.4. */

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const FIRST_RETRY = 5 * SECOND;

function within(ms: number, least: number, most: number): number {
  return Math.min(Math.max(ms, least), most);
}

/** `NaN` for what is no date. `Date.parse` alone takes `0` for a year, and the asctime form for local time. */
function readDate(value: string | null): number {
  if (!value || !/\d:\d\d:\d\d/.test(value)) return NaN;
  return Date.parse(/:\d\d(\s+\d{4})?$/.test(value) && value.includes(" ") ? `${value} GMT` : value);
}

function statedLifetime(headers: Headers, cacheControl: string, now: number): number {
  if (/(?:^|[\s,])no-(?:store|cache)\s*(?:,|$)/i.test(cacheControl)) return 0;
  const age = Number(/^\d{1,12}$/.exec(headers.get("age") ?? "")?.[0] ?? 0) * SECOND;
  const maxAge = /(?:^|[\s,])max-age="?(-?\d+)/i.exec(cacheControl)?.[1];
  if (maxAge !== undefined) return Number(maxAge) * SECOND - age;
  if (!headers.get("expires")) return DAY;
  // A copy is as old as the larger of the two clocks says, and an unreadable Expires lies in the past.
  const servedAt = Math.max((readDate(headers.get("date")) || now) + age, now);
  return readDate(headers.get("expires")) - servedAt || 0;
}

/** A 304 that names no Cache-Control keeps that of the copy, which is `inherited`. */
export function lifetime(headers: Headers, inherited?: string | null): number {
  const cacheControl = headers.get("cache-control") ?? inherited ?? "";
  return within(statedLifetime(headers, cacheControl, Date.now()), MINUTE, DAY);
}

/** The wait that Retry-After asks for, if it can be read. */
export function retryAfter(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const asked = /^\d+(\.\d+)?$/.test(value) ? Number(value) * SECOND : readDate(value) - Date.now();
  return Number.isNaN(asked) ? undefined : within(asked, SECOND, DAY);
}

export function backOff(failures: number): number {
  return Math.min(FIRST_RETRY * 2 ** (failures - 1), HOUR);
}
