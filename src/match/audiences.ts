/* Selection for callers that ask about every agent of a file, where a pass over the file for each would be quadratic. */
import { MAX_NAME_LENGTH } from "../limits.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import type { Agent, Group, Robots } from "../syntax/robots.js";
import { namesOf } from "./agent-names.js";
import { type CrawlerInput, searchOrder } from "./search-order.js";
import { type SelectedGroup, selectGroup } from "./select-group.js";

/** One name in a file, and the groups that address it. */
export interface Audience {
  /** The name as first written. */
  readonly name: string;
  /** Its groups, each with only the User-agent lines that hold the name. */
  readonly groups: (Group & { readonly agents: Agent[] })[];
  /** Equal for the audiences of one file that have the same groups. */
  key: string;
  /** Where its last group stands in the file. */
  lastPosition: number;
}

/** The audiences of a file by lower-case name, in file order. */
export type Audiences = ReadonlyMap<string, Audience>;

/** Leaves out names that no crawler asks for, since they would be read as a full User-Agent string, or refused. */
function askableNames(value: string, traits: DialectTraits): string[] {
  if (/^(?:\*|[a-z_-]{1,99})$/i.test(value)) return [value];
  return [...new Set(namesOf(value, traits))].filter(
    (name): name is string =>
      !!name && name.length <= MAX_NAME_LENGTH && name === name.trim() && !/[(;]/.test(name),
  );
}

export function audiencesOf(robots: Robots): Audiences {
  const traits = DIALECTS[robots.dialect];
  const audiences = new Map<string, Audience>();
  robots.groups.forEach(({ agents, rules, extensions }, position) => {
    for (const agent of agents) {
      for (const name of askableNames(agent.name, traits)) {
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
  });
  return audiences;
}

/** The audience whose groups `selectGroup` would give this crawler. */
export function audienceFor(audiences: Audiences, crawler: CrawlerInput): Audience | undefined {
  for (const name of searchOrder(crawler)) {
    const audience = audiences.get(name.toLowerCase());
    if (audience) return audience;
  }
  return undefined;
}

/** The merged group of an audience, or the empty one. */
export function groupOf(robots: Robots, audience: Audience | undefined): SelectedGroup {
  return selectGroup({ ...robots, groups: audience?.groups ?? [] }, [audience?.name ?? "*"]);
}
