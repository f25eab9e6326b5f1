import type { Audience } from "../select/audiences.js";
import { Selector } from "../select/selector.js";
import type { Work } from "../paths/work.js";
import type { Robots, Rule } from "../syntax/robots.js";

/** The audiences of a file that have the very same groups, and so need one check between them. */
export type Sharers = readonly [Audience, ...Audience[]];

export function sharersOf(robots: Robots): Sharers[] {
  const byKey = new Map<string, [Audience, ...Audience[]]>();
  for (const audience of new Selector(robots).named()) {
    const sharers = byKey.get(audience.key);
    if (sharers) sharers.push(audience);
    else byKey.set(audience.key, [audience]);
  }
  return [...byKey.values()];
}

/** Names the sharers in a sentence. */
export function describeSharers(sharers: readonly Audience[]): string {
  const names = sharers
    .slice(0, 3)
    .map(({ name }) => (name === "*" ? "crawlers without a group of their own" : name.slice(0, 60)));
  return names.join(", ") + (sharers.length > 3 ? ` and ${sharers.length - 3} more` : "");
}

export function mergedRules([{ groups }]: Sharers, work: Work): readonly Rule[] {
  for (const { rules } of groups) work.spend(rules.length * 4);
  return groups.length > 1 ? groups.flatMap(({ rules }) => rules) : (groups[0]?.rules ?? []);
}
