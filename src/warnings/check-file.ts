/* Findings about the file as a whole: its encoding, its kind and its size. */
import { wholeLinesWithin } from "../syntax/byte-limit.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Robots } from "../syntax/robots.js";
import { bomLength } from "../syntax/scanner.js";
import type { Findings } from "./findings.js";
import type { Line } from "./lines.js";
import type { Span } from "./warning.js";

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
export function checkKind(robots: Robots, lines: readonly Line[], findings: Findings): boolean {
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

export function checkEncoding({ source }: Robots, lines: readonly Line[], findings: Findings): void {
  const first = source.indexOf("\ufffd");
  if (first < 0) return;
  const harmed = lines.find((line) => line.value.includes("\ufffd"));
  const at = harmed?.content.indexOf("\ufffd") ?? 0;
  const effect = harmed
    ? "so crawlers cannot read this line as it was meant"
    : "though no directive is harmed yet";
  const span = harmed?.span(at, at + 1) ?? spanAt(source, first, 1);
  findings.add(
    "invalid-encoding",
    span,
    `The file holds bytes that are not UTF-8, ${effect}. Save it as UTF-8.`,
  );
}

export function checkSize({ source }: Robots, findings: Findings): void {
  const read = wholeLinesWithin(source, DIALECTS.google.fileBytes).length;
  if (read === source.length) return;
  // The limit may fall between the two halves of a CRLF.
  const unread = source.startsWith("\r\n", read - 1) ? read + 1 : read;
  if (unread === source.length) return;
  const message =
    "Google reads only the first 500 KiB, and ignores this line and all after it. Other crawlers may do the same. Shorten the file with prefixes and wildcards.";
  findings.add("file-too-large", spanAt(source, unread, Infinity), message);
}
