import type { SearchOrder } from "../crawlers/search-order.js";
import { mayName, namesOf } from "../select/agent-names.js";
import { DIALECTS, type DialectTraits } from "../syntax/dialect.js";
import { guessAgentStart, guessPatternStart, mayChangeGroup, RULED_OUT, UNKNOWN } from "../syntax/glance.js";
import { codeAt, lengthOf, LETTER_I, SLASH, STAR } from "../syntax/hot-string.js";
import { PlainRule } from "../syntax/plain-rule.js";
import { Scanner } from "../syntax/scanner.js";
import { startsLikePath } from "../syntax/values.js";
import { type Contest, propose } from "./matcher.js";
import { agreesUpTo, isPlain } from "./may-match.js";
import { normalRules } from "./normal-rules.js";
import { hasPair, pairOf, readPairs } from "./rule-index/path-pairs.js";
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
  const start = guessAgentStart(lines);
  return start === UNKNOWN || (start !== RULED_OUT && mayName(lines.text, start, names));
}

/** Whether the path has each pair of characters that follows the star at `star`. */
function mayHoldPieces(text: string, star: number, contest: Contest): boolean {
  readPairs(contest);
  for (let at = star + 1, previous = STAR; at < lengthOf(text); at++) {
    const code = codeAt(text, at);
    // Google lets "/index.html" match without those characters.
    if (previous === SLASH && code === LETTER_I) break;
    if (code !== STAR && !isPlain(code)) break;
    if (code !== STAR && previous !== STAR && !hasPair(pairOf(previous, code))) return false;
    previous = code;
  }
  return true;
}

function mayHoldMatch(lines: Scanner, contest: Contest): boolean {
  const start = guessPatternStart(lines);
  if (start === UNKNOWN || start === RULED_OUT) return start === UNKNOWN;
  const { text } = lines;
  const stop = agreesUpTo(text, start, contest.folded.chars);
  if (stop < 0) return false;
  return stop >= lines.lineEnd || codeAt(text, stop) !== STAR || mayHoldPieces(text, stop, contest);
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
      ? mayChangeGroup(lines) || mayHoldMatch(lines, contest)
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
