/* Named groups that leave open what `*` closes. */
import { tokensOf, WILDCARD } from "../../crawlers/search-order.js";
import { quote } from "../../errors.js";
import { findExample } from "../../paths/example.js";
import type { RuleSet } from "../../paths/rule-set.js";
import { isClosed, matchesEverything, ruleSetOf } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import { READINGS, type Reading } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { inLineOrder } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { crawlerNamed } from "../meant-crawlers.js";
import { listAgents } from "../wording.js";

const codes = {
  "wildcard-rules-not-inherited": { severity: "hint", summary: "A named group leaves open what * closes." },
} satisfies Codes;

/** A path that `*` blocks and that a named group leaves open, without an Allow of its own for it. */
function leakedPath(wildcard: RuleSet, named: RuleSet): string | undefined {
  for (const path of wildcard.pathsDecidedBy("disallow", (path) => isLeftOpen(named.winner(path)))) {
    return findExample(path, named.traits, (url) => wildcard.blocks(url) && !named.blocks(url));
  }
  return undefined;
}

function isLeftOpen(winner: Rule | undefined): boolean {
  return !winner || (winner.type === "allow" && matchesEverything(winner.pattern));
}

/** Named groups often start as a copy of `*`, and then leave nothing open. */
function repeats(named: readonly Rule[], wildcard: readonly Rule[]): boolean {
  return (
    wildcard.every(
      ({ type, pattern }, index) => named[index]?.type === type && named[index].pattern === pattern,
    ) && named.every(({ type }, index) => index < wildcard.length || type === "disallow")
  );
}

/** Whether `*` would hold for the name if it had no group. */
function wouldTakeWildcard(name: string): boolean {
  return !/^__usage_|\*$/i.test(name) && tokensOf(name).obeysWildcard;
}

/** Sites open everything to these on purpose, so that any shared link gets its card. */
function isForPreviews(names: readonly string[], rules: readonly Rule[]): boolean {
  return (
    names.every((name) => crawlerNamed(name)?.purpose === "preview") &&
    rules.every(({ type }) => type === "allow")
  );
}

function* leaksIn(
  reading: Reading,
  file: LintedFile,
  work: Work,
): Generator<[line: number, message: string]> {
  const named = file.sharers.filter((sharers) => sharers.reading === reading);
  if (named.length === 0) return;
  const audience = file.selector.named(reading).find(({ name }) => name === WILDCARD);
  const wildcard = file.rulesOf({ reading, audience }, work);
  // Where `*` closes everything, a named group is there to open the site.
  if (wildcard.rules.length === 0 || isClosed(wildcard, work)) return;
  let wildcardSet: RuleSet | undefined;
  for (const sharers of named) {
    const names = sharers.names.filter(wouldTakeWildcard);
    if (names.length === 0) continue;
    const group = file.rulesOf(sharers, work);
    if (isForPreviews(names, group.rules) || isClosed(group, work) || repeats(group.rules, wildcard.rules))
      continue;
    wildcardSet ??= ruleSetOf(wildcard, work);
    const example = leakedPath(wildcardSet, ruleSetOf(group, work));
    if (example === undefined) continue;
    const message = `A crawler with a group of its own ignores the * group, so ${listAgents(names)} may fetch ${quote(example)}, which * closes. Repeat here the rules that should still hold.`;
    yield [sharers.audience.groups[0]?.agents[0]?.line ?? 0, message];
  }
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const messages = new Map<number, string>();
  findings.search("wildcard-rules-not-inherited", (work) => {
    for (const reading of READINGS) {
      for (const [line, message] of leaksIn(reading, file, work)) messages.set(line, message);
    }
  });
  for (const [line, message] of inLineOrder(messages))
    findings.add("wildcard-rules-not-inherited", file.lineAt(line).valueSpan, message);
}

export const inheritanceCheck = { codes, run };
