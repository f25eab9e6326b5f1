/* What can go wrong when a fix makes or changes an Allow or Disallow line. */
import { overlappingRules } from "../../diff/overlapping-rules.js";
import { matchesIn, startContest } from "../../match/matcher.js";
import { normalPattern } from "../../match/normal-form.js";
import { type NormalRule, normalRules } from "../../match/normal-rules.js";
import { plainPaths } from "../../paths/general-paths.js";
import { Work } from "../../paths/work.js";
import { DIALECTS } from "../../syntax/dialect.js";
import type { PinnedRobots, Rule } from "../../syntax/robots.js";
import { isClosingRule } from "../closing-rule.js";
import type { ProposedFix } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { matchesHome, type Mend, type Risk, ruleOn } from "./mends.js";

const CLOSES_HOME: Risk = { reason: "may close the home page" };
const OPENS_OLD_PATH: Risk = {
  reason: "may open what the line closes now",
  sideEffect: "It may open to them what the line closes as it is spelt now",
};

const UNDOES_ALLOW: Risk = { reason: "overrides an Allow line, and may so close the whole site" };

/** A mended Disallow that is risky if a certain kind of Allow overlaps it. */
interface Doubt {
  readonly fix: ProposedFix;
  readonly risk: Risk;
  readonly isRival: (allow: NormalRule) => boolean;
}

function partsGroup(fix: ProposedFix, file: LintedFile): Risk {
  const above = file.addresseesAt(fix.line);
  return {
    reason: "ends the group here, and so takes the later rules from the crawlers above",
    sideEffect: `It also ends the group here, which opens to ${above} what the later rules close`,
  };
}

function withRival(doubts: ReadonlyMap<NormalRule, Doubt>, robots: PinnedRobots): Iterable<Doubt> {
  if (doubts.size === 0) return [];
  const found = new Set<Doubt>();
  const allows = robots.groups.flatMap(({ rules }) => rules.filter(({ type }) => type === "allow"));
  const work = new Work(robots);
  const isComplete = work.completes(() => {
    const rivals = normalRules(allows, DIALECTS[robots.dialect]);
    for (const [rule, allow] of overlappingRules([...doubts.keys()], rivals, work)) {
      const doubt = doubts.get(rule) as Doubt;
      work.spend(allow.pattern.length + rule.pattern.length);
      if (doubt.isRival(allow)) found.add(doubt);
    }
  });
  return isComplete ? found : doubts.values();
}

/** Whether a Disallow with this normal pattern wins on all that the Allow matches. */
function overrides(pattern: string, allow: NormalRule): boolean {
  const covers = (path: string): boolean => matchesIn(startContest(path), pattern);
  return pattern.length > allow.pattern.length && plainPaths(allow.pattern).some(covers);
}

export function* ruleRisks(
  mends: readonly Mend[],
  robots: PinnedRobots,
  file: LintedFile,
): Generator<[ProposedFix, Risk]> {
  const { dialect, groups } = robots;
  const normal = (rule: Rule): Rule => ({ ...rule, pattern: normalPattern(rule.pattern, DIALECTS[dialect]) });
  const hasClosingRule = groups.some(({ rules }) => rules.some(isClosingRule));
  const doubts = new Map<NormalRule, Doubt>();
  for (const { fix, before, after, section } of mends) {
    const [was, is] = [ruleOn(before), ruleOn(after)];
    const isInStack = fix.line < section.lastAgentLine;
    const closing = is?.type === "disallow" ? normal(is) : undefined;
    if (after?.isRule && isInStack && section.lastEffectiveLine > 0) {
      yield [fix, partsGroup(fix, file)];
    } else if (closing && matchesHome(closing, dialect)) {
      yield [fix, CLOSES_HOME];
    } else if (before.isRule && !after?.isRule) {
      yield [fix, OPENS_OLD_PATH];
    } else if (was?.type === "allow") {
      if (matchesHome(was, dialect)) yield [fix, CLOSES_HOME];
    } else if (was) {
      // A Disallow that only loses its end matches all that it did, but with a lower rank.
      const old = normal(was);
      const isRival = ({ pattern: { length } }: Rule): boolean =>
        length >= (closing?.pattern.length ?? 0) && length < old.pattern.length;
      if (closing && old.pattern.startsWith(closing.pattern))
        doubts.set(old, { fix, risk: OPENS_OLD_PATH, isRival });
      else yield [fix, OPENS_OLD_PATH];
    }
    // Only with a star can a pattern be longer than another and still match all that it does.
    if (hasClosingRule && closing?.pattern.includes("*"))
      doubts.set(closing, { fix, risk: UNDOES_ALLOW, isRival: (allow) => overrides(closing.pattern, allow) });
  }
  for (const { fix, risk } of withRival(doubts, robots)) yield [fix, risk];
}
