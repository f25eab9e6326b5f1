import type { SearchOrder } from "../crawlers/search-order.js";
import { mayName, namesOf } from "../select/agent-names.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import { PlainRule } from "../syntax/plain-rule.js";
import { Scanner } from "../syntax/scanner.js";
import { startsLikePath } from "../syntax/values.js";
import { type Contest, propose } from "./matcher.js";
import { mayMatch } from "./may-match.js";
import { normalRules } from "./normal-rules.js";
import { contestFor, isExempt } from "./target.js";

/** The best place in a crawler's order that the User-agent line names, or a place past its end. */
function rankOf(lines: Scanner, names: readonly string[], traits: DialectTraits): number {
  let best = names.length;
  for (const name of namesOf(lines.value(), traits)) {
    const rank = names.indexOf(name.toLowerCase());
    if (rank >= 0 && rank < best) best = rank;
  }
  return best;
}

function mayHoldName(lines: Scanner, names: readonly string[]): boolean {
  const start = lines.guessAgentStart();
  return start === 0 || (start > 0 && mayName(lines.text, start, names));
}

function mayHoldMatch(lines: Scanner, contest: Contest): boolean {
  const start = lines.guessPatternStart();
  return start === 0 || (start > 0 && mayMatch(lines.text, start, contest));
}

/**
 * One verdict in one pass over the text, with nothing built. Rules go to the matcher as they are met, and a
 * group with a better name starts the contest again. Only the lines that can matter are read.
 */
export function allowsInText(source: string, { names, reading }: SearchOrder, url: string | URL): boolean {
  const traits = DIALECTS[reading];
  const contest = contestFor(url, traits);
  if (isExempt(contest, traits)) return true;
  let bestRank = names.length - 1;
  let applies = false;

  for (const lines = new Scanner(source, traits); lines.next();) {
    const matters = applies
      ? lines.mayChangeGroup() || mayHoldMatch(lines, contest)
      : mayHoldName(lines, names);
    if (!matters) continue;
    const type = lines.read();
    if (type === "user-agent") {
      const rank = mayName(lines.text, lines.valueStart, names) ? rankOf(lines, names, traits) : names.length;
      if (rank < bestRank) {
        bestRank = rank;
        contest.rule = undefined;
      }
      applies = rank === bestRank || (applies && !lines.startsGroup);
    } else if (applies && (type === "disallow" || type === "allow")) {
      const pattern = lines.value();
      if (!startsLikePath(pattern)) continue;
      for (const rule of normalRules([new PlainRule(type, pattern, lines.line)], traits))
        propose(contest, rule);
    }
  }
  return contest.rule?.type !== "disallow";
}
