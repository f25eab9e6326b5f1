/* Reads a generated file back in both readings, and holds it against its plan. */
import { findCrawler } from "../crawlers/find-crawler.js";
import { quote, RobotsError } from "../errors.js";
import { normalPattern } from "../match/normal-form.js";
import { plainPaths } from "../paths/general-paths.js";
import { ruleSetOf } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import { gatherAudiences } from "../select/audiences.js";
import { DIALECTS, READINGS } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import { pinned } from "../syntax/pinned.js";
import type { Group, PinnedRobots } from "../syntax/robots.js";
import { getWarnings } from "../warnings/get-warnings.js";
import type { PlannedGroup } from "./plan-groups.js";
import type { Given } from "./read/values.js";

/** Refuses the option that gave a line. */
type RefuseLine = (line: number, cause: string, rival?: string) => never;

/** Each group has exactly its planned rules, so no line was cut short, skipped or joined to another group. */
function checkRules({ groups }: PinnedRobots, plan: readonly PlannedGroup[], refuseLine: RefuseLine): void {
  plan.forEach((planned, position) => {
    const { agents = [], rules = [] } = groups[position] ?? {};
    const wanted = new Set(planned.rules.map(({ type, pattern }) => type + pattern));
    const stray = rules.find(({ type, pattern }) => !wanted.has(type + pattern));
    if (stray || rules.length !== wanted.size || agents.length !== planned.agents.length)
      refuseLine((stray ?? agents[0])?.line ?? 1, "not every crawler would read this as it is written.");
  });
}

/** A User-agent line also names its first word, and for Google its leading letters: `Googlebot2` is Googlebot. */
function checkAgents(robots: PinnedRobots, refuseLine: RefuseLine): void {
  for (const [name, { groups }] of gatherAudiences(robots.groups, DIALECTS[robots.dialect])) {
    const namesIt = ({ agents }: Group): boolean => agents.some((agent) => agent.name.toLowerCase() === name);
    const strays = groups.filter((group) => !namesIt(group)).flatMap(({ agents }) => agents);
    // A known crawler has no other token to be named by.
    const stray = strays.find((agent) => !findCrawler(agent.name));
    if (stray && (groups.some(namesIt) || findCrawler(name)))
      refuseLine(stray.line, `crawlers take this line to name ${name} too. Use one product token.`);
  }
}

/** The line of an opposite rule that beats the rule on a line. */
function winnerOver({ groups, dialect }: PinnedRobots, line: number): number | undefined {
  const { rules = [] } = groups.find((group) => group.rules.some((rule) => rule.line === line)) ?? {};
  const beaten = rules.find((rule) => rule.line === line);
  if (!beaten) return undefined;
  const [path = ""] = plainPaths(normalPattern(beaten.pattern, DIALECTS[dialect]));
  const opposite = rules.filter(({ type }) => type !== beaten.type);
  return ruleSetOf({ rules: opposite, dialect }, new Work()).winner(path)?.line;
}

export function checkGenerated(
  text: string,
  lines: readonly Given<string>[],
  plan: readonly PlannedGroup[],
): void {
  const refuseLine: RefuseLine = (line, cause, rival) => {
    const { value = "", option = "options" } = lines[line - 1] ?? {};
    const problem = `${quote(value)}: ${cause}`;
    throw new RobotsError(
      "invalid-option",
      `Invalid ${option}, which gives ${problem}${rival ? ` The other is from ${rival}.` : ""}`,
      { option, problem },
    );
  };
  const parsed = parse(text);
  for (const reading of READINGS) {
    const robots = pinned(parsed, reading);
    checkRules(robots, plan, refuseLine);
    checkAgents(robots, refuseLine);
    // Only these findings show a mistake in the options. Others, such as a closed site, are what was asked for.
    for (const { code, line, severity } of getWarnings(robots)) {
      if (
        code === "unknown-directive" &&
        severity === "error" &&
        lines[line - 1]?.option.includes("extraLines")
      )
        refuseLine(line, "its name looks like a misspelt directive.");
      if (code !== "rule-never-applies") continue;
      const winner = lines[(winnerOver(robots, line) ?? 0) - 1];
      refuseLine(
        line,
        winner
          ? `it would never apply, since ${quote(winner.value)} wins on every URL that it matches. Remove one of the two.`
          : "the rules overlap in too many ways to check that each applies. Use fewer wildcards.",
        winner?.option,
      );
    }
  }
}
