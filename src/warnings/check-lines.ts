/* Hands each line to the checks that fit it. */
import { DIALECTS } from "../syntax/dialect.js";
import type { PinnedRobots } from "../syntax/robots.js";
import { checkAgent } from "./check-agent.js";
import { checkDelay, checkSitemap, checkStatement } from "./check-extension.js";
import { checkInvisible } from "./check-invisible.js";
import { checkName, isKnownExtension, resemblesDirective } from "./check-name.js";
import { checkPattern } from "./check-pattern.js";
import type { Findings } from "./findings.js";
import { SPELLINGS } from "./known-names.js";
import { type Line, readLine } from "./lines.js";

/** Whether the line is a tag, or ends in one that breaks its value. */
function isMarkup({ directive, value }: Line): boolean {
  return (
    value.includes("<") &&
    (directive ? /<(?:br ?\/?|\/(?:p|pre|div|span|body|html))>$/i : /^<[!?/a-z]|<\/?[a-z]+ ?\/?>/i).test(
      value,
    )
  );
}

export function checkLines(
  robots: PinnedRobots,
  lines: readonly Line[],
  hints: boolean,
  findings: Findings,
): void {
  const { dialect, groups } = robots;
  const { lenient, lineBytes } = DIALECTS[dialect];
  const firstAgent = groups[0]?.agents[0]?.line ?? Infinity;
  const hasTags = robots.source.includes("<");
  const hasOddCharacters = /[^\t\n\r -~]/.test(robots.source);
  let allPatterns: Set<string> | undefined;
  const patterns = (): Set<string> =>
    (allPatterns ??= new Set(groups.flatMap(({ rules }) => rules.map((rule) => rule.pattern))));

  for (const line of lines) {
    const { directive } = line;
    if (hasTags && isMarkup(line)) {
      const message =
        "The file holds HTML from here on. Crawlers skip it, or take it for part of a value. Remove the markup.";
      if (!findings.has("html-content")) findings.add("html-content", line.valueSpan, message);
      continue;
    }
    if (hasOddCharacters && checkInvisible(line, findings)) continue;
    if (!directive) {
      // Once markup has been reported, the scripts and text inside it are not.
      const matters =
        !findings.has("html-content") || resemblesDirective(line.content) || isKnownExtension(line.content);
      if (matters) checkName(line, dialect, findings);
      continue;
    }
    if (lenient) {
      // As in RFC 9309, the value is judged once the name is mended.
      if (!readLine(line.content)?.directive) {
        checkName(line, dialect, findings);
        continue;
      }
      // Only a cut leaves more of the value behind the content.
      if (/^[^\s#]/.test(line.after(1))) {
        findings.add(
          "file-too-large",
          line,
          `Google reads only the first ${lineBytes} bytes of a line, and cuts this one. Shorten it.`,
        );
      }
    }

    const isRule = directive === "allow" || directive === "disallow";
    if (directive === "user-agent") checkAgent(line, dialect, hints, findings);
    else if (directive === "sitemap") checkSitemap(line, findings);
    else if (line.line < firstAgent) {
      const message = `No User-agent line stands above this ${SPELLINGS[directive]}, so it applies to no crawler. Put it under one, such as "User-agent: *".`;
      findings.add(isRule ? "rule-outside-group" : "signal-outside-group", line, message);
    } else if (isRule) checkPattern(line, patterns, findings);
    else if (directive === "crawl-delay") checkDelay(line, findings);
    else checkStatement(line, findings);
  }
}
