/* What each fix does to its line in one reading, and where that line stands. */
import { matchesIn, startContest } from "../../match/matcher.js";
import { normalRules } from "../../match/normal-rules.js";
import { DIALECTS, type Reading } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import { startsLikePath } from "../../syntax/values.js";
import { type Line, type ProposedFix, readLine } from "../lines.js";

/** Why a fix is left to a person. */
export interface Risk {
  /** The end of "Check that edit before you make it, as it". */
  readonly reason: string;
  /** A sentence for the label, on what the edit opens or closes beside the obvious. */
  readonly sideEffect?: string;
}

/** A group as the file has it now, with the lines down to the next one. The first section has no agents. */
export interface Section {
  /** 0 where there is no such line. */
  lastAgentLine: number;
  lastRuleLine: number;
  /** The last rule that has an effect. */
  lastEffectiveLine: number;
  hasAllow: boolean;
  closesHome: boolean;
  next?: Section;
}

export interface Mend {
  readonly fix: ProposedFix;
  readonly before: Line;
  readonly after: Line | undefined;
  readonly section: Section;
  /** Whether a rule line, as it is or once mended, stands between this line and the last User-agent above it. */
  readonly mayFollowRule: boolean;
}

/** The rule on a line, if it has an effect. */
export function ruleOn(line: Line | undefined): Rule | undefined {
  if (!line?.isRule || !startsLikePath(line.value)) return undefined;
  return { type: line.directive as Rule["type"], pattern: line.value, line: line.line };
}

export function matchesHome(rule: Rule, reading: Reading): boolean {
  // Spares nearly every rule the matcher.
  if (/^\/[^*$]/.test(rule.pattern) && !rule.pattern.startsWith("/index")) return false;
  return normalRules([rule], DIALECTS[reading]).some(({ pattern }) => matchesIn(startContest("/"), pattern));
}

function emptySection(): Section {
  return { lastAgentLine: 0, lastRuleLine: 0, lastEffectiveLine: 0, hasAllow: false, closesHome: false };
}

function addRule(section: Section, line: Line, reading: Reading): void {
  section.lastRuleLine = line.line;
  const rule = ruleOn(line);
  if (!rule) return;
  section.lastEffectiveLine = line.line;
  if (rule.type === "allow") section.hasAllow = true;
  else section.closesHome ||= matchesHome(rule, reading);
}

/** The fixes that change what this reading takes from their line. */
export function mendsOf(fixes: readonly ProposedFix[], lines: readonly Line[], reading: Reading): Mend[] {
  const fixByLine = new Map(fixes.map((fix) => [fix.line, fix]));
  const mends: Mend[] = [];
  let section = emptySection();
  let mayFollowRule = false;
  for (const before of lines) {
    if (before.directive === "user-agent") {
      if (section.lastRuleLine > 0 || section.lastAgentLine === 0) {
        section.next = emptySection();
        section = section.next;
      }
      section.lastAgentLine = before.line;
      mayFollowRule = false;
    }
    const fix = fixByLine.get(before.line);
    const after = fix && readLine(fix.result, reading);
    if (fix && (after?.directive !== before.directive || after?.value !== before.value))
      mends.push({ fix, before, after, section, mayFollowRule });
    if (before.isRule) addRule(section, before, reading);
    if (before.isRule || after?.isRule) mayFollowRule = true;
  }
  return mends;
}
