import { checkKeys, refuse, RobotsError } from "../errors.js";
import { DEFAULT_MAX_BYTES } from "../limits.js";
import { withinBytes } from "./byte-limit.js";
import { type Dialect, DIALECTS } from "./dialect.js";
import { PlainRule } from "./plain-rule.js";
import type { Agent, Extension, Group, Robots, Rule, Sitemap } from "./robots.js";
import { scan } from "./scanner.js";
import { isAbsoluteUrl, startsLikePath } from "./values.js";

/** Options for {@link parse}. */
export interface ParseOptions {
  /** How to read the file. The default is `"rfc9309"`. */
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
  const { dialect = "rfc9309", maxBytes = DEFAULT_MAX_BYTES } = options;
  if (!Object.hasOwn(DIALECTS, dialect)) refuse("invalid-option", "dialect", dialect, "rfc9309 or google");
  if (typeof maxBytes !== "number" || !(maxBytes >= 0))
    refuse("invalid-option", "maxBytes", maxBytes, "0 or more");

  const isText = typeof input === "string";
  // `instanceof` would refuse a Buffer from another realm, as under Jest.
  if (!isText && !ArrayBuffer.isView(input))
    refuse("invalid-input", "input", input, "a string or Uint8Array");
  if (isText ? withinBytes(input, maxBytes) !== input : input.byteLength > maxBytes) {
    throw new RobotsError("input-too-large", `The input is over ${maxBytes} bytes: use a larger maxBytes.`);
  }
  return readSource(isText ? input : decoder.decode(input), dialect);
}

const NONE: readonly never[] = [];

function readSource(source: string, dialect: Dialect): Robots {
  const groups: Group[] = [];
  const sitemaps = new Map<string, Sitemap>();
  // Each group is copied out of these lists, since an array that has grown keeps spare room.
  const agents: Agent[] = [];
  const rules: Rule[] = [];
  let extensions: Extension[] | undefined;
  let agentCount = 0;
  let ruleCount = 0;
  let stackClosed = false;

  const endGroup = (): void => {
    const group = {
      agents: agents.slice(0, agentCount),
      rules: rules.slice(0, ruleCount),
      extensions: extensions ?? NONE,
    };
    // A copy, for the reason given at PlainRule.
    if (agentCount > 0) groups.push({ ...group });
    agentCount = ruleCount = 0;
    extensions = undefined;
    stackClosed = false;
  };
  scan(source, DIALECTS[dialect], (type, value, line) => {
    if (type === "disallow" || type === "allow") {
      // Only a rule line ends the stack of User-agent lines, even an empty one (RFC 9309, 2.2.4).
      stackClosed = true;
      if (startsLikePath(value)) rules[ruleCount++] = new PlainRule(type, value, line);
    } else if (type === "user-agent") {
      // This also drops whatever stands above the first User-agent line.
      if (stackClosed || agentCount === 0) endGroup();
      agents[agentCount++] = { name: value, line };
    } else if (type === "sitemap") {
      if (isAbsoluteUrl(value) && !sitemaps.has(value)) sitemaps.set(value, { url: value, line });
    } else if (type) {
      (extensions ??= []).push({ type, value, line });
    }
  });
  endGroup();
  return { format: 1, dialect, groups: groups.slice(), sitemaps: [...sitemaps.values()], source };
}
