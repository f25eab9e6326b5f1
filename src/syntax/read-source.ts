import { wholeLinesWithin } from "./byte-limit.js";
import { detached } from "./detached.js";
import { type Dialect, DIALECTS, traitsOf } from "./dialect.js";
import { type Directive, readLeniently } from "./directives.js";
import { PlainRule } from "./plain-rule.js";
import type { Agent, Extension, Group, Robots, Rule, Sitemap } from "./robots.js";
import { Scanner } from "./scanner.js";
import { isAbsoluteUrl, startsLikePath } from "./values.js";

interface OpenGroup {
  agents: Agent[];
  rules: Rule[];
  extensions: Extension[];
}

function isDisputed(lines: Scanner, directive: Directive | undefined): boolean {
  const mayBeCut = (lines.end - lines.lineStart) * 3 > DIALECTS.google.lineBytes;
  return mayBeCut || (!directive && readLeniently(lines.value(), 0)[0] !== undefined);
}

/**
 * Reads a text. Under `"auto"`, Google's groups are added where they can differ, and the text
 * is read a second time only if a line is disputed.
 */
export function readSource(source: string, dialect: Dialect): Robots {
  const groups: Group[] = [];
  const sitemaps = new Map<string, Sitemap>();
  const googleEnd =
    dialect === "auto" ? wholeLinesWithin(source, DIALECTS.google.fileBytes).length : Infinity;
  let googleGroups: readonly Group[] | undefined;
  let hasDisputedLine = false;
  let group: OpenGroup | undefined;

  for (const lines = new Scanner(source, traitsOf(dialect)); lines.next();) {
    if (lines.start >= googleEnd) googleGroups ??= groups.map(closed);
    const type = lines.read();
    hasDisputedLine ||= isDisputed(lines, type);
    if (!type) continue;

    const { line } = lines;
    const value = lines.value();
    // Above the first User-agent line there is no group, and only Sitemap has an effect.
    if (type === "disallow" || type === "allow") {
      if (startsLikePath(value)) group?.rules.push(new PlainRule(type, value, line));
    } else if (type === "user-agent") {
      if (lines.startsGroup) groups.push((group = { agents: [], rules: [], extensions: [] }));
      group?.agents.push({ name: value, line });
    } else if (type !== "sitemap") {
      group?.extensions.push({ type, value, line });
    } else if (isAbsoluteUrl(value) && !sitemaps.has(value)) {
      // Crawlers queue these URLs for long after they have dropped the file.
      sitemaps.set(value, { url: detached(value), line });
    }
  }
  if (hasDisputedLine && dialect === "auto") googleGroups = readSource(source, "google").groups;
  const robots: Robots = {
    format: 2,
    dialect,
    groups: groups.map(closed),
    sitemaps: [...sitemaps.values()],
    source,
  };
  return googleGroups ? { ...robots, googleGroups } : robots;
}

/** A copy, since an array that has grown keeps spare room, and for the reason given at PlainRule. */
function closed({ agents, rules, extensions }: Group): Group {
  const group = {
    agents: agents.slice(),
    rules: rules.slice(),
    extensions: extensions.slice(),
  };
  return { ...group };
}
