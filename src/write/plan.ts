/* Turns the options into the groups to write. */
import { findCrawler } from "../crawlers/find-crawler.js";
import { crawlerPurposes, crawlers } from "../crawlers/table.js";
import { refuse } from "../errors.js";
import { TRAINING_TOKEN, WILDCARD } from "../crawlers/search-order.js";
import { normalPattern } from "../match/normal-form.js";
import { ruleSetOf } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import type { GenerateOptions, GroupOptions, RuleOptions } from "./options.js";
import {
  checkObject,
  readAgent,
  readList,
  readPattern,
  readSeconds,
  readSignalOptions,
  readText,
} from "./values.js";

/** A rule, and the option that it comes from. */
export interface PlannedRule extends Omit<Rule, "line"> {
  readonly key: string;
}

export interface PlannedGroup {
  readonly key: string;
  readonly agents: readonly string[];
  readonly rules: readonly PlannedRule[];
  readonly signal: Signal;
  readonly crawlDelay?: number | undefined;
}

const closeAll = (key: string): PlannedRule => ({ type: "disallow", pattern: "/", key });

function readRules(options: RuleOptions, prefix: string): PlannedRule[] {
  return (["allow", "disallow"] as const).flatMap((type) =>
    readList(options[type], prefix + type, (path, key) => ({ type, pattern: readPattern(path, key), key })),
  );
}

/** The shared rules, less each one whose URLs all match an opposite rule of the group's own. */
function inheritedRules(
  shared: readonly PlannedRule[],
  own: readonly PlannedRule[],
  key: string,
): PlannedRule[] {
  const work = new Work({ source: [...shared, ...own].map(({ pattern }) => pattern).join() });
  let kept: PlannedRule[] = [];
  const complete = work.completes(() => {
    const [allows, disallows] = ["allow", "disallow"].map((type) => {
      const rules = own.filter((rule) => rule.type === type).map((rule, line) => ({ ...rule, line }));
      return rules.length > 0 ? ruleSetOf({ rules, dialect: "rfc9309" }, work) : undefined;
    });
    kept = shared.filter(
      ({ type, pattern }) =>
        !(type === "allow" ? disallows : allows)?.covering(
          normalPattern(pattern, DIALECTS.rfc9309),
          () => true,
        ).length,
    );
  });
  return complete
    ? kept
    : refuse(
        "invalid-option",
        `${key}, with rules to inherit:`,
        shared.length,
        "fewer wildcards, or inherit: false",
      );
}

function readGroup(value: unknown, key: string, shared: PlannedGroup): PlannedGroup {
  checkObject(value, ["agents", "allow", "disallow", "crawlDelay", "contentSignal", "inherit"], key);
  const options = value as GroupOptions;
  const agents = readList(options.agents, `${key}.agents`, readAgent);
  if (agents.length === 0)
    refuse("invalid-option", `${key}.agents`, options.agents, "a list of one or more tokens");
  const { inherit = true } = options;
  if (typeof inherit !== "boolean") refuse("invalid-option", `${key}.inherit`, inherit, "true or false");
  const own = readRules(options, `${key}.`);
  return {
    key,
    agents: [...new Map(agents.map((agent) => [agent.toLowerCase(), agent])).values()],
    rules: inherit ? [...inheritedRules(shared.rules, own, key), ...own] : own,
    signal: {
      ...(inherit && shared.signal),
      ...readSignalOptions(options.contentSignal, `${key}.contentSignal`),
    },
    crawlDelay: readSeconds(options.crawlDelay, `${key}.crawlDelay`),
  };
}

/** The tokens that one entry of `block` stands for. A crawler's own group overrides a purpose, and contradicts a name. */
function readBlocked(value: unknown, key: string, named: ReadonlySet<string>): string[] {
  const name = readText(value, key);
  const lowerCase = name.toLowerCase();
  if (Object.hasOwn(crawlerPurposes, lowerCase)) {
    const tokens = crawlers.filter(({ purpose }) => purpose === lowerCase).map(({ token }) => token);
    if (lowerCase === "ai-training") tokens.push(TRAINING_TOKEN);
    return tokens.filter((token) => !named.has(token.toLowerCase()));
  }
  const token = lowerCase === TRAINING_TOKEN ? lowerCase : findCrawler(name)?.token;
  if (!token)
    refuse(
      "invalid-option",
      key,
      name,
      `a known token or one of ${Object.keys(crawlerPurposes).join(", ")}; give any other crawler a group`,
    );
  if (named.has(token.toLowerCase()))
    refuse("invalid-option", key, name, "either block or a group for this crawler, not both");
  return [token];
}

export function planGroups(options: GenerateOptions): PlannedGroup[] {
  const { defaultPolicy = "allow" } = options;
  if (!["allow", "disallow"].includes(defaultPolicy))
    refuse("invalid-option", "defaultPolicy", defaultPolicy, "allow or disallow");
  const shared: PlannedGroup = {
    key: "options",
    agents: [WILDCARD],
    rules: [...(defaultPolicy === "disallow" ? [closeAll("defaultPolicy")] : []), ...readRules(options, "")],
    signal: readSignalOptions(options.contentSignal, "contentSignal"),
  };
  const groups = readList(options.groups, "groups", (group, key) => readGroup(group, key, shared));

  // Two groups for one agent would merge, and the rules that one dropped would come back with the other.
  const named = new Set<string>();
  for (const { key, agents } of groups) {
    for (const agent of agents) {
      if (named.has(agent.toLowerCase()))
        refuse("invalid-option", `${key}.agents`, agent, "each agent in one group only");
      named.add(agent.toLowerCase());
    }
  }
  const blocked = [
    ...new Set(readList(options.block, "block", (name, key) => readBlocked(name, key, named)).flat()),
  ];
  return [
    ...(named.has(WILDCARD) ? [] : [shared]),
    ...groups,
    ...(blocked.length > 0
      ? [{ key: "block", agents: blocked, rules: [closeAll("block")], signal: {} }]
      : []),
  ];
}
