import { type Directive, DIRECTIVES } from "../syntax/directives.js";
import { detached } from "../syntax/detached.js";
import { isAbsoluteUrl, readDelay, startsLikePath } from "../syntax/values.js";
import { editDistance } from "./spelling.js";

/** Each directive as people write it. */
export const SPELLINGS: Readonly<Record<Directive, string>> = {
  disallow: "Disallow",
  "user-agent": "User-agent",
  allow: "Allow",
  sitemap: "Sitemap",
  "crawl-delay": "Crawl-delay",
  "content-signal": "Content-Signal",
  "content-usage": "Content-Usage",
};

/** Whether the text after a name is surely its value, and not the rest of a sentence that lacks a `#`. */
export function isValueFor(directive: Directive, value: string): boolean {
  if (directive === "allow" || directive === "disallow")
    return !/\s/.test(value) && (startsLikePath(value) || value.includes("/"));
  if (directive === "user-agent") return /^(?:\*|[\w./-]+)$/.test(value);
  if (directive === "sitemap") return isAbsoluteUrl(value);
  return directive === "crawl-delay" ? readDelay(value) !== undefined : value.includes("=");
}

/** A name, which may be two words, and what stands where its colon should. */
export const LINE_START = /^([a-z][a-z_-]*(?: (?:agent|delay|map|signal|usage)s?\b)?)([ \t]*[:;=\uff1a]?)/i;

/** The directive that a line surely means to start with, however it is spelt. */
export function intendedDirective(content: string): Directive | undefined {
  const nearest = nearestDirective(LINE_START.exec(content)?.[1] ?? "");
  return nearest?.certain ? nearest.directive : undefined;
}

export interface Nearest {
  readonly directive: Directive;
  /** No other meaning is plausible. */
  readonly certain: boolean;
}

function findNearest(name: string): Nearest | undefined {
  const letters = name.toLowerCase().replace(/[\s_-]/g, "");
  let nearest: Directive | undefined;
  let least = 4;
  for (const directive of DIRECTIVES) {
    const known = directive.replace("-", "");
    const distance =
      Math.abs(known.length - letters.length) < least ? editDistance(letters, known, least) : least;
    if (distance < least && distance <= known.length / 2) [nearest, least] = [directive, distance];
  }
  if (!nearest) return undefined;
  // "Dallow" and "Unallow" lie between two opposites, so a rule's name must at least start right.
  const startsRight = !nearest.endsWith("allow") || letters[0] === nearest[0] || letters === nearest.slice(1);
  return {
    directive: nearest,
    certain: startsRight && (least <= (nearest.length < 7 ? 1 : 2) || letters === "allowed"),
  };
}

/** A file with thousands of typos repeats a few, so the last answers are kept. */
const MAX_REMEMBERED = 64;
const nearestByName = new Map<string, Nearest | undefined>();

/** The directive that a name most resembles, if it resembles any. */
export function nearestDirective(name: string): Nearest | undefined {
  if (name.length > 40) return undefined;
  if (!nearestByName.has(name)) {
    if (nearestByName.size === MAX_REMEMBERED) nearestByName.clear();
    nearestByName.set(detached(name), findNearest(name));
  }
  return nearestByName.get(name);
}
