import type { DialectTraits } from "../syntax/dialect.js";
import { GAP, toUrl } from "./general-paths.js";

/** Ways to fill a general path: the readable ones first, then ones ever less likely to occur in a pattern. */
function* fillings(path: string): Generator<[shape: string, filler: string]> {
  yield [path.endsWith(GAP) ? path.slice(0, -1) : path, "page"];
  for (const filler of ["page", "", ...Array.from("xzq0_~-!,;@|")]) yield [path, filler];
  for (let byte = 255; byte > 127; byte--) yield [path, `%${byte.toString(16).toUpperCase()}`];
}

/** The most readable URL path that is an instance of a general path and passes `check`. */
export function findExample(
  path: string,
  traits: DialectTraits,
  check: (url: string) => boolean,
): string | undefined {
  for (const [shape, filler] of fillings(path)) {
    const url = toUrl(shape, filler, traits);
    if (url !== undefined && check(url)) return url;
  }
  return undefined;
}
