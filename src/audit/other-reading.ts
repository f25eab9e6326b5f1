import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS, type Reading } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import type { SiteAccess } from "./access.js";

/** An escape, a character that a client may send as one, an index page, or a `:` or `/` in a query. */
const DISPUTED = /[^\w/.*$?=&+,;:@!~()[\]-]|\/index\.htm|^[^?]*\?.*[:/]/;

/** Whether the rules are sure to match the same URLs in both readings, as most do. */
export function matchAlike(rules: readonly Rule[]): boolean {
  return !rules.some(({ pattern }) => DISPUTED.test(pattern));
}

/** Google's parser cuts a name such as MJ12bot short, so a crawler of that name cannot be one that reads as it does. */
function canRead(token: string, reading: Reading): boolean {
  return DIALECTS[reading].agentNames.some((form) => form.exec(token)?.[0] === token);
}

/** The reading that a crawler did not get, unless that could not even find the crawler's own group. */
export function otherReadingOf({ dialect, kind, token }: SelectedGroup): Reading | undefined {
  const reading = dialect === "google" ? "rfc9309" : "google";
  return kind === "own" && !canRead(token, reading) ? undefined : reading;
}

/** Says what `reading` makes of a site, if that is not what the crawler's own reading does. */
export function describeOtherReading(
  own: SiteAccess,
  other: SiteAccess,
  reading: Reading,
): string | undefined {
  const accessDiffers = own.complete && other.complete && own.access !== other.access;
  if (!accessDiffers && own.homeOpen === other.homeOpen) return undefined;

  const home = `the home page is ${other.homeOpen ? "open" : "closed"}`;
  let result = accessDiffers ? `the site is ${other.access.replace("-", " ")}` : home;
  if (accessDiffers && other.access === "partly-closed" && own.homeOpen !== other.homeOpen)
    result += ` and ${home}`;

  const opensMore = own.access === "closed" || other.access === "open" || (other.homeOpen && !own.homeOpen);
  const cause = opensMore ? other.allowedBy : (other.homeBlockedBy ?? other.blockedBy);
  const reader = reading === "google" ? "as Google reads it" : "by the standard (RFC 9309)";
  return `If the file is read ${reader}, ${result}${cause ? ` (line ${cause.line})` : ""}`;
}
