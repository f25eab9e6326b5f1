import { editDistance } from "./spelling.js";
import { type Directive, DIRECTIVES } from "../syntax/directives.js";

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

const USE_META = "Use a robots meta tag or an X-Robots-Tag header instead.";
const USE_STATUS = "To slow crawlers down, answer 429 or 503.";

/** What to say of a directive that only some crawler has ever read, or `undefined` for any other name. */
export function vendorAdvice(name: string): string | undefined {
  switch (name) {
    case "host":
      return "It was Yandex's, which is reported to have dropped it in 2018. Redirect to the main host instead.";
    case "clean-param":
      return "It is Yandex's. For other crawlers, use canonical links.";
    case "noindex":
      return `Google stopped obeying it on 2019-09-01, so these pages can be indexed. ${USE_META}`;
    case "nofollow":
    case "noarchive":
    case "nosnippet":
      return USE_META;
    case "request-rate":
    case "visit-time":
    case "revisit-after":
    case "hit-rate":
      return USE_STATUS;
    default:
      return /^(?:acap-.+|domain|robot-version|comment)$/.test(name) ? "It can be removed." : undefined;
  }
}

export interface Nearest {
  readonly directive: Directive;
  /** No other meaning is plausible. */
  readonly certain: boolean;
}

/** The directive that a name most resembles, if it resembles any. */
export function nearestDirective(name: string): Nearest | undefined {
  const letters = name.length > 40 ? "" : name.toLowerCase().replace(/[\s_-]/g, "");
  let nearest: Directive | undefined;
  let least = 4;
  for (const directive of DIRECTIVES) {
    const known = directive.replace("-", "");
    const distance = Math.abs(known.length - letters.length) < least ? editDistance(letters, known) : least;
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
