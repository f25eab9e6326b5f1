/* Advice on what the merged groups of an agent add up to. */
import { findCrawler } from "../crawlers/find-crawler.js";
import { quote } from "../errors.js";
import { WILDCARD } from "../crawlers/search-order.js";
import type { Audience } from "../select/audiences.js";
import { findExample } from "../paths/example.js";
import type { RuleSet } from "../paths/rule-set.js";
import { isClosed, matchesEverything, ruleSetOf } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import type { PinnedRobots, Rule } from "../syntax/robots.js";
import type { Findings } from "./findings.js";
import { inLineOrder, type Line, lineAt } from "./lines.js";
import { describeSharers, mergedRules, type Sharers } from "./merged-groups.js";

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

function closedTo(audiences: readonly Audience[]): string {
  return `The whole site is closed to ${describeSharers(audiences)}. Blocked pages can still be indexed from links: to keep them out of search, allow them and send noindex.`;
}

export function hintGroups(
  { dialect, source }: PinnedRobots,
  lines: readonly Line[],
  allSharers: readonly Sharers[],
  findings: Findings,
): void {
  const work = new Work({ source });
  const wildcard = allSharers.find((sharers) => sharers.some(({ name }) => name === WILDCARD));
  const closed = new Map<number, Audience[]>();
  const leaking = new Map<number, string>();
  // Files list unwanted robots by the hundred. They get one hint between them.
  let firstUnwanted: number | undefined;

  // Past the work limit, the remaining advice is left out.
  work.completes(() => {
    const wildcardRules = wildcard ? mergedRules(wildcard, work) : [];
    let wildcardSet: RuleSet | undefined;
    for (const sharers of allSharers) {
      const crawling = sharers.filter(({ name }) => !/^__usage_/i.test(name));
      if (crawling.length === 0) continue;
      const rules = mergedRules(sharers, work);
      if (isClosed({ rules, dialect }, work)) {
        const own =
          rules.find(({ type, pattern }) => type === "disallow" && matchesEverything(pattern))?.line ?? 0;
        const line =
          sharers === wildcard || crawling.some(({ name }) => findCrawler(name))
            ? own
            : (firstUnwanted ??= own);
        const audiences = closed.get(line) ?? [];
        closed.set(line, audiences);
        for (const audience of crawling) audiences.push(audience);
      } else if (sharers !== wildcard && wildcardRules.length > 0 && !repeats(rules, wildcardRules)) {
        wildcardSet ??= ruleSetOf({ rules: wildcardRules, dialect }, work);
        const example = leakedPath(wildcardSet, ruleSetOf({ rules, dialect }, work));
        if (example === undefined) continue;
        const message = `A named group replaces * and does not add to it, so ${describeSharers(crawling)} may fetch ${quote(example)}, which * blocks. Repeat here the rules that should still hold.`;
        leaking.set(crawling[0]?.groups[0]?.agents[0]?.line ?? 0, message);
      }
    }
  });
  for (const [line, audiences] of inLineOrder(closed))
    findings.add("blocks-everything", lineAt(lines, line).valueSpan, closedTo(audiences));
  for (const [line, message] of inLineOrder(leaking))
    findings.add("wildcard-rules-not-inherited", lineAt(lines, line).valueSpan, message);
}
