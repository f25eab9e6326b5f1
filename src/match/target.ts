import type { DialectTraits } from "../syntax/dialect.js";
import { type Contest, startContest } from "./matcher.js";
import { foldQuery, normalPath } from "./normal-form.js";
import { plainPath, requestPath } from "./request-path.js";

/** The path and query that a client requests for a URL, and the contest for them, unless they are exempt. */
export function targetOf(url: string | URL, traits: DialectTraits): { path: string; contest?: Contest } {
  const href = url instanceof URL ? url.href : url;
  const plain = plainPath(href);
  const path = plain ?? requestPath(href);
  const normal = plain ?? normalPath(path, traits);
  if (normal === traits.exempt) return { path };
  return { path, contest: startContest(normal, plain ?? foldQuery(normal, traits)) };
}
