/* Findings about the start of a line that RFC 9309 cannot read: its name and its colon. */
import { quote } from "../errors.js";
import type { Reading } from "../syntax/dialect.js";
import { type Directive, readLeniently } from "../syntax/directives.js";
import { isAbsoluteUrl, readDelay, startsLikePath } from "../syntax/values.js";
import type { Findings } from "./findings.js";
import { nearestDirective, SPELLINGS, vendorAdvice } from "./known-names.js";
import type { Line } from "./lines.js";

/** A name, which may be two words, and what stands where its colon should. */
const START = /^([a-z][a-z_-]*(?: (?:agent|delay|map|signal|usage)s?\b)?)([ \t]*[:;=\uff1a]?)/i;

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

/** Whether the text after a name is surely its value, and not the rest of a sentence that lacks a `#`. */
function isValueFor(directive: Directive, value: string): boolean {
  if (directive === "allow" || directive === "disallow")
    return !/\s/.test(value) && (startsLikePath(value) || value.includes("/"));
  if (directive === "user-agent") return /^(?:\*|[\w./-]+)$/.test(value);
  if (directive === "sitemap") return isAbsoluteUrl(value);
  return directive === "crawl-delay" ? readDelay(value) !== undefined : value.includes("=");
}

/** Whether the line starts with something close to a directive's name. */
export function resemblesDirective(content: string): boolean {
  return nearestDirective(START.exec(content)?.[1] ?? "")?.certain === true;
}

/** Whether a line that the parser skips is a known extension. */
export function isKnownExtension(content: string): boolean {
  const name = /^([a-z-]+)[ \t]*:/i.exec(content)?.[1]?.toLowerCase() ?? "";
  return name === "license" || vendorAdvice(name) !== undefined;
}

export function checkName(line: Line, dialect: Reading, findings: Findings): void {
  const { content } = line;
  const [start = "", word = "", separator = ""] = START.exec(content) ?? [];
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
      fix,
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
    checkUnknownName(line, content.slice(0, colon).trimEnd(), dialect, findings);
  }
}

function checkUnknownName(line: Line, name: string, dialect: Reading, findings: Findings): void {
  const span = line.span(0, name.length || 1);
  if (name.toLowerCase() === "license") return;
  const advice = vendorAdvice(name.toLowerCase());
  if (advice) {
    findings.add(
      "vendor-directive",
      span,
      `${quote(name)} is not in RFC 9309, and Google and most crawlers ignore it. ${advice}`,
    );
    return;
  }
  const nearest = nearestDirective(name);
  const spelling = nearest && SPELLINGS[nearest.directive];
  const fix = spelling === undefined ? undefined : line.replace(0, name.length, spelling);
  const cure = !fix
    ? "Use User-agent, Allow, Disallow or Sitemap, or put # before a comment."
    : nearest?.certain
      ? `Write ${quote(fix.result)}.`
      : `The nearest name is ${fix.text}.`;
  const message = `${quote(name)} is no known directive. ${outcome(line.content, line.content.indexOf(":") + 1, dialect)}. ${cure}`;
  findings.add("unknown-directive", span, message, nearest?.certain ? fix : undefined);
}
