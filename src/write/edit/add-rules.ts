/* The step for `disallow` and `allow`. */
import { matchesEverything } from "../../paths/site-access.js";
import type { Audience } from "../../select/audiences.js";
import type { Rule } from "../../syntax/robots.js";
import type { AskedRule } from "../read/shared-options.js";
import type { Block, DirectiveLine } from "./layout.js";
import { crawlerAudiences, Places, type Spared } from "./places.js";
import { type Addition, planRules } from "./plan-rules.js";
import type { Pass } from "./step.js";

/** Where new rules of one type go in a group. */
interface Spot {
  readonly anchor: DirectiveLine;
  readonly side: "above" | "below" | "instead";
}

/** What a group holds and is given in this pass. */
interface Plan {
  readonly held: Set<string>;
  readonly spots: Record<Rule["type"], Spot | undefined>;
}

const keyOf = (type: string, pattern: string): string => `${type} ${pattern}`;

/** Below the last rule of its type. Old crawlers take the first match, so never below a closing `Allow: /`. */
function spotIn(rules: readonly DirectiveLine[], type: Rule["type"]): Spot | undefined {
  const isCatchAll = ({ value }: DirectiveLine): boolean => matchesEverything(value);
  const [first, second] = rules;
  if (first?.value === "" && !second) return { anchor: first, side: "instead" };
  const alike = rules.findLast((rule) => rule.directive === type && !isCatchAll(rule));
  if (alike) return { anchor: alike, side: "below" };
  const last = rules.at(-1);
  return last && { anchor: last, side: isCatchAll(last) ? "above" : "below" };
}

class RuleWriter {
  readonly #pass: Pass;
  readonly #places: Places;
  readonly #plans: Map<Block, Plan> = new Map();
  readonly #changed: Set<number> = new Set();
  readonly #newGroups: string[][] = [];

  constructor(pass: Pass, places: Places) {
    this.#pass = pass;
    this.#places = places;
  }

  write(sharers: readonly Audience[], additions: readonly Addition[]): void {
    const { draft, work } = this.#pass;
    const blocks = this.#places.blocksOf(sharers[0] as Audience);
    const homeless: string[] = [];
    for (const addition of additions) {
      const { type, pattern } = addition;
      work.spend(blocks.length * 10);
      for (const twin of addition.twins) this.#replace(this.#places.lineAt(twin.line), addition);
      if (blocks.some((block) => this.#planOf(block).held.has(keyOf(type, pattern)))) continue;
      const home = blocks.find((block) => this.#planOf(block).spots[type]);
      if (home) this.#insert(this.#planOf(home), addition);
      else homeless.push(draft.spell(type, pattern));
    }
    if (homeless.length === 0) return;
    const agents = new Set(sharers.map((audience) => this.#places.agentLine(audience)));
    this.#newGroups.push([...agents, ...homeless]);
  }

  finish(): void {
    // Changed lines may have given the last group its first rule, so new groups then wait for the next pass.
    if (!this.#pass.draft.isChanged) for (const lines of this.#newGroups) this.#pass.draft.addGroup(lines);
  }

  #replace(twin: DirectiveLine, { type, pattern }: Rule): void {
    const { draft } = this.#pass;
    if (this.#changed.has(twin.line)) return;
    this.#changed.add(twin.line);
    const { held } = this.#planOf(twin.block as Block);
    if (held.has(keyOf(type, pattern))) draft.remove(twin);
    else draft.rewrite(twin, draft.spell(type, pattern));
    held.add(keyOf(type, pattern));
  }

  #insert({ held, spots }: Plan, { type, pattern }: Rule): void {
    const { draft } = this.#pass;
    const { anchor, side } = spots[type] as Spot;
    const text = draft.spell(type, pattern);
    if (side === "above") draft.insertAbove(anchor, text);
    else if (side === "instead" && !this.#changed.has(anchor.line)) draft.rewrite(anchor, text);
    else draft.insertBelow(anchor, text);
    if (side === "instead") this.#changed.add(anchor.line);
    held.add(keyOf(type, pattern));
  }

  #planOf(block: Block): Plan {
    let plan = this.#plans.get(block);
    if (!plan) {
      const { rfc9309 } = this.#pass.draft.layouts;
      // Beside a line that only Google reads as a rule, a real one would end a stack of names for all others.
      const rules = block.rules.filter(({ line }) => rfc9309.lines.has(line) && this.#places.isFree(line));
      const end = this.#openEndOf(block);
      plan = {
        held: new Set(block.rules.map(({ directive, value }) => keyOf(directive, value))),
        spots: { allow: spotIn(rules, "allow") ?? end, disallow: spotIn(rules, "disallow") ?? end },
      };
      this.#plans.set(block, plan);
    }
    return plan;
  }

  /** The last group may have no rule yet. */
  #openEndOf(block: Block): Spot | undefined {
    const { draft, reading } = this.#pass;
    const anchor = block.lines.at(-1) as DirectiveLine;
    const isLast = draft.layouts[reading].blocks.at(-1) === block;
    return isLast && this.#places.isFree(anchor.line) ? { anchor, side: "below" } : undefined;
  }
}

interface Asked {
  readonly rules: readonly AskedRule[];
  /** The names that were closed out of the whole site, and stay so. */
  readonly closedOut: Spared;
}

export function addRules(pass: Pass, { rules: asked, closedOut }: Asked): void {
  const { surveys, reading, work } = pass;
  const places = new Places(pass, closedOut);
  const sharersByKey = new Map<string, Audience[]>();
  for (const [name, audience] of crawlerAudiences(pass)) {
    if (closedOut[reading].has(name)) continue;
    if (!sharersByKey.get(audience.key)?.push(audience)) sharersByKey.set(audience.key, [audience]);
  }
  const writer = new RuleWriter(pass, places);
  const planning = { reading, work, isFree: (line: number): boolean => places.isFree(line) };
  for (const sharers of sharersByKey.values()) {
    const rules = surveys[reading].rules(sharers[0] as Audience);
    writer.write(sharers, planRules(rules, asked, planning));
  }
  writer.finish();
}
