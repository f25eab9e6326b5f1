/* Characters that word processors and web pages slip into a line, and that change how it is read. */
import { quote } from "../../errors.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS } from "../../syntax/dialect.js";
import { readSignal } from "../../syntax/signals.js";
import type { Codes, Findings } from "../check.js";
import { type Line, readLine } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { suggest } from "../suggestions.js";
import { isKnownExtension } from "./vendor.js";

const codes = {
  "invisible-character": {
    severity: "error",
    summary: "A character that is invisible, or looks like another, breaks a line or a name.",
  },
} satisfies Codes;

const ODD_SPACES = /[^\S \t\ufeff]/g;
/** These are never part of a path. Joiners may be, in Persian or in an emoji. */
// eslint-disable-next-line no-control-regex
const ZERO_WIDTH = /[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
/** Curly quotes and joiners are stray only at the edge of a name or value. */
const STRAY_AT_EDGE =
  /(?<=^|[:\s])[\u2018-\u201f\u200c-\u200d]+|(?<![\u2018-\u201f\u200c-\u200d])[\u2018-\u201f\u200c-\u200d]+(?=:)/g;
const STRAY_AT_END = /(?<![\s\u2018-\u201f\u200c-\u200d])[\s\u2018-\u201f\u200c-\u200d]+$/;

const ODD_HYPHENS = /[\u2010-\u2015\u2212\ufe63\uff0d]/g;
/** A byte order mark that an editor read as Latin-1 and saved again. */
const GARBLED_MARK = "\xef\xbb\xbf";

/** A path or a URL may truly hold a dash, so there only the directive's name is put right. */
function withPlainHyphens(content: string): string {
  const plain = content.replace(ODD_HYPHENS, "-");
  const valueStart = plain.indexOf(":") + 1;
  return plain.includes("/", valueStart) || readLine(plain)?.isRule
    ? plain.slice(0, valueStart) + content.slice(valueStart)
    : plain;
}

function cleaned(content: string): string {
  const visible = content
    .slice(content.startsWith(GARBLED_MARK) ? GARBLED_MARK.length : 0)
    .replace(ZERO_WIDTH, "")
    .replace(ODD_SPACES, " ")
    .replace(STRAY_AT_END, "")
    .replace(STRAY_AT_EDGE, "");
  return withPlainHyphens(visible.trim());
}

/** What a crawler takes from a line, for comparison. */
function meaningOf(line: Line | undefined): string | undefined {
  if (line?.directive === "user-agent")
    return `agent ${namesOf(line.value, DIALECTS.rfc9309)[0] ?? line.value}`;
  if (line?.directive === "content-signal") return `signal ${JSON.stringify(readSignal(line.value))}`;
  return line?.directive
    ? `${line.directive} ${line.value}`
    : line && isKnownExtension(line.content)
      ? "extension"
      : undefined;
}

function nameOf(character: string): string {
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (character === "\ufeff") return `A byte order mark (${code})`;
  if (character === GARBLED_MARK[0]) return "A garbled byte order mark";
  if (character.search(ODD_HYPHENS) === 0) return `A look-alike of the hyphen (${code})`;
  if (character === "\xa0") return `A no-break space (${code})`;
  return /[\u2018-\u201f]/.test(character) ? `A curly quote (${code})` : `An invisible character (${code})`;
}

function describeEffect({ directive, value }: Line): string {
  if (directive !== "user-agent")
    return directive ? "crawlers take it for part of the value" : "crawlers skip the line";
  const [name] = namesOf(value, DIALECTS.google);
  return name ? `crawlers read the name as ${quote(name)}` : "no crawler finds its name";
}

/** Reports the line if such a character breaks it. Returns whether the line needs no other check. */
function checkLine(line: Line, file: LintedFile, findings: Findings<typeof codes>): boolean {
  const { content } = line;
  if (!/[^\t -~]/.test(content)) return false;
  const clean = cleaned(content);
  // A line that only looks blank, as before a comment, loses nothing.
  if (clean === "" && !/[\u2018-\u201f]/.test(content)) return true;
  const repaired = readLine(clean);
  const meaning = meaningOf(repaired);
  if (clean === content || meaning === undefined || meaning === meaningOf(readLine(content))) return false;

  let from = 0;
  while (from < clean.length && clean[from] === content[from]) from++;
  let kept = 0;
  while (kept < clean.length - from && clean.at(-1 - kept) === content.at(-1 - kept)) kept++;
  const fix = line.replace(from, content.length - kept, clean.slice(from, clean.length - kept));
  const culprit = /[^\t -~]/.exec(content.slice(from))?.[0] ?? " ";
  const effect = describeEffect(line);
  // An odd space inside a value may be a space, nothing, or truly part of the URL.
  const sure = !/\s/.test(repaired?.value ?? "") || line.value.trim() === repaired?.value || !line.directive;
  const message = `${nameOf(culprit)} stands here, so ${effect}. Write ${quote(clean)}.`;
  findings.add(
    "invisible-character",
    line.span(from, content.length - kept),
    message,
    sure ? { fix } : { suggestions: [suggest(file, fix)] },
  );
  return true;
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  if (!/[^\t\n\r -~]/.test(file.robots.source)) return;
  for (const line of file.lines) line.isExplained ||= checkLine(line, file, findings);
}

export const invisibleCheck = { codes, run };
