import { codeAt } from "../syntax/hot-string.js";
import { type Dialect, DIALECTS } from "../syntax/dialect.js";
import { checkRobots, type Extension, type Robots, type Rule } from "../syntax/robots.js";
import { readSignal, type Signal } from "../syntax/signals.js";
import { readDelay, startsLikePath } from "../syntax/values.js";
import { namesOf, TRAINING_TOKEN, WILDCARD } from "./agent-names.js";
import { type CrawlerInput, searchOrder } from "./search-order.js";

/** Which step found the group: the crawler's own name, a parent or fallback name, `*`, or nothing. */
export type GroupKind = "own" | "parent" | "wildcard" | "none";

/** All the groups that apply to one crawler, merged. Keep it and reuse it: checks get faster as it is used. */
export interface SelectedGroup {
  /** Why this group applies. */
  readonly kind: GroupKind;
  /** The token that was asked for. */
  readonly token: string;
  /** The name that matched, as the file writes it. */
  readonly agent: string | undefined;
  /** The User-agent lines that matched. */
  readonly lines: readonly number[];
  /** The merged rules in file order. */
  readonly rules: readonly Rule[];
  /** The first valid Crawl-delay, in seconds. 0 is a value. */
  readonly crawlDelay: number | undefined;
  /** The Content-Signal lines without a path, combined. */
  readonly contentSignal: Signal | undefined;
  /** The delay and signal lines that belong to this crawler. */
  readonly extensions: readonly Extension[];
  /** The `__usage_ai-training` groups of the file, which {@link getUsage} reads. */
  readonly trainingRules: readonly Rule[] | undefined;
  /** The dialect of the file. */
  readonly dialect: Dialect;
}

/**
 * Finds the rules that apply to a crawler. The first step that finds a group decides: its own name, the
 * longest parent of a hyphenated name, then `*`. A named group replaces `*` and never adds to it.
 *
 * @throws {@link RobotsError} for an empty name or list, or a value that is no `Robots`.
 * @example
 * ```js
 * import { parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: Googlebot\nDisallow: /drafts/"), "Googlebot-Image");
 * console.log(group.kind, group.agent, group.lines); // => parent Googlebot [ 1 ]
 * ```
 */
export function selectGroup(robots: Robots, crawler: CrawlerInput): SelectedGroup {
  checkRobots(robots);
  const tokens = searchOrder(crawler);
  let merged: Merged | undefined;
  const found = tokens.find((token) => (merged = mergeGroups(robots, token)));
  const { agent, lines = [], rules = [], extensions = [] } = merged ?? {};

  let crawlDelay: number | undefined;
  let pairs = "";
  for (const { type, value } of extensions) {
    if (type === "crawl-delay") crawlDelay ??= readDelay(value);
    if (type === "content-signal" && !startsLikePath(value)) pairs += `${value},`;
  }
  const group: SelectedGroup = {
    kind: found === WILDCARD ? "wildcard" : found === tokens[0] ? "own" : found ? "parent" : "none",
    token: tokens[0],
    agent,
    lines,
    rules,
    crawlDelay,
    contentSignal: pairs ? readSignal(pairs) : undefined,
    extensions,
    trainingRules: mergeGroups(robots, TRAINING_TOKEN)?.rules,
    dialect: robots.dialect,
  };
  // A copy, for the reason given at PlainRule.
  return { ...group };
}

type Merged = Pick<SelectedGroup, "agent" | "lines" | "rules" | "extensions">;

function mergeGroups(robots: Robots, token: string): Merged | undefined {
  const traits = DIALECTS[robots.dialect];
  const wanted = token.toLowerCase();
  const initial = codeAt(wanted, 0);
  const lines: number[] = [];
  const ruleLists: (readonly Rule[])[] = [];
  const extensions: Extension[] = [];
  let agent: string | undefined;
  for (const group of robots.groups) {
    let firstLine = 0;
    for (const { name, line } of group.agents) {
      // Both cases of an ASCII letter share their low bits, which rules out most lines with no RegExp.
      if (!name || (codeAt(name, 0) < 128 && (initial ^ codeAt(name, 0)) & 31)) continue;
      const written = namesOf(name, traits).find((candidate) => candidate?.toLowerCase() === wanted);
      if (!written) continue;
      agent ??= written;
      firstLine ||= line;
      lines.push(line);
    }
    if (!firstLine) continue;
    ruleLists.push(group.rules);
    // A delay or a signal belongs to the User-agent lines above it.
    for (const extension of group.extensions) if (extension.line > firstLine) extensions.push(extension);
  }
  // A single group keeps its own array, so that all its agents share one rule index.
  const rules = ruleLists.length > 1 ? ruleLists.flat() : ruleLists[0];
  return rules && { agent, lines: lines.slice(), rules, extensions };
}
