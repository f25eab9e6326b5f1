/* Which lines a step may change for a name, without reaching a name that must be left alone. */
import { WILDCARD } from "../../crawlers/search-order.js";
import type { Audience } from "../../select/audiences.js";
import { type Reading, READINGS } from "../../syntax/dialect.js";
import type { Block, DirectiveLine } from "./layout.js";
import type { Pass } from "./step.js";
import { isCrawlerName } from "./survey.js";

/** The names, in each reading, that a step leaves as they are. */
export type Spared = Readonly<Record<Reading, ReadonlySet<string>>>;

const NO_GROUPS: Audience = { name: WILDCARD, groups: [], key: "", lastPosition: -1 };

/** Every name that stands for crawlers, and `*` also if the file lacks it. */
export function crawlerAudiences({ surveys, reading }: Pass): [name: string, audience: Audience][] {
  const { audiences } = surveys[reading];
  const named = [...audiences].filter(([name]) => isCrawlerName(name));
  return audiences.has(WILDCARD) ? named : [[WILDCARD, NO_GROUPS], ...named];
}

export class Places {
  readonly #pass: Pass;
  readonly #sparedBlocks: Set<Block | undefined> = new Set();

  constructor(pass: Pass, spared: Spared) {
    this.#pass = pass;
    for (const reading of READINGS) {
      const isSpared = (name: string): boolean => !isCrawlerName(name) || spared[reading].has(name);
      for (const block of pass.draft.layouts[reading].blocks) {
        if (block.agents.some(({ names }) => names.some(isSpared))) this.#sparedBlocks.add(block);
      }
    }
  }

  lineAt(line: number): DirectiveLine {
    return this.#pass.draft.layouts[this.#pass.reading].lines.get(line) as DirectiveLine;
  }

  /** Whether no spared name gets this line, or one beside it, in either reading. */
  isFree(line: number): boolean {
    const { layouts } = this.#pass.draft;
    return READINGS.every((reading) => !this.#sparedBlocks.has(layouts[reading].lines.get(line)?.block));
  }

  /** The name's groups, the largest first: that is the site's own, and not the one that a CDN put on top. */
  blocksOf({ groups }: Audience): Block[] {
    this.#pass.work.spend(groups.length * 20);
    const blocks = groups.flatMap(({ agents }) => this.lineAt(agents[0]?.line ?? 0).block ?? []);
    return blocks.reverse().sort((a, b) => b.rules.length - a.rules.length);
  }

  /** A User-agent line for one more group of this name, which crawlers merge with its others. */
  agentLine({ groups }: Audience): string {
    return this.#pass.draft.spell("user-agent", groups[0]?.agents[0]?.name ?? WILDCARD);
  }
}
