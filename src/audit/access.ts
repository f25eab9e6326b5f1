/* How much of a site one list of rules leaves open. */
import { evaluate } from "../match/evaluate.js";
import { normalPattern } from "../match/normal-form.js";
import { normalRules } from "../match/normal-rules.js";
import { findExample } from "../paths/example.js";
import { GAP, isRequestable, plainPaths } from "../paths/general-paths.js";
import { RuleSet } from "../paths/rule-set.js";
import { allowedPath, blockedPath, matchesEverything } from "../paths/site-access.js";
import type { Work } from "../paths/work.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS, type DialectTraits, ROBOTS_PATH } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";

/** How much of a site a crawler may fetch, and the lines that decide it. */
export interface SiteAccess {
  /** Whether every URL is allowed, some are, or none is. `/robots.txt` itself does not count. */
  readonly access: "open" | "partly-closed" | "closed";
  /** Whether it may fetch `/`. */
  readonly homeOpen: boolean;
  /** The rule that blocks `/`. */
  readonly homeBlockedBy: Rule | undefined;
  /** A path that it may fetch. */
  readonly allowedExample: string | undefined;
  /** The rule that allows that path. Absent where no rule matches it. */
  readonly allowedBy: Rule | undefined;
  /** A path that it may not fetch. */
  readonly blockedExample: string | undefined;
  /** The rule that blocks that path. Where a rule closes the whole site, it is that one. */
  readonly blockedBy: Rule | undefined;
  /** False if the work limit was reached. `access` is then `"partly-closed"`, without proof. */
  readonly complete: boolean;
}

export type Rules = Pick<SelectedGroup, "rules" | "dialect">;

export const HOME = "/";
export const ANY_PATH = `/${GAP}`;

/** General paths that show an answer, as far as the search came. */
interface Evidence {
  allowed?: string | undefined;
  blocked?: string | undefined;
}

interface Example {
  readonly url: string | undefined;
  readonly rule: Rule | undefined;
}

/** Google's parser can call `/robots.txt` blocked, but every crawler fetches it, and it is no page of the site. */
function traitsFor({ dialect }: Rules): DialectTraits {
  return { ...DIALECTS[dialect], exempt: ROBOTS_PATH };
}

/** Most groups are settled at a glance, and stay so when another group has used up the work limit. */
function obviousEvidence({ rules }: Rules, traits: DialectTraits): Evidence | undefined {
  const first = rules.find(({ type }) => type === "disallow");
  if (!first) return { allowed: ANY_PATH };
  if (rules.some(({ type }) => type === "allow")) return undefined;
  if (rules.some(({ pattern }) => matchesEverything(pattern))) return { blocked: ANY_PATH };
  const [blocked] = plainPaths(normalPattern(first.pattern, traits));
  return blocked && isRequestable(blocked, traits) ? { allowed: ANY_PATH, blocked } : undefined;
}

function search(group: Rules, traits: DialectTraits, work: Work, found: Evidence): void {
  const rules = new RuleSet(normalRules(group.rules, traits), traits, work);
  found.blocked = rules.winner(ANY_PATH)?.type === "disallow" ? ANY_PATH : blockedPath(rules);
  found.allowed = allowedPath(rules);
}

export function judgeAccess(group: Rules, work: Work): SiteAccess {
  const traits = traitsFor(group);
  const obvious = obviousEvidence(group, traits);
  const found = obvious ?? {};
  const complete =
    obvious !== undefined ||
    work.completes(() => {
      work.spend(group.rules.length);
      search(group, traits, work, found);
    });

  const ruleAt = (url: string): Rule | undefined => evaluate(group as SelectedGroup, url).rule;
  const homeRule = ruleAt(HOME);
  const homeOpen = homeRule?.type !== "disallow";
  const example = (path: string | undefined, fits: (rule: Rule | undefined) => boolean): Example => {
    if (path === ANY_PATH && fits(homeRule)) return { url: HOME, rule: homeRule };
    let rule: Rule | undefined;
    const url = path && findExample(path, traits, (candidate) => fits((rule = ruleAt(candidate))));
    return { url, rule: url === undefined ? undefined : rule };
  };
  const allowed = example(found.allowed, (rule) => rule?.type !== "disallow");
  const blocked = example(
    found.blocked,
    (rule) => rule?.type === "disallow" && (found.blocked !== ANY_PATH || matchesEverything(rule.pattern)),
  );

  let access: SiteAccess["access"] = "partly-closed";
  if (complete && !found.blocked) access = "open";
  if (complete && !found.allowed) access = "closed";
  return {
    access,
    homeOpen,
    homeBlockedBy: homeOpen ? undefined : homeRule,
    allowedExample: allowed.url,
    allowedBy: allowed.rule,
    blockedExample: blocked.url,
    blockedBy: blocked.rule,
    complete,
  };
}
