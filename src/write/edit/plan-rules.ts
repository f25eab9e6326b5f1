/* Works out what one list of rules needs, so that the paths that were asked for are closed or open. */
import { findFlips, type Flips } from "../../diff/flips.js";
import { overlappingRules } from "../../diff/overlapping-rules.js";
import { quote } from "../../errors.js";
import { directiveName } from "../../match/describe-verdict.js";
import { matches, outranks } from "../../match/matcher.js";
import { normalPath } from "../../match/normal-form.js";
import { type NormalRule, normalRules } from "../../match/normal-rules.js";
import { GAP, overlaps, plainPaths } from "../../paths/general-paths.js";
import { RuleSet } from "../../paths/rule-set.js";
import type { Work } from "../../paths/work.js";
import { DIALECTS, type Reading, READINGS } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import { reachOf } from "../reach.js";
import type { AskedRule } from "../read/shared-options.js";
import { refuseFile } from "./refusals.js";

/** A rule to add, with a line number that no file has. */
export interface Addition extends Rule {
  /** The opposite rules for the very same URLs, which give way to it. */
  readonly twins: readonly Rule[];
  /** Set if its higher rank would overrule a longer rule inside it: the rule as asked, and the one it has to beat. */
  readonly conflict: readonly [asked: Rule, obstacle: Rule] | undefined;
}

export interface Planning {
  readonly reading: Reading;
  readonly work: Work;
  /** Whether a line may be changed. */
  readonly isFree: (line: number) => boolean;
}

const FIRST_NEW_LINE = 2 ** 30;

const writtenOf = (rule: NormalRule): Rule => rule.asWritten ?? rule;

const matchesPath = ({ pattern }: Rule, path: string): boolean => matches(pattern, { chars: path, cost: 0 });

/** Google also takes `Allow: /d/index.html` to open `/d/`, so such a rule reaches further than its twin. */
function isTwin(rule: Rule, other: Rule): boolean {
  if (other.type === "allow" && DIALECTS.google.indexPage?.test(other.pattern)) return false;
  return READINGS.every((reading) => reachOf(rule.pattern, reading) === reachOf(other.pattern, reading));
}

function liesInside(inner: NormalRule, outer: NormalRule): boolean {
  const isCovered = (rule: NormalRule, by: NormalRule): boolean =>
    plainPaths(rule.pattern).every((path) => matchesPath(by, path));
  return isCovered(inner, outer) && !isCovered(outer, inner);
}

/** A longer rule keeps its part of the path, unless it comes from outside and takes the path itself. A tie keeps nothing. */
function mustBeat(rule: NormalRule, rival: NormalRule, work: Work): boolean {
  const paths = plainPaths(rule.pattern);
  if (rival.pattern.length === rule.pattern.length) {
    const rivalPaths = plainPaths(rival.pattern);
    return paths.some((path) => rivalPaths.some((other) => !overlaps(path, other, work).next().done));
  }
  const spelt = paths.map((path) => (path.endsWith(GAP) ? path.slice(0, -1) : path));
  return spelt.some((path) => matchesPath(rival, path)) && !liesInside(rival, rule);
}

/** The same URLs at a higher rank: a star counts towards the length. `/a$` has no room for one. */
function padded(pattern: string, stars: number): string | undefined {
  const padding = "*".repeat(stars);
  if (!pattern.endsWith("$")) return pattern + padding;
  return stars === 0 || pattern.includes("*") ? pattern.replace("*", `*${padding}`) : undefined;
}

