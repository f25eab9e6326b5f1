/* Findings about the file as a whole: its encoding, its kind and its size. */
import { wholeLinesWithin, withinBytes } from "../../syntax/byte-limit.js";
import { DIALECTS } from "../../syntax/dialect.js";
import { bomLength } from "../../syntax/scanner.js";
import type { Codes, Findings } from "../check.js";
import { intendedDirective } from "../known-names.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import type { Span } from "../warning.js";
import { isKnownExtension } from "./vendor.js";

const codes = {
  "html-content": { severity: "error", summary: "The file is an HTML page, or holds markup." },
  "invalid-encoding": { severity: "error", summary: "The file is not UTF-8 text." },
  "file-too-large": { severity: "warning", summary: "The file, or a line, is longer than Google reads." },
} satisfies Codes;

/** The span of up to `length` units at an offset in the source, kept within its line. */
function spanAt(source: string, offset: number, length: number): Span {
  let line = 1;
  let lineStart = bomLength(source);
  for (const { 0: end, index } of source.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = index + end.length;
  }
  const start = Math.max(offset, lineStart);
  const column = start - lineStart + 1;
  return { line, column, endColumn: column + source.slice(start, start + length).search(/[\r\n]|$/) };
}

/** Reports a file that is no robots.txt text at all, where findings on single lines would only hide the cause. */
function checkKind({ robots, lines }: LintedFile, findings: Findings<typeof codes>): boolean {
  const { source } = robots;
  const head = source.slice(0, 400);
  const outcome =
    robots.groups.length > 0
      ? "obey only what happens to look like a rule"
      : "find no rules, so everything is allowed";

  if (/^\ufffd\ufffd.?\0|^.{0,2}(?:\0[^\0]){4}/s.test(head)) {
    const message = `The file is UTF-16, as its NUL bytes show. Crawlers read UTF-8 and ${outcome}. Save it as UTF-8.`;
    findings.add("invalid-encoding", spanAt(source, 0, 1), message);
    return true;
  }
  // eslint-disable-next-line no-control-regex
  if (robots.groups.length === 0 && /[\0-\x08]/.test(head)) {
    const message = `The file holds binary data, perhaps compressed. Crawlers ${outcome}. Serve it as plain UTF-8 text.`;
    findings.add("invalid-encoding", spanAt(source, 0, 1), message);
    return true;
  }
  // With groups, it is a page only if it starts as one: a real file may just have markup added to it.
  const page =
    robots.groups.length > 0
      ? lines.slice(0, 1).find(({ value }) => /^\s*<(?:!doctype|html|head|body|\?xml)/i.test(value))
      : lines.find(
          ({ directive, value }, index) =>
            !directive && (index === 0 ? /<[!?/a-z]/i : /<\/?(?:html|head|body)/i).test(value),
        );
  if (page) {
    const message = `This is an HTML page, not a robots.txt. Crawlers ${outcome}. Serve plain text at /robots.txt, or answer 404.`;
    findings.add("html-content", page, message);
  }
  return page !== undefined;
}

function checkEncoding({ robots: { source }, lines }: LintedFile, findings: Findings<typeof codes>): void {
  const first = source.indexOf("\ufffd");
  if (first < 0) return;
  const harmed = lines.find((line) => line.value.includes("\ufffd"));
  if (harmed) {
    const at = harmed.content.indexOf("\ufffd");
    const message =
      "The file holds bytes that are not UTF-8, so crawlers cannot read this line as it was meant. Save it as UTF-8.";
    findings.add("invalid-encoding", harmed.span(at, at + 1), message);
  } else {
    const message =
      "The file holds bytes that are not UTF-8. No rule is harmed yet, but the next one with an accent would be. Save it as UTF-8.";
    findings.add("invalid-encoding", spanAt(source, first, 1), message, { severity: "hint" });
  }
}

/** Whether the line is a tag, or ends in one that breaks its value. */
function isMarkup({ directive, value }: Line): boolean {
  const markup = directive
    ? /<(?:br ?\/?|\/(?:p|pre|div|span|body|html))>$/i
    : /^<[!?/a-z]|<\/?[a-z]+ ?\/?>/i;
  return value.includes("<") && markup.test(value);
}

function checkMarkup({ robots, lines }: LintedFile, findings: Findings<typeof codes>): void {
  const first = robots.source.includes("<") ? lines.findIndex(isMarkup) : -1;
  if (first < 0) return;
  const message =
    "The file holds HTML from here on. Crawlers skip it, or take it for part of a value. Remove the markup.";
  findings.add("html-content", (lines[first] as Line).valueSpan, message);
  // The scripts and text inside the markup need no findings of their own.
  for (const line of lines.slice(first)) {
    const isMeant = line.directive ?? (intendedDirective(line.content) || isKnownExtension(line.content));
    if (isMarkup(line) || !isMeant) line.isExplained = true;
  }
}

function checkLineLengths({ lines }: LintedFile, findings: Findings<typeof codes>): void {
  const { lineBytes } = DIALECTS.google;
  for (const line of lines) {
    if (line.endColumn * 3 < lineBytes || !line.directive) continue;
    // In Google's reading the content is cut already, and what follows it shows that.
    const text = " ".repeat(line.column - 1) + line.content + line.after(2).replace(/[\s#].*/s, "");
    if (withinBytes(text, lineBytes) === text) continue;
    const message = `Google reads only the first ${lineBytes} bytes of a line, and cuts this one. Shorten it.`;
    findings.add("file-too-large", line, message);
  }
}

function checkSize({ robots: { source } }: LintedFile, findings: Findings<typeof codes>): void {
  const read = wholeLinesWithin(source, DIALECTS.google.fileBytes).length;
  if (read === source.length) return;
  // The limit may fall between the two halves of a CRLF.
  const unread = source.startsWith("\r\n", read - 1) ? read + 1 : read;
  if (unread === source.length) return;
  const message =
    "Google reads only the first 500 KiB, and ignores this line and all after it. Other crawlers may do the same. Shorten the file with prefixes and wildcards.";
  findings.add("file-too-large", spanAt(source, unread, Infinity), message);
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  if (checkKind(file, findings)) {
    findings.stop();
    return;
  }
  checkEncoding(file, findings);
  checkMarkup(file, findings);
  checkLineLengths(file, findings);
  checkSize(file, findings);
}

export const fileCheck = { codes, run };
