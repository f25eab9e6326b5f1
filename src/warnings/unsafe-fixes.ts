/* Finds the fixes that would close a whole site to a crawler. Such an edit is for a person to make. */
import { Selector } from "../select/selector.js";
import { isClosed, matchesEverything } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import { READINGS, type Reading } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import type { Robots } from "../syntax/robots.js";
import { applyEdits } from "./apply-fixes.js";
import type { ProposedFix } from "./findings.js";
import { type Line, linesOf, readLine } from "./lines.js";

function isClosingRule({ directive, value }: Line): boolean {
  return directive === "disallow" && matchesEverything(value);
}

/** The names in a text, and whether it closes the site to one. */
interface Closure {
  readonly names: readonly string[];
  readonly isClosedTo: (name: string) => boolean;
}

function closureOf(text: string, dialect: Reading, work: Work): Closure {
  work.spend(text.length * 4);
  const robots = parse(text, { dialect, maxBytes: Infinity });
  const selector = new Selector(robots);
  const known = new Map<string | undefined, boolean>();
  const isClosedTo = (name: string): boolean => {
    const landing = selector.land(name);
    const closed = known.get(landing.key) ?? isClosed({ rules: selector.rules(landing), dialect }, work);
    known.set(landing.key, closed);
    return closed;
  };
  return { names: selector.named().map(({ name }) => name), isClosedTo };
}

export function unsafeFixes(robots: Robots, fixes: readonly ProposedFix[]): Set<ProposedFix> {
  const unsafe = new Set<ProposedFix>();
  const regroups: ProposedFix[] = [];
  let namesAgent = false;
  for (const fix of fixes) {
    const line = readLine(fix.result);
    if (line && isClosingRule(line)) unsafe.add(fix);
    else if (line?.directive === "user-agent" || !line?.value) regroups.push(fix);
    namesAgent ||= line?.directive === "user-agent";
  }
  if (unsafe.size === fixes.length) return unsafe;
  const linesByDialect = READINGS.map((dialect) => linesOf({ source: robots.source, dialect }));
  const hasLine = (wanted: (line: Line) => boolean): boolean =>
    linesByDialect.some((lines) => lines.some(wanted));
  if (!hasLine(isClosingRule)) return unsafe;
  // Unless it adds an agent, a fix closes a site only by taking away or outranking an Allow.
  if (!namesAgent && !hasLine(({ directive }) => directive === "allow")) return unsafe;

  const work = new Work(robots);
  const complete = work.completes(() => {
    const readings = READINGS.map((dialect) => [dialect, closureOf(robots.source, dialect, work)] as const);
    const closes = (edits: readonly ProposedFix[]): boolean => {
      const text = applyEdits(robots.source, edits);
      return readings.some(([dialect, before]) => {
        const after = closureOf(text, dialect, work);
        return [...new Set([...before.names, ...after.names])].some(
          (name) => !before.isClosedTo(name) && after.isClosedTo(name),
        );
      });
    };
    // A fix may be applied alone. One that moves a group's border can then hand `Disallow: /` to another agent.
    for (const fix of regroups) if (closes([fix])) unsafe.add(fix);
    for (let rest; closes((rest = fixes.filter((fix) => !unsafe.has(fix))));) {
      unsafe.add(lastOfShortestRun(rest, closes));
    }
  });
  return complete ? unsafe : new Set(fixes);
}

/** Bisects for the fix at which applying them in order starts to close a site. */
function lastOfShortestRun(
  fixes: readonly ProposedFix[],
  closes: (edits: readonly ProposedFix[]) => boolean,
): ProposedFix {
  let safe = 0;
  for (let closing = fixes.length; closing - safe > 1;) {
    const middle = (safe + closing) >> 1;
    if (closes(fixes.slice(0, middle))) closing = middle;
    else safe = middle;
  }
  return fixes[safe] as ProposedFix;
}