function toAddition(rule: NormalRule, rivals: readonly NormalRule[], { work, isFree }: Planning): Addition {
  const written = writtenOf(rule);
  const twins: Rule[] = [];
  const others: NormalRule[] = [];
  for (const rival of rivals) {
    work.spend((rule.pattern.length + rival.pattern.length) * 4);
    if (isTwin(written, writtenOf(rival)) && isFree(rival.line)) twins.push(writtenOf(rival));
    else if (outranks(rival, rule)) others.push(rival);
  }
  const [strongest] = others
    .filter((rival) => mustBeat(rule, rival, work))
    .sort((a, b) => b.pattern.length - a.pattern.length);
  if (!strongest) return { ...written, twins, conflict: undefined };

  const stars = strongest.pattern.length - rule.pattern.length + (rule.type === "disallow" ? 1 : 0);
  const pattern = padded(written.pattern, stars);
  const raised = { ...rule, pattern: rule.pattern + "*".repeat(stars) };
  const overruled = others.some(
    (rival) =>
      rival.pattern.length > rule.pattern.length && outranks(raised, rival) && liesInside(rival, rule),
  );
  if (pattern === undefined) refuseObstacle(written, writtenOf(strongest));
  return { ...written, pattern, twins, conflict: overruled ? [written, writtenOf(strongest)] : undefined };
}

function refuseObstacle(rule: Rule, obstacle: Rule): never {
  const spell = ({ type, pattern }: Rule): string => quote(`${directiveName(type)}: ${pattern}`);
  return refuseFile(
    `${spell(obstacle)} wins over ${spell(rule)}, and no rule can beat it without changing other URLs. Narrow it first.`,
  );
}

/** Each rule that was asked for, spelt so that it wins where it should. */
function additionsFor(rules: readonly Rule[], asked: readonly AskedRule[], planning: Planning): Addition[] {
  const traits = DIALECTS[planning.reading];
  planning.work.spend((rules.length + asked.length) * 30);
  const numbered = asked.map(({ type, pattern }, index) => ({ type, pattern, line: FIRST_NEW_LINE + index }));
  // The RFC's reading gives no rule a second meaning, so the list keeps its order and length.
  const wanted = normalRules(numbered, { ...traits, indexPage: undefined });
  const present = normalRules(rules, traits);
  const rivals = new Map<NormalRule, NormalRule[]>(wanted.map((rule) => [rule, []]));
  for (const type of ["allow", "disallow"]) {
    const own = wanted.filter((rule) => rule.type === type);
    const opposite = present.filter((rule) => rule.type !== type);
    for (const [rule, rival] of overlappingRules(own, opposite, planning.work)) rivals.get(rule)?.push(rival);
  }
  return wanted.map((rule) => toAddition(rule, rivals.get(rule) ?? [], planning));
}

function withAdditions(rules: readonly Rule[], additions: readonly Addition[]): Rule[] {
  const gone = new Set(additions.flatMap(({ twins }) => twins));
  return [...rules.filter((rule) => !gone.has(rule)), ...additions];
}

/** Only the additions that change a verdict. One may be needed only once another is there, as an Allow inside a Disallow is. */
export function planRules(
  rules: readonly Rule[],
  asked: readonly AskedRule[],
  planning: Planning,
): Addition[] {
  const { work } = planning;
  const traits = DIALECTS[planning.reading];
  const additions = additionsFor(rules, asked, planning);
  const goal = withAdditions(rules, additions);
  let needed: Addition[] = [];
  for (let count = -1; count < needed.length && needed.length < additions.length;) {
    count = needed.length;
    const current = withAdditions(rules, needed);
    const flips: Flips = new Map();
    findFlips(current, goal, traits, work, flips);
    if (flips.size === 0) break;
    const ruleSets = [current, goal].map((list) => new RuleSet(normalRules(list, traits), traits, work));
    const examples = [...flips.values()].flatMap((url) => (url ? normalPath(url, traits) : []));
    const deciding = new Set(examples.flatMap((path) => ruleSets.map((set) => set.winner(path)?.line)));
    const held = new Set(needed);
    needed = additions.filter(
      (addition) =>
        held.has(addition) || [addition, ...addition.twins].some(({ line }) => deciding.has(line)),
    );
  }
  for (const { conflict } of needed) if (conflict) refuseObstacle(...conflict);
  return needed;
}
