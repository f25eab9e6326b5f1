import { matchingRules } from "../match/matching-rules.js";
import { matchesIn } from "../match/matcher.js";
import { normalRules } from "../match/normal-rules.js";
import { contestFor } from "../match/target.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";

/** A rule that matches a URL, and how it fared. */
export interface ExplainedRule {
  /** The rule as written. */
  readonly rule: Rule;
  /** Why it wins or loses, in plain words. */
  readonly why: string;
}

interface Ranked {
  readonly rule: Rule;
  /** The length that ranks it, which escapes can make differ from the length as written. */
  readonly length: number;
  /** Whether it matches only because Google takes `/d/index.html` to allow `/d/`. */
  readonly isForFolder: boolean;
}

const characters = (count: number): string => `${count} character${count === 1 ? "" : "s"}`;

function whyItWins(winner: Ranked, others: readonly Ranked[]): string {
  if (others.length === 0) return "Wins: it is the only rule that matches";
  const equals = others.filter(({ length }) => length === winner.length);
  if (equals.length === 0) return `Wins: it is the longest match, with ${characters(winner.length)}`;
  const tieBreak = equals.some(({ rule }) => rule.type !== winner.rule.type)
    ? "Allow wins a tie"
    : "it comes first";
  return `Wins: among the longest matches, with ${characters(winner.length)}, ${tieBreak}`;
}

function whyItLoses({ rule, length }: Ranked, winner: Ranked): string {
  const isOpposite = rule.type !== winner.rule.type;
  if (length < winner.length)
    return `${isOpposite ? "Loses" : "Agrees"}: it is shorter, with ${characters(length)}`;
  return isOpposite
    ? `Loses: it is as long as line ${winner.rule.line}, and Allow wins a tie`
    : `Agrees: it is as long as line ${winner.rule.line}, which comes first`;
}

/**
 * Lists every rule that matches a URL, the winner first, and says why each wins or loses.
 *
 * @throws {@link RobotsError} for what {@link evaluate} refuses.
 * @example
 * ```js
 * import { explainVerdict, parse, selectGroup } from "robotstxt-kit";
 *
 * const group = selectGroup(parse("User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/"), "MyBot");
 * const [winner] = explainVerdict(group, "/shop/sale/hats");
 * console.log(winner.rule.line, winner.why); // => 3 Wins: it is the longest match, with 11 characters
 * ```
 */
export function explainVerdict(group: SelectedGroup, url: string | URL): ExplainedRule[] {
  const rules = matchingRules(group, url);
  const traits = DIALECTS[group.dialect];
  const contest = contestFor(url, traits);
  const [winner, ...others] = rules.map((rule): Ranked => {
    const forms = normalRules([rule], traits);
    const form = forms.find(({ pattern }) => matchesIn(contest, pattern)) ?? rule;
    return { rule, length: form.pattern.length, isForFolder: form !== forms[0] };
  });
  if (!winner) return [];
  return [winner, ...others].map((ranked) => {
    const why = ranked === winner ? whyItWins(winner, others) : whyItLoses(ranked, winner);
    const aside = ranked.isForFolder ? " (Google takes an index page to allow its folder too)" : "";
    return { rule: ranked.rule, why: why + aside };
  });
}
