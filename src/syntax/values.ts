import { codeAt, lengthOf, SLASH, STAR } from "./hot-string.js";

/** Whether a pattern can match anything: every path starts with a slash. */
export function startsLikePath(value: string): boolean {
  const first = lengthOf(value) && codeAt(value, 0);
  return first === SLASH || first === STAR;
}

/** Whether a Sitemap value has a scheme and a host. */
export function isAbsoluteUrl(value: string): boolean {
  return /^(https?|ftp):\/\/[^\s/?]/i.test(value);
}

/** A Crawl-delay value in seconds, or `undefined` if it is no plain decimal number. */
export function readDelay(value: string): number | undefined {
  return /^(?=\.?\d)\d{0,99}(\.\d*)?$/.test(value) ? +value : undefined;
}
