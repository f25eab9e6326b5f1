/* Findings about the start of a line that RFC 9309 cannot read: its name and its colon. */
import { quote } from "../../errors.js";
import type { Reading } from "../../syntax/dialect.js";
import { readLeniently } from "../../syntax/directives.js";
import { isAbsoluteUrl, startsLikePath } from "../../syntax/values.js";
import type { Codes, Findings } from "../check.js";
import { isValueFor, LINE_START, nearestDirective, SPELLINGS } from "../known-names.js";
import { type Line, readLine } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { suggest } from "../suggestions.js";

const codes = {
  "unknown-directive": { severity: "error", summary: "A directive's name is misspelt or unknown." },
  "missing-colon": { severity: "error", summary: "A line has no colon after its name." },
} satisfies Codes;

/** The directives that Google's parser acts on. */
const GOOGLE_OBEYS: readonly unknown[] = ["user-agent", "allow", "disallow", "sitemap"];

/** What crawlers do with a line whose value, as the author meant it, starts at `valueStart`. */
function outcome(content: string, valueStart: number, dialect: Reading): string {
  const [directive, afterName] = readLeniently(content, 0);
  if (!directive) return "Crawlers skip it";
  if (!GOOGLE_OBEYS.includes(directive))
    return dialect === "google" ? "Most crawlers skip it" : "Crawlers skip it";
  return afterName > valueStart
    ? "Google takes a later colon for it and misreads the value, and other crawlers skip it"
    : content.slice(afterName, valueStart).trim() === ""
      ? `Google obeys it as ${SPELLINGS[directive]}, but other crawlers skip it`
      : "Google misreads the value, and other crawlers skip it";
}

function checkName(line: Line, file: LintedFile, findings: Findings<typeof codes>): void {
  const { dialect } = file.robots;
  const { content } = line;
  const [start = "", word = "", separator = ""] = LINE_START.exec(content) ?? [];
  const value = content.slice(start.length).trimStart();
  const colon = content.indexOf(":");
  const nearest = separator.endsWith(":") ? undefined : nearestDirective(word);

  if (nearest?.certain && (colon < 0 || isValueFor(nearest.directive, value))) {
    const name = SPELLINGS[nearest.directive];
    const kept = word.toLowerCase() === nearest.directive ? word.length : 0;
    const sure = isValueFor(nearest.directive, value);
    const cure = sure
      ? `Write ${quote(`${name}: ${value}`)}.`
      : `Put a colon after ${name}, or # before a comment.`;
    // Blanks before the value stay; a wrong separator goes.
    const end = separator.trim() ? start.length : word.length;
    const fix = sure ? line.replace(kept, end, kept ? ":" : `${name}:`) : undefined;
    findings.add(
      "missing-colon",
      line.span(0, word.length),
      `The line has no colon after its name. ${outcome(content, content.length - value.length, dialect)}. ${cure}`,
      { fix },
    );
  } else if (colon < 0 || isAbsoluteUrl(content)) {
    const cure = isAbsoluteUrl(content)
      ? 'If it is a sitemap, put "Sitemap:" before it.'
      : startsLikePath(content)
        ? 'If it is a path, put "Disallow:" or "Allow:" before it.'
        : "If it is a comment, put # before it.";
    findings.add(
      "missing-colon",
      line,
      `The line is not of the form "Name: value". ${outcome(content, readLeniently(content, 0)[1], dialect)}. ${cure}`,
    );
  } else {
    checkUnknownName(line, content.slice(0, colon).trimEnd(), file, findings);
  }
}

function checkUnknownName(
  line: Line,
  name: string,
  file: LintedFile,
  findings: Findings<typeof codes>,
): void {
  const { content } = line;
  const span = line.span(0, name.length || 1);
  const nearest = nearestDirective(name);
  const directive = nearest?.directive ?? readLeniently(content, 0)[0];
  const problem = `${quote(name)} is no known directive. ${outcome(content, content.indexOf(":") + 1, file.robots.dialect)}.`;
  if (directive) {
    const fix = line.replace(0, name.length, SPELLINGS[directive]);
    if (nearest?.certain) {
      findings.add("unknown-directive", span, `${problem} Write ${quote(fix.result)}.`, { fix });
    } else {
      const suggestions = [suggest(file, fix)];
      findings.add("unknown-directive", span, `${problem} The nearest name is ${fix.text}.`, { suggestions });
    }
  } else if (/^[a-z][\w-]*[ \t]*:./i.test(content)) {
    // RFC 9309, 2.2.4 permits other records.
    const message = `${problem} Keep it if a crawler that you care about documents it. Otherwise remove it, or put # before it.`;
    findings.add("unknown-directive", span, message, { severity: "warning" });
  } else {
    const message = `${problem} Use User-agent, Allow, Disallow or Sitemap, or put # before a comment.`;
    findings.add("unknown-directive", span, message);
  }
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  // A line that only Google obeys is a mistake in its reading too. Its value is judged once the name is mended.
  const unreadable =
    file.robots.dialect === "google"
      ? file.lines.filter((line) => !line.isExplained && !readLine(line.content)?.directive)
      : file.unexplained(undefined);
  for (const line of unreadable) {
    checkName(line, file, findings);
    line.isExplained = true;
  }
}

export const nameCheck = { codes, run };
