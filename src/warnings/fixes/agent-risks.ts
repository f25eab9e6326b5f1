/* What can go wrong when a fix makes or changes a User-agent line. */
import { findCrawler } from "../../crawlers/find-crawler.js";
import { tokensOf, WILDCARD } from "../../crawlers/search-order.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS, type DialectTraits } from "../../syntax/dialect.js";
import type { PinnedRobots } from "../../syntax/robots.js";
import type { Line, ProposedFix } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { listAgents } from "../wording.js";
import type { Mend, Risk } from "./mends.js";

const CLOSES_HOME: Risk = { reason: "may close the home page to that crawler" };
const OPENS_PATHS: Risk = { reason: "may open paths that are closed to that crawler now" };

/** A name has a parent for each hyphen, so one far longer than any real name is not looked into. */
const MAX_JUDGED_LENGTH = 100;

function namesOn(line: Line | undefined, traits: DialectTraits): readonly string[] {
  return line?.directive === "user-agent" ? namesOf(line.value, traits) : [];
}

/** Every name in the file, in lower case, with whether it has a Disallow rule. */
function restrictionsOf({ groups, dialect }: PinnedRobots): Map<string, boolean> {
  const restricted = new Map<string, boolean>();
  for (const { agents, rules } of groups) {
    const hasDisallow = rules.some(({ type }) => type === "disallow");
    for (const name of agents.flatMap((agent) => namesOf(agent.name.toLowerCase(), DIALECTS[dialect])))
      restricted.set(name, hasDisallow || restricted.get(name) === true);
  }
  return restricted;
}

/** The groups that a crawler leaves once this name has one: its own fallbacks, and those of its children. */
function fallbacksOf(name: string): string[] {
  const names = [...tokensOf(name).fallbacks, ...tokensOf(`${name}-child`).fallbacks, WILDCARD];
  return names.map((fallback) => fallback.toLowerCase());
}

/**
 * Whether some crawler may look for a name that the fix removes. None looks for one with an invisible character,
 * or for the stump of a known name, as "Perplexity" is of "Perplexity-User" with a look-alike hyphen.
 */
function mayBeAskedFor(lost: string, mended: string): boolean {
  if (/[^\t -~]/.test(lost)) return false;
  return lost === WILDCARD || findCrawler(lost) !== undefined || findCrawler(mended) === undefined;
}

function takesRulesFrom(losers: string): Risk {
  return {
    reason: `takes the rules below from ${losers}`,
    sideEffect: `It also takes those rules from ${losers}, which opens what they close`,
  };
}

export function* agentRisks(
  mends: readonly Mend[],
  robots: PinnedRobots,
  file: LintedFile,
): Generator<[ProposedFix, Risk]> {
  const traits = DIALECTS[robots.dialect];
  let restrictions: Map<string, boolean> | undefined;
  for (const { fix, before, after, section, mayFollowRule } of mends) {
    if (before.directive !== "user-agent" && after?.directive !== "user-agent") continue;
    const [was, is] = [namesOn(before, traits), namesOn(after, traits)];
    const lost = was.filter((name) => !is.includes(name) && mayBeAskedFor(name, after?.value ?? ""));
    if (lost.length > 0 || after?.directive !== "user-agent") {
      yield [fix, takesRulesFrom(listAgents(lost.length > 0 ? lost : [before.value]))];
    } else if (mayFollowRule && section.lastAgentLine > 0 && section.lastEffectiveLine > fix.line) {
      yield [fix, takesRulesFrom(file.addresseesAt(fix.line))];
    }

    const restricted = (restrictions ??= restrictionsOf(robots));
    const stump = was.find((name) => !is.includes(name))?.toLowerCase();
    // Below the last rule of its section, the line joins the next group.
    const joined = section.lastRuleLine > fix.line ? section : section.next;
    for (const name of is.filter((other) => !was.includes(other))) {
      const own = restricted.get(name.toLowerCase());
      const opens =
        own === undefined
          ? name.length > MAX_JUDGED_LENGTH ||
            fallbacksOf(name).some((fallback) => fallback !== stump && restricted.get(fallback))
          : own && joined?.hasAllow;
      if (joined?.closesHome) yield [fix, CLOSES_HOME];
      else if (opens) yield [fix, OPENS_PATHS];
    }
  }
}
