import { type SearchOrder, WILDCARD } from "../crawlers/search-order.js";
import type { Reading } from "../syntax/dialect.js";
import type { Agent, Extension, Rule } from "../syntax/robots.js";
import { readSignal } from "../syntax/signals.js";
import { readDelay, startsLikePath } from "../syntax/values.js";
import type { Audience } from "./audiences.js";
import type { GroupKind, SelectedGroup } from "./selected-group.js";

/** What the delay and signal lines of an audience state. */
export type Stated = Pick<SelectedGroup, "extensions" | "crawlDelay" | "contentSignal">;

/** A delay or a signal belongs to the User-agent lines above it: this is the position of the first that does. */
export function firstOwnExtension({ agents, extensions }: Audience["groups"][number]): number {
  const { line } = agents[0] as Agent;
  let low = 0;
  for (let high = extensions.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((extensions[middle] as Extension).line < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function statedFor(audience: Audience | undefined): Stated {
  const extensions: Extension[] = [];
  let crawlDelay: number | undefined;
  let pairs = "";
  for (const group of audience?.groups ?? []) {
    for (let index = firstOwnExtension(group); index < group.extensions.length; index++) {
      const extension = group.extensions[index] as Extension;
      const { type, value } = extension;
      extensions.push(extension);
      if (type === "crawl-delay") crawlDelay ??= readDelay(value);
      if (type === "content-signal" && !startsLikePath(value)) pairs += `${value},`;
    }
  }
  return { extensions, crawlDelay, contentSignal: pairs ? readSignal(pairs) : undefined };
}

function kindOf(audience: Audience | undefined, { names }: SearchOrder): GroupKind {
  if (!audience) return "none";
  if (audience.name === WILDCARD) return "wildcard";
  return audience.name.toLowerCase() === names[0] ? "own" : "parent";
}

/** Puts a selection together from its parts, which a caller with many crawlers works out once and shares. */
export function toSelectedGroup(
  order: SearchOrder,
  dialect: Reading,
  audience: Audience | undefined,
  rules: readonly Rule[],
  { crawlDelay, contentSignal, extensions }: Stated,
  trainingRules: readonly Rule[] | undefined,
): SelectedGroup {
  const lines: number[] = [];
  for (const group of audience?.groups ?? []) for (const agent of group.agents) lines.push(agent.line);
  const group: SelectedGroup = {
    kind: kindOf(audience, order),
    token: order.token,
    agent: audience?.name,
    lines: lines.slice(),
    rules,
    crawlDelay,
    contentSignal,
    extensions,
    trainingRules,
    dialect,
  };
  // A copy, for the reason given at PlainRule.
  return { ...group };
}
