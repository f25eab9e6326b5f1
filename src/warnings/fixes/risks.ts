/*
 * Decides which fixes are certain. After any set of them, in both readings and for every crawler, a URL may open
 * only through a mended Allow line, and an open home page must stay open.
 *
 * There are too many sets to try. So each fix is judged by what its line was and becomes, and by where it stands,
 * with tests that hold whichever other fixes are applied. They err on the side of asking a person.
 */
import { READINGS } from "../../syntax/dialect.js";
import { pinned } from "../../syntax/pinned.js";
import { linesOf, type ProposedFix } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { agentRisks } from "./agent-risks.js";
import { mendsOf, type Risk } from "./mends.js";
import { ruleRisks } from "./rule-risks.js";
import { sizeRisks } from "./size-risks.js";

/** The fixes that are not certain, of some in line order with one for each line at most. */
export function findRisks(file: LintedFile, fixes: readonly ProposedFix[]): Map<ProposedFix, Risk> {
  const risks = new Map<ProposedFix, Risk>();
  if (fixes.length === 0) return risks;
  const note = (found: Iterable<[ProposedFix, Risk]>): void => {
    for (const [fix, risk] of found) if (!risks.has(fix)) risks.set(fix, risk);
  };
  for (const reading of READINGS) {
    const robots = pinned(file.selector.robots, reading);
    const mends = mendsOf(fixes, reading === file.robots.dialect ? file.lines : linesOf(robots), reading);
    note(ruleRisks(mends, robots, file));
    note(agentRisks(mends, robots, file));
  }
  note(sizeRisks(fixes, file));
  return risks;
}
