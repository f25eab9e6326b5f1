/* Who is addressed by which groups. It is gathered in one pass, for a few names or for all. */
import type { SearchOrder } from "../crawlers/search-order.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Agent, Group, Rule } from "../syntax/robots.js";
import { mayName, namesOf } from "./agent-names.js";

/** One name in a file, and the groups that address it. */
export interface Audience {
  /** The name as first written. */
  readonly name: string;
  /** Its groups, each with only the User-agent lines that hold the name. */
  readonly groups: (Group & { readonly agents: Agent[] })[];
  /** Equal for the audiences of one reading of one file that have the same groups. */
  key: string;
  /** Where its last group stands in the file. */
  lastPosition: number;
}

/** The audiences of a file by lower-case name, in file order. */
export type Audiences = ReadonlyMap<string, Audience>;

/** With `wanted`, a list of lower-case names, other audiences may be left out. */
export function gatherAudiences(
  groups: readonly Group[],
  traits: DialectTraits,
  wanted?: readonly string[],
): Audiences {
  const audiences = new Map<string, Audience>();
  let position = 0;
  for (const { agents, rules, extensions } of groups) {
    for (const agent of agents) {
      if (wanted && !mayName(agent.name, 0, wanted)) continue;
      for (const name of namesOf(agent.name, traits)) {
        const lowerCase = name.toLowerCase();
        let audience = audiences.get(lowerCase);
        if (!audience) audiences.set(lowerCase, (audience = { name, groups: [], key: "", lastPosition: -1 }));
        if (audience.lastPosition === position) {
          audience.groups.at(-1)?.agents.push(agent);
        } else {
          audience.groups.push({ agents: [agent], rules, extensions });
          audience.key += `${position},`;
          audience.lastPosition = position;
        }
      }
    }
    position++;
  }
  return audiences;
}

/** The first name in a crawler's order that has a group decides. */
export function firstAudience(audiences: Audiences, { names }: SearchOrder): Audience | undefined {
  for (const name of names) {
    const audience = audiences.get(name);
    if (audience) return audience;
  }
  return undefined;
}

/** All its rules in file order. The list is frozen, since an index will be built on it. */
export function rulesOf(audience: Audience | undefined): readonly Rule[] {
  const groups = audience?.groups ?? [];
  // A single group keeps its own array, so that all its agents share one index.
  if (groups.length === 1) return Object.freeze((groups[0] as Group).rules);
  const merged: Rule[] = [];
  for (const { rules } of groups) for (const rule of rules) merged.push(rule);
  return Object.freeze(merged);
}
