import { type DialectTraits, ROBOTS_PATH } from "../syntax/dialect.js";
import { lengthOf } from "../syntax/hot-string.js";
import { type Contest, startContest } from "./matcher.js";
import { foldQuery, normalRequest } from "./normal-form.js";
import { pathOf, readRequest, refuseUrl, settledLength } from "./request-path.js";

/** How much of a path some rules can tell apart. */
export interface Reach {
  /** No rule looks past this many characters. */
  readonly depth: number;
  /** Whether folding the query can make a difference to a rule. */
  readonly folds: boolean;
}

/** The contest for a URL. With a `reach`, it normalises no more of the path than the rules can see. */
export function contestFor(url: string | URL, traits: DialectTraits, reach?: Reach): Contest {
  if (typeof url !== "string") return contestFor(hrefOf(url), traits, reach);
  const settled = settledLength(url);
  if (settled !== lengthOf(url)) return unsettledContest(url, settled, traits, reach);
  return startContest(pathOf(url));
}

function hrefOf(url: URL): string {
  return url instanceof URL ? url.href : refuseUrl(url);
}

function unsettledContest(url: string, settledInUrl: number, traits: DialectTraits, reach?: Reach): Contest {
  const { path, settled } = readRequest(url, settledInUrl);
  const isOutOfReach = reach && settled > Math.max(reach.depth, ROBOTS_PATH.length);
  if (settled === lengthOf(path) || isOutOfReach) return startContest(path);
  const normal = normalRequest(path, settled, traits);
  return startContest(normal, reach?.folds === false ? undefined : foldQuery(normal, traits), path);
}

/** Whether the path is allowed whatever the rules say. */
export function isExempt({ path }: Contest, traits: DialectTraits): boolean {
  return lengthOf(path.chars) === ROBOTS_PATH.length && path.chars === traits.exempt;
}
