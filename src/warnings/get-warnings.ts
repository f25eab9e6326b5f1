import { checkKeys } from "../errors.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import type { Check } from "./check.js";
import { CHECKS, type WarningCode, warningCodes } from "./codes.js";
import { Collector, type Finding } from "./findings.js";
import type { Risk } from "./fixes/mends.js";
import { findRisks } from "./fixes/risks.js";
import { LintedFile } from "./linted-file.js";
import { readLevels, type WarningOptions } from "./options.js";
import { plainFix, suggest } from "./suggestions.js";
import type { Warning, WarningOf } from "./warning.js";

/** Nobody reads more findings of one kind. */
const MAX_PER_CODE = 100;

/** The public form of a finding. A fix with a risk becomes a suggestion, so that a person decides. */
function toWarning(file: LintedFile, finding: Finding, risk: Risk | undefined): WarningOf<WarningCode> {
  const { code, severity, line, column, endColumn, message, fix, suggestions, omitted } = finding;
  const warning = { code, severity, line, column, endColumn, message };
  if (fix && risk) {
    const caution = `Check that edit before you make it, as it ${risk.reason}.`;
    return {
      ...warning,
      message: `${message} ${caution}`,
      suggestions: [suggest(file, fix, risk.sideEffect)],
    };
  }
  if (fix) return { ...warning, fix: plainFix(fix) };
  if (suggestions?.length) return { ...warning, suggestions };
  return omitted ? { ...warning, omitted } : warning;
}

/** `getWarnings`, which can also give every finding, however many there are. */
export function lint(robots: Robots, options: WarningOptions, maxPerCode: number = MAX_PER_CODE): Warning[] {
  const file = new LintedFile(robots, Object.keys(warningCodes));
  const collector = new Collector(file, readLevels(options), maxPerCode);
  // The stand-in for an unreachable file has a rule, and no text to point at.
  if (robots.source === "") return [];
  for (const check of CHECKS as readonly Check[]) {
    if (!collector.isStopped) check.run(file, collector);
  }
  const findings = collector.inLineOrder();
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  const risks = findRisks(file, fixes);
  return findings.map(
    (finding) => toWarning(file, finding, finding.fix && risks.get(finding.fix)) as Warning,
  );
}

/**
 * Finds the mistakes that crawlers pass over in silence, in line order. A valid file that means what it seems to
 * mean gets no error and no warning, but for `crawl-delay`, `vendor-directive` and `blocks-search`. Past 100
 * findings of one code, a last one counts the rest.
 *
 * @throws {@link RobotsError} for an unknown option, code or level.
 * @example
 * ```js
 * import { getWarnings, parse } from "robotstxt-kit";
 *
 * const [{ code, line, fix }] = getWarnings(parse("User-agent: *\nDisalow: /cart"));
 * console.log(code, line, fix.text); // => unknown-directive 2 Disallow
 * ```
 */
export function getWarnings(robots: Robots, options: WarningOptions = {}): Warning[] {
  checkRobots(robots);
  checkKeys(options, ["hints", "rules"], "options");
  return lint(robots, options);
}
