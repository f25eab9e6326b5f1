import { wholeLinesWithin } from "./byte-limit.js";
import { detached } from "./detached.js";
import { DIALECTS, type Reading } from "./dialect.js";
import { type Directive, readLeniently } from "./directives.js";
import { PlainRule } from "./plain-rule.js";
import type { Agent, Extension, Group, Rule, Sitemap } from "./robots.js";
import { Scanner } from "./scanner.js";
import { isAbsoluteUrl, startsLikePath } from "./values.js";

export interface Contents {
  readonly groups: readonly Group[];
  readonly sitemaps: readonly Sitemap[];
  /** Whether Google's parser obeys a line that this reading skips, or may cut one short. */
  readonly hasDisputedLine: boolean;
  /** The first line with content past Google's size limit, or 0. */
  readonly firstLineTooFar: number;
}

const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

function isDisputed(lines: Scanner, directive: Directive | undefined): boolean {
  const mayBeCut = (lines.end - lines.lineStart) * 3 > DIALECTS.google.lineBytes;
  return mayBeCut || (!directive && readLeniently(lines.value(), 0)[0] !== undefined);
}

/** The groups and sitemaps of a text, in one reading. */
export function readSource(source: string, reading: Reading): Contents {
  const groups: Group[] = [];
  let sitemaps: Map<string, Sitemap> | undefined;
  let hasDisputedLine = false;
  let firstLineTooFar = 0;
  const googleEnd = wholeLinesWithin(source, DIALECTS.google.fileBytes).length;
  // Each group is copied out of these lists, since an array that has grown keeps spare room.
  const agents: Agent[] = [];
  const rules: Rule[] = [];
  let extensions: Extension[] | undefined;
  let agentCount = 0;
  let ruleCount = 0;

  for (const lines = new Scanner(source, DIALECTS[reading]); ;) {
    const atEnd = !lines.next();
    const type = atEnd ? undefined : lines.read();
    if (atEnd || (type === "user-agent" && lines.startsGroup)) {
      // Without an agent, these are the lines above the first group, which have no effect.
      if (agentCount > 0)
        groups.push(toGroup(agents.slice(0, agentCount), rules.slice(0, ruleCount), extensions));
      agentCount = ruleCount = 0;
      extensions = undefined;
    }
    if (atEnd) break;
    hasDisputedLine ||= isDisputed(lines, type);
    if (lines.start >= googleEnd) firstLineTooFar ||= lines.line;
    if (!type) continue;

    const { line } = lines;
    const value = lines.value();
    if (type === "disallow" || type === "allow") {
      if (startsLikePath(value)) rules[ruleCount++] = new PlainRule(type, value, line);
    } else if (type === "user-agent") {
      agents[agentCount++] = { name: value, line };
    } else if (type !== "sitemap") {
      (extensions ??= []).push({ type, value, line });
    } else if (isAbsoluteUrl(value) && !sitemaps?.has(value)) {
      // Crawlers queue these URLs for long after they have dropped the file.
      (sitemaps ??= new Map()).set(value, { url: detached(value), line });
    }
  }
  return {
    groups: groups.slice(),
    sitemaps: sitemaps ? [...sitemaps.values()] : [],
    hasDisputedLine,
    firstLineTooFar,
  };
}

/** The groups as they are when the file ends above a line. */
export function groupsAbove(groups: readonly Group[], line: number): Group[] {
  const above = <Entry extends { readonly line: number }>(entries: readonly Entry[]): Entry[] =>
    entries.filter((entry) => entry.line < line);
  return groups
    .map(({ agents, rules, extensions }) => toGroup(above(agents), above(rules), above(extensions)))
    .filter(({ agents }) => agents.length > 0);
}

function toGroup(agents: Agent[], rules: Rule[], extensions: readonly Extension[] = NONE): Group {
  const group = { agents, rules, extensions };
  // A copy, for the reason given at PlainRule.
  return { ...group };
}
