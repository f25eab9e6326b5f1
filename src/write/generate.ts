import { RobotsError } from "../errors.js";
import { directiveName } from "../match/describe-verdict.js";
import { DIALECTS } from "../syntax/dialect.js";
import { checkGenerated } from "./check-generated.js";
import type { GenerateOptions } from "./options.js";
import { type PlannedGroup, planGroups, RECORD_KEYS } from "./plan-groups.js";
import { SIGNAL_KEYS, USAGE_KEYS, writePairs } from "./read/preferences.js";
import { readComments, readExtraLines } from "./read/records.js";
import { readSharedOptions } from "./read/shared-options.js";
import type { Given } from "./read/values.js";

type Lines = readonly Given<string>[];

function withoutRepeats(lines: Lines): Lines {
  const seen = new Set<string>();
  return lines.filter(({ value }) => !seen.has(value) && seen.add(value));
}

function extensionLines({ signal, usage, crawlDelay }: PlannedGroup): string[] {
  const lines: string[] = [];
  const signalPairs = writePairs(signal, SIGNAL_KEYS);
  if (signalPairs) lines.push(`Content-Signal: ${signalPairs}`);
  for (const [path, stated] of usage) {
    const pairs = writePairs(stated, USAGE_KEYS);
    if (pairs) lines.push(`Content-Usage: ${path ? `${path} ${pairs}` : pairs}`);
  }
  if (crawlDelay !== undefined) lines.push(`Crawl-delay: ${crawlDelay}`);
  return lines;
}

function groupLines(group: PlannedGroup): Lines {
  const { option, agents, comments = [], extraLines = [] } = group;
  // Allow comes first, for old crawlers that take the first match and not the longest.
  const rules = [
    ...group.rules.filter(({ type }) => type === "allow"),
    ...group.rules.filter(({ type }) => type === "disallow"),
  ].map((rule) => ({ value: `${directiveName(rule.type)}: ${rule.pattern}`, option: rule.option }));
  return [
    ...comments,
    ...agents.map((agent) => ({ value: `User-agent: ${agent}`, option: `${option}.agents` })),
    ...extensionLines(group).map((value) => ({ value, option })),
    // Without a rule the group would join the next. `Allow: /` would win ties against rules added later.
    ...(rules.length > 0 ? withoutRepeats(rules) : [{ value: "Disallow:", option }]),
    ...extraLines,
  ];
}

/** The lines of the file. It refuses the first one that Google would not read, before any more are made. */
class Output {
  readonly lines: Given<string>[] = [];
  #bytes: number = 0;

  addParagraph(lines: Lines): void {
    const gap = this.lines.length > 0 && lines.length > 0 ? [{ value: "", option: "options" }] : [];
    const encoder = new TextEncoder();
    for (const line of [...gap, ...lines]) {
      const { value, option } = line;
      this.lines.push(line);
      this.#bytes += (/^[ -~]*$/.test(value) ? value : encoder.encode(value)).length + 1;
      if (this.#bytes <= DIALECTS.google.fileBytes) continue;
      const problem =
        "It takes the file past the 500 KiB that Google reads. Use prefixes and wildcards, and one group for agents with the same rules.";
      throw new RobotsError("invalid-option", `Invalid ${option}. ${problem}`, { option, problem });
    }
  }
}

/**
 * Writes a robots.txt that means what the options say, and checks that it does in both readings. A named group
 * repeats the shared rules, every value is escaped once, and the same options always give the same text.
 *
 * @throws {@link RobotsError} with the code `invalid-option` and the `option`, for a bad value or a contradiction.
 * Where a value may mean several things, `choices` has the spellings to choose from.
 * @example
 * ```js
 * import { generate } from "robotstxt-kit";
 *
 * console.log(generate({ disallow: ["admin/"] }).split("\n")); // => [ 'User-agent: *', 'Disallow: /admin/', '' ]
 * ```
 */
export function generate(options: GenerateOptions = {}): string {
  const asked = readSharedOptions(options, ["defaultPolicy", "groups", ...RECORD_KEYS]);
  const output = new Output();
  output.addParagraph(readComments(options.comment, "comment"));
  const groups: PlannedGroup[] = [];
  for (const group of planGroups(options, asked)) {
    groups.push(group);
    output.addParagraph(groupLines(group));
  }
  const sitemaps = asked.sitemaps.map(({ value, option }) => ({ value: `Sitemap: ${value}`, option }));
  output.addParagraph(withoutRepeats([...readExtraLines(options.extraLines, "extraLines"), ...sitemaps]));

  const text = output.lines.map(({ value }) => `${value}\n`).join("");
  checkGenerated(text, output.lines, groups);
  return text;
}
