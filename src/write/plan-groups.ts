/* Turns the options of `generate` into the groups to write. */
import { WILDCARD } from "../crawlers/search-order.js";
import { crawlers } from "../crawlers/table.js";
import { refuse } from "../errors.js";
import { normalPattern } from "../match/normal-form.js";
import { ruleSetOf } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { GenerateOptions, GroupOptions } from "./options.js";
import { reachOf } from "./reach.js";
import { readAgent } from "./read/crawler-names.js";
import { mergeUsage, readContentUsage, type UsageLine } from "./read/preferences.js";
import { readComments, readExtraLines } from "./read/records.js";
import {
  type AskedRule,
  type AskedRules,
  readRuleOptions,
  RULE_KEYS,
  type SharedOptions,
} from "./read/shared-options.js";
import { checkObject, type Given, readChoice, readList, readSeconds } from "./read/values.js";

export const RECORD_KEYS = ["comment", "contentUsage", "extraLines"];

export interface PlannedGroup extends AskedRules {
  readonly option: string;
  readonly agents: readonly string[];
  readonly usage: readonly UsageLine[];
  readonly crawlDelay?: number | undefined;
  readonly comments?: readonly Given<string>[];
  readonly extraLines?: readonly Given<string>[];
}

/** A group with only its own rules and preferences. */
interface OwnGroup extends PlannedGroup {
  readonly inherit: boolean;
}

const closeAll = (option: string): AskedRule => ({ type: "disallow", pattern: "/", option });

function readGroup(value: unknown, option: string): OwnGroup {
  checkObject(value, ["agents", ...RULE_KEYS, "crawlDelay", "inherit", ...RECORD_KEYS], option);
  const options = value as GroupOptions;
  const agents = readList(options.agents, `${option}.agents`, readAgent);
  if (agents.length === 0) refuse("invalid-option", `${option}.agents`, options.agents, "one or more tokens");
  const { inherit = true } = options;
  if (typeof inherit !== "boolean") refuse("invalid-option", `${option}.inherit`, inherit, "true or false");
  return {
    ...readRuleOptions(options, `${option}.`),
    option,
    agents: [...new Map(agents.map((agent) => [agent.toLowerCase(), agent])).values()],
    inherit,
    usage: readContentUsage(options.contentUsage, `${option}.contentUsage`),
    crawlDelay: readSeconds(options.crawlDelay, `${option}.crawlDelay`),
    comments: readComments(options.comment, `${option}.comment`),
    extraLines: readExtraLines(options.extraLines, `${option}.extraLines`),
  };
}

/** Two groups for one agent would merge, and the rules that one dropped would come back with the other. */
function namesIn(groups: readonly PlannedGroup[]): Set<string> {
  const named = new Set<string>();
  for (const { option, agents } of groups) {
    for (const agent of agents) {
      if (named.has(agent.toLowerCase()))
        refuse("invalid-option", `${option}.agents`, agent, "each agent in one group only");
      named.add(agent.toLowerCase());
    }
  }
  return named;
}

/** The shared rules, less each Allow that an own Disallow covers and each Disallow that an own Allow repeats. */
function inheritedRules(shared: readonly AskedRule[], own: PlannedGroup, work: Work): AskedRule[] {
  const lifted = new Set(
    own.rules.flatMap(({ type, pattern }) => (type === "allow" ? reachOf(pattern) : [])),
  );
  const disallows = own.rules.flatMap((rule, line) => (rule.type === "disallow" ? { ...rule, line } : []));
  let kept: AskedRule[] = [];
  const complete = work.completes(() => {
    work.spend(shared.length * 30);
    const closing = ruleSetOf({ rules: disallows, dialect: "rfc9309" }, work);
    kept = shared.filter(({ type, pattern }) =>
      type === "disallow"
        ? !lifted.has(reachOf(pattern))
        : closing.covering(normalPattern(pattern, DIALECTS.rfc9309), () => true).length === 0,
    );
  });
  if (complete) return kept;
  const cure = "fewer shared rules and wildcards, or inherit: false, since there is too much to inherit";
  return refuse("invalid-option", own.option, own.agents.join(", "), cure);
}

function withShared(own: OwnGroup, shared: PlannedGroup, work: Work): PlannedGroup {
  if (!own.inherit) return own;
  return {
    ...own,
    rules: [...inheritedRules(shared.rules, own, work), ...own.rules],
    signal: { ...shared.signal, ...own.signal },
    usage: mergeUsage([...shared.usage, ...own.usage]),
  };
}

/** Only the group's own Allow rules open anything to a blocked crawler. Without one, no other rule matters. */
function blockedRules(own: PlannedGroup, all: readonly AskedRule[]): AskedRule[] {
  const allows = own.rules.filter(({ type }) => type === "allow");
  if (allows.length === 0) return [closeAll("block")];
  const opensAll = allows.some(({ pattern }) => reachOf(pattern) === reachOf("/"));
  const disallows = all.filter(({ type }) => type === "disallow");
  return [...allows, ...(opensAll ? [] : [closeAll("block")]), ...disallows];
}

/** The groups in file order. They come one by one, so that a caller can stop at a size limit. */
export function* planGroups(options: GenerateOptions, asked: SharedOptions): Generator<PlannedGroup> {
  const { defaultPolicy = "allow" } = options;
  const isClosed = readChoice(defaultPolicy, "defaultPolicy", ["allow", "disallow"]) === "disallow";
  const closedDefault = closeAll("defaultPolicy");
  const shared: PlannedGroup = {
    option: "options",
    agents: [WILDCARD],
    rules: isClosed ? [closedDefault, ...asked.rules] : asked.rules,
    signal: asked.signal,
    usage: readContentUsage(options.contentUsage, "contentUsage"),
  };
  const groups = readList(options.groups, "groups", readGroup);
  const named = namesIn(groups);
  const isBlocked = (agent: string): boolean => asked.block.has(agent.toLowerCase());

  /** A closed default has to name the crawlers that ignore `*`. */
  const reachingAll = (group: PlannedGroup): PlannedGroup => {
    if (!group.agents.includes(WILDCARD) || !group.rules.includes(closedDefault)) return group;
    const ignoring = crawlers.filter(({ obeysWildcard }) => !obeysWildcard).map(({ token }) => token);
    const unnamed = ignoring.filter((token) => !named.has(token.toLowerCase()) && !isBlocked(token));
    return { ...group, agents: [...group.agents, ...unnamed] };
  };

  if (!named.has(WILDCARD)) yield reachingAll(shared);
  const work = new Work({ source: asked.rules.map(({ pattern }) => pattern).join() });
  for (const own of groups) {
    const group = withShared(own, shared, work);
    const blocked = own.agents.filter(isBlocked);
    const others = own.agents.filter((agent) => !isBlocked(agent));
    if (others.length > 0) yield reachingAll({ ...group, agents: others });
    if (blocked.length > 0) yield { ...group, agents: blocked, rules: blockedRules(own, group.rules) };
  }
  const agents = [...asked.block].flatMap(([name, { value }]) => (named.has(name) ? [] : value));
  if (agents.length > 0) yield { option: "block", agents, rules: [closeAll("block")], signal: {}, usage: [] };
}
