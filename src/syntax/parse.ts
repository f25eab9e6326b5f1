import { checkKeys, refuse, RobotsError } from "../errors.js";
import { DEFAULT_MAX_BYTES } from "../limits.js";
import { withinBytes } from "./byte-limit.js";
import type { Dialect } from "./dialect.js";
import { readSource } from "./read-source.js";
import { isReading, type Robots } from "./robots.js";

/** Options for {@link parse}. */
export interface ParseOptions {
  /** The default, `"auto"`, gives Google's crawlers Google's reading and all others that of RFC 9309. */
  readonly dialect?: Dialect | undefined;
  /** The largest input accepted, in bytes of UTF-8. The default is 8 MiB. */
  readonly maxBytes?: number | undefined;
}

// The mark stays in the source, because Google's size limit counts it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Reads a robots.txt. No content makes it throw: an unreadable line is skipped and the rest still counts.
 *
 * @throws {@link RobotsError} for input over `maxBytes`, input of another type, or a bad option.
 * @example
 * ```js
 * import { parse } from "robotstxt-kit";
 *
 * const robots = parse("User-agent: *\nDisallow: /cart");
 * console.log(robots.groups[0].rules[0]); // => { type: 'disallow', pattern: '/cart', line: 2 }
 * ```
 */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Robots {
  checkKeys(options, ["dialect", "maxBytes"], "options");
  const { dialect = "auto", maxBytes = DEFAULT_MAX_BYTES } = options;
  if (dialect !== "auto" && !isReading(dialect))
    refuse("invalid-option", "dialect", dialect, "auto, rfc9309 or google");
  if (typeof maxBytes !== "number" || !(maxBytes >= 0))
    refuse("invalid-option", "maxBytes", maxBytes, "0 or more");

  return readSource(sourceOf(input, maxBytes), dialect);
}

/** The input as text, once its type and size are checked. */
export function sourceOf(input: string | Uint8Array, maxBytes: number): string {
  const isText = typeof input === "string";
  // `instanceof` would refuse a Buffer from another realm, as under Jest.
  if (!isText && !ArrayBuffer.isView(input))
    refuse("invalid-input", "input", input, "a string or Uint8Array");
  if (isText ? withinBytes(input, maxBytes) !== input : input.byteLength > maxBytes) {
    throw new RobotsError("input-too-large", `The input is over ${maxBytes} bytes: use a larger maxBytes.`);
  }
  return isText ? input : decoder.decode(input);
}
