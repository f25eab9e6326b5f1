/*
 * Turns questions about all URLs into questions about a few.
 *
 * A general path has a gap, a character that no pattern holds, wherever a pattern allows anything:
 *
 *   /shop/*.pdf$            /shop/·.pdf
 *   /a*b  with  /*c         /a·b·c·   /a·c·b·   and those where the pieces overlap
 *
 * Another pattern can match a gap only with a star, so if it matches a general path it matches every URL that
 * the path stands for. Every URL that a pattern matches is an instance of one of its general paths.
 */
import { RobotsError } from "../errors.js";
import { LITERAL_DOLLAR, LITERAL_STAR, normalPath } from "../match/normal-form.js";
import { isPlainPath, requestPath } from "../match/request-path.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Work } from "./work.js";

export const GAP = "\xb7";

/** Text that `URL` rewrites in a path and leaves alone in a query. */
const QUERY_ONLY = /\/\.|\/%2E|[\\`{}^]/;

/** The general paths of a normal pattern as it is written: one, or two for a leading star. */
export function plainPaths(pattern: string): string[] {
  const end = pattern.endsWith("$") ? "" : "*";
  const whole = end ? pattern : pattern.slice(0, -1);
  const open = whole.includes("*") ? (whole + end).replace(/\*+/g, GAP) : whole + (end && GAP);
  // A leading star either takes the first slash, or is empty.
  return open.startsWith("/") ? [open] : open[1] === "/" ? [`/${open}`, open.slice(1)] : [`/${open}`];
}

/** Whether the pattern takes `:` and `/` in a query to equal their escapes. */
export function foldsQuery(pattern: string, traits: DialectTraits): boolean {
  return traits.decodes && pattern.includes("?");
}

/** All general paths of a normal pattern, the plain ones first. Some may be impossible to request. */
export function* generalPaths(pattern: string, traits: DialectTraits, work: Work): Generator<string> {
  const plain = plainPaths(pattern);
  work.spend(pattern.length + 30);
  yield* plain;
  const folds = foldsQuery(pattern, traits);
  if (!folds && !QUERY_ONLY.test(pattern)) return;
  for (const start of plain) {
    for (const path of withEarlierQuery(start, folds)) {
      for (const spelt of folds ? spellings(path) : [path]) {
        work.spend(spelt.length * 4 + 100);
        if (spelt !== start) yield spelt;
      }
    }
  }
}

/** The path itself, and the path with its query starting inside each gap where that changes what follows. */
function* withEarlierQuery(path: string, folds: boolean): Generator<string> {
  yield path;
  const beforeQuery = path.split("?", 1)[0] ?? "";
  // An escape that a folding pattern has before its own `?` cannot be met in a query, where it is folded away.
  const first = folds ? Math.max(beforeQuery.lastIndexOf("%2F"), beforeQuery.lastIndexOf("%3A")) : 0;
  const last = /^.*[/:\\`{}^]/s.exec(beforeQuery)?.[0].length ?? 0;
  for (let gap = path.indexOf(GAP, first); gap >= 0 && gap < last; gap = path.indexOf(GAP, gap + 1)) {
    yield `${path.slice(0, gap + 1)}?${path.slice(gap)}`;
  }
}

/** Every way to write the `:` and `/` of a query, which only patterns without a `?` tell apart. */
function* spellings(path: string): Generator<string> {
  const query = path.indexOf("?");
  const tail = path.slice(query);
  const count = 2 ** (tail.split(/[:/]/).length - 1);
  for (let choice = 0; choice < count; choice++) {
    let bit = 0.5;
    const spell = (plain: string): string =>
      Math.floor(choice / (bit *= 2)) % 2 ? encodeURIComponent(plain) : plain;
    yield path.slice(0, query) + tail.replace(/[:/]/g, spell);
  }
}

/** The general paths of the URLs that are instances of both `a` and `b`: their pieces in every order and overlap. */
export function* overlaps(a: string, b: string, work: Work): Generator<string> {
  const pending: [number, number, string][] = [[0, 0, ""]];
  for (let state; (state = pending.pop());) {
    const [i, j, path] = state;
    const x = a[i];
    const y = b[j];
    work.spend(10);
    if (x === undefined && y === undefined) {
      yield path;
    } else if (x === GAP && y === GAP) {
      // The next literal comes from `b` inside the gap of `a`, or else `a` leaves its gap.
      if (j + 1 < b.length) pending.push([i, j + 2, path + GAP + b.charAt(j + 1)]);
      pending.push([i + 1, j, path + GAP]);
    } else if (x === GAP) {
      pending.push([i + 1, j, path]);
      if (y) pending.push([i, j + 1, path + y]);
    } else if (y === GAP) {
      pending.push([i, j + 1, path]);
      if (x) pending.push([i + 1, j, path + x]);
    } else if (x === y) {
      pending.push([i + 1, j + 1, path + (x ?? "")]);
    }
  }
}

/** Writes a general path as a URL path, with `filler` in its gaps. `undefined` if a client would send another. */
export function toUrl(path: string, filler: string, traits: DialectTraits): string | undefined {
  const normal = path.replaceAll(GAP, filler);
  if (normal === traits.exempt) return undefined;
  if (isPlainPath(normal)) return normal;
  const written = normal.replaceAll(LITERAL_STAR, "*").replaceAll(LITERAL_DOLLAR, "$");
  try {
    const url = requestPath(traits.decodes ? written.replaceAll("\\", "%5C") : written);
    return normalPath(url, traits) === normal ? url : undefined;
  } catch (error) {
    if (error instanceof RobotsError) return undefined;
    throw error;
  }
}

/** Whether the path stands for some URL that rules govern. `/a/../b` and `/robots.txt` do not. */
export function isRequestable(path: string, traits: DialectTraits): boolean {
  return toUrl(path, "x", traits) !== undefined;
}
