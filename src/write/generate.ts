import { quote, RobotsError } from "../errors.js";
import { directiveName } from "../match/describe-verdict.js";
import { READINGS } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import { getWarnings } from "../warnings/get-warnings.js";
import type { GenerateOptions } from "./options.js";
import { type PlannedGroup, planGroups } from "./plan.js";
import { checkObject, readList, readSitemap, SIGNAL_KEYS } from "./values.js";

/** The lines of one paragraph, each with the option that it comes from. As keys of a map, they stand once. */
type Paragraph = Map<string, string>;

function writeGroup({ key, agents, rules, signal, crawlDelay }: PlannedGroup): Paragraph {
  const lines: Paragraph = new Map(agents.map((agent) => [`User-agent: ${agent}`, `${key}.agents`]));
  const pairs = SIGNAL_KEYS.filter((name) => name in signal).map((name) => `${name}=${signal[name] ?? ""}`);
  if (pairs.length > 0) lines.set(`Content-Signal: ${pairs.join(", ")}`, key);
  if (crawlDelay !== undefined) lines.set(`Crawl-delay: ${crawlDelay}`, key);
  // Allow comes first, for old crawlers that take the first match and not the longest.
  for (const rule of rules.toSorted((a, b) => a.type.localeCompare(b.type))) {
    // Google decodes nothing, so a dollar sign inside a path needs both its spellings.
    for (const pattern of [rule.pattern, rule.pattern.replace(/\$(?!$)/g, "%24")]) {
      lines.set(`${directiveName(rule.type)}: ${pattern}`, rule.key);
    }
  }
  // Without a rule the group would join the next. `Allow: /` would win ties against rules added later.
  if (rules.length === 0) lines.set("Disallow:", key);
  return lines;
}

/** Lints the result in both dialects. What is left to find are options that undo themselves, and too many of them. */
function checkResult(text: string, paragraphs: readonly Paragraph[]): void {
  for (const dialect of READINGS) {
    const warning = getWarnings(parse(text, { dialect, maxBytes: Infinity })).find(
      ({ code }) => code !== "crawl-delay",
    );
    if (!warning) continue;
    const lines = paragraphs.flatMap((paragraph): [string, string][] => [...paragraph, ["", "options"]]);
    const [line = "", key = "options"] = lines[warning.line - 1] ?? [];
    const reason = warning.message.replace(
      / on line (\d+)/,
      (_, other: string) => ` from ${lines[Number(other) - 1]?.[1] ?? "options"}`,
    );
    throw new RobotsError("invalid-option", `Invalid ${key}, which gives ${quote(line)}. ${reason}`);
  }
}

/**
 * Writes a robots.txt that means what the options say. A named group repeats the shared rules, every value is
 * escaped once, and the same options always give the same text.
 *
 * @throws {@link RobotsError} with the code `invalid-option`, naming the key, for a bad value or a contradiction.
 * @example
 * ```js
 * import { generate } from "robotstxt-kit";
 *
 * console.log(generate({ disallow: ["admin/"] }).split("\n")); // => [ 'User-agent: *', 'Disallow: /admin/', '' ]
 * ```
 */
export function generate(options: GenerateOptions = {}): string {
  checkObject(
    options,
    ["defaultPolicy", "disallow", "allow", "block", "contentSignal", "groups", "sitemaps"],
    "options",
  );
  const paragraphs = planGroups(options).map(writeGroup);
  const sitemaps = readList(options.sitemaps, "sitemaps", (url, key): [string, string] => [
    `Sitemap: ${readSitemap(url, key)}`,
    key,
  ]);
  if (sitemaps.length > 0) paragraphs.push(new Map(sitemaps));
  const text = paragraphs.map((paragraph) => `${[...paragraph.keys()].join("\n")}\n`).join("\n");
  checkResult(text, paragraphs);
  return text;
}
