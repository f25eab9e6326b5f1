import type { SearchOrder } from "../crawlers/search-order.js";
import { mayName, namesOf } from "../select/agent-names.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import { Scanner } from "../syntax/scanner.js";
import { startsLikePath } from "../syntax/values.js";
import { propose } from "./matcher.js";
import { mayMatch } from "./may-match.js";
import { normalRules } from "./normal-rules.js";
import { targetOf } from "./target.js";

/** The best place in a crawler's order that the User-agent line names, or a place past its end. */
function rankOf(lines: Scanner, names: readonly string[], traits: DialectTraits): number {
  let best = names.length;
  if (!mayName(lines.text, lines.valueStart, names)) return best;
  for (const name of namesOf(lines.value(), traits)) {
    const rank = names.indexOf(name.toLowerCase());
    if (rank >= 0 && rank < best) best = rank;
  }
  return best;
}

function mayHoldMatch(lines: Scanner, path: string): boolean {
  const start = lines.guessPatternStart();
  return start === 0 || (start > 0 && mayMatch(lines.text, start, path));
}

/**
 * One verdict in one pass over the text, with nothing built. Rules go to the matcher as they are met, and a
 * group with a better name starts the contest again. Only the lines that can matter are read.
 */
export function allowsInText(source: string, { names, reading }: SearchOrder, url: string | URL): boolean {
  const traits = DIALECTS[reading];
  const { contest } = targetOf(url, traits);
  if (!contest) return true;
  const path = contest.folded.chars;
  let bestRank = names.length - 1;
  let applies = false;

  for (const lines = new Scanner(source, traits); lines.next();) {
    if (!lines.mayChangeGroup() && !(applies && mayHoldMatch(lines, path))) continue;
    const type = lines.read();
    if (type === "user-agent") {
      const rank = rankOf(lines, names, traits);
      if (rank < bestRank) [bestRank, contest.rule] = [rank, undefined];
      applies = rank === bestRank || (applies && !lines.startsGroup);
    } else if (applies && (type === "disallow" || type === "allow")) {
      const pattern = lines.value();
      if (!startsLikePath(pattern)) continue;
      for (const rule of normalRules([{ type, pattern, line: lines.line }], traits)) propose(contest, rule);
    }
  }
  return contest.rule?.type !== "disallow";
}
