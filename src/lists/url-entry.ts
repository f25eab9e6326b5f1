/* What one entry of a URL list can look like. */
import { leadingHost } from "../syntax/host-name.js";

const ABSOLUTE_OR_PATH = /^(?:\/|(?:https?|ftp):\/\/)/i;
const QUOTED = /^(?:"([^"]*(?:""[^"]*){0,20000})"|'(.*)'|<(.*)>|`(.*)`|[\u201c\u2018](.*)[\u201d\u2019])$/s;

/** A scheme, `www.`, a host with a path, or a word that starts like a path, anywhere in a text. */
const SOME_URL = /:\/\/|\bwww\.|\.\p{L}{2,24}(?::\d{1,5})?\/|(?:^|[\s,;|:="'(<[`\u201c\u2018])\/(?!\s)/iu;

/** The entry without outer blanks and quotes. */
export function unwrap(entry: string): string {
  const trimmed = entry.trim();
  const found = QUOTED.exec(trimmed);
  return found ? (found[1]?.replaceAll('""', '"') ?? found.slice(2).join("")).trim() : trimmed;
}

export function looksLikeUrl(entry: string): boolean {
  return ABSOLUTE_OR_PATH.test(entry) || leadingHost(entry) !== undefined;
}

export function isUrlCell(cell: string | undefined): boolean {
  return looksLikeUrl(unwrap(cell ?? ""));
}

export function mentionsUrl(text: string): boolean {
  return SOME_URL.test(text);
}

/** Whether skipping a text could lose a URL, or a path that lacks its slash, such as `blog/post` or `about.html`. */
export function holdsUrl(text: string): boolean {
  return mentionsUrl(text) || (!/\s/.test(text) && /\p{L}[/.][\p{L}\d]/u.test(text));
}

/** The URL that an entry stands for. What is no URL stays as it is, to be reported when it is checked. */
export function toUrl(entry: string): string {
  if (ABSOLUTE_OR_PATH.test(entry)) return entry.trimEnd();
  const bare = unwrap(entry);
  return leadingHost(bare) ? `https://${bare}` : bare;
}

/** How surely a header names the column of URLs: 2 for the usual names, 1 for a likely one, else 0. */
export function headerScore(name: string): number {
  if (/^(?:urls?|uri|address|loc)$/i.test(name)) return 2;
  return /^(?:(?:top|landing|full|page)[ _-]?)?(?:pages?|paths?|links?|urls?|addresses)$/i.test(name) ? 1 : 0;
}
