import { checkKeys } from "../errors.js";
import { pinned, readingFor } from "../syntax/pinned.js";
import { checkRobots, type Robots } from "../syntax/robots.js";
import { checkEncoding, checkKind, checkSize } from "./check-file.js";
import { checkJoined } from "./check-joined.js";
import { checkLines } from "./check-lines.js";
import { checkShadowed } from "./check-shadowed.js";
import { warningCodes } from "./codes.js";
import { readLevels, type WarningOptions } from "./options.js";
import { Findings, toWarning } from "./findings.js";
import { hintGroups } from "./hint-groups.js";
import { hintRules } from "./hint-rules.js";
import { linesOf } from "./lines.js";
import { sharersOf } from "./merged-groups.js";
import { unsafeFixes } from "./unsafe-fixes.js";
import type { Warning } from "./warning.js";

/**
 * Finds the mistakes that crawlers pass over in silence, in line order. A valid file that means what it seems to
 * mean gets no error and no warning. Past 100 findings of one code, a last one counts the rest.
 *
 * @example
 * ```js
 * import { getWarnings, parse } from "robotstxt-kit";
 *
 * const [{ code, line, fix }] = getWarnings(parse("User-agent: *\nDisalow: /cart"));
 * console.log(code, line, fix.text); // => unknown-directive 2 Disallow
 * ```
 */
export function getWarnings(parsed: Robots, options: WarningOptions = {}): Warning[] {
  checkRobots(parsed);
  checkKeys(options, ["hints", "rules"], "options");
  const levels = readLevels(options);
  const hints = options.hints === true || options.rules !== undefined;

  const robots = pinned(parsed, readingFor(parsed, "rfc9309"));
  const findings = new Findings();
  const lines = linesOf(robots);
  if (!checkKind(robots, lines, findings)) {
    checkEncoding(robots, lines, findings);
    checkLines(robots, lines, hints, findings);
    checkSize(robots, findings);
    checkJoined(robots, lines, findings);
    const sharers = sharersOf(robots);
    checkShadowed(robots, lines, sharers, findings);
    if (hints) {
      hintRules(robots, lines, findings);
      hintGroups(robots, lines, sharers, findings);
    }
  }
  const found = findings.inLineOrder();
  const unsafe = unsafeFixes(
    robots,
    found.flatMap(({ fix }) => fix ?? []),
  );
  return found.flatMap((finding) => {
    const severity = levels(finding.code, warningCodes[finding.code].severity);
    return severity ? toWarning(finding, severity, finding.fix !== undefined && unsafe.has(finding.fix)) : [];
  });
}
