/* The text format of `lint`. */
import type { Warning } from "../index.js";
import { describeStatus, type LintedFile } from "./lint-file.js";
import { totalLines } from "./lint-totals.js";
import { show, type Style } from "./terminal.js";

const STYLES: Record<Warning["severity"], Style> = { error: "red", warning: "yellow", hint: "cyan" };
const SHOWN_WIDTH = 100;

/** The line, cut down around the finding if it is long, and a marker under the finding. */
function* excerpt(text: string, { line, column, endColumn, severity }: Warning): Generator<string> {
  const from = text.length > SHOWN_WIDTH ? Math.max(0, column - 41) : 0;
  const to = from + SHOWN_WIDTH;
  const visible = (start: number, end: number): string =>
    show(text.slice(start, Math.min(end, to)).replaceAll("\t", " "));
  const before = (from > 0 ? "…" : "") + visible(from, column - 1);
  const marked = visible(column - 1, endColumn - 1);
  const gutter = String(line).padStart(5);
  yield `${show(`${gutter} |`, "dim")} ${before}${marked}${visible(endColumn - 1, to)}${text.length > to ? "…" : ""}`;
  yield `${show(`${" ".repeat(gutter.length)} |`, "dim")} ${" ".repeat(before.length)}${show("^".repeat(marked.length || 1), STYLES[severity])}`;
}

/** What can be done about a finding: a certain fix, or suggestions for a person to choose from. */
export function remedies({ fix, suggestions = [] }: Warning): string[] {
  return [...(fix ? ["--fix mends this."] : []), ...suggestions.map(({ label }) => `Suggestion: ${label}`)];
}

function* changeLines({ file, changes }: LintedFile): Generator<string> {
  for (const { line, before, after } of changes) {
    yield `${show(`${file}:${line}`, "bold")}: fixed`;
    yield show(`      - ${before.replaceAll("\t", " ")}`, "red");
    yield show(`      + ${after.replaceAll("\t", " ")}`, "green");
  }
}

function* findingLines({ file, source, warnings }: LintedFile): Generator<string> {
  const lines = warnings.length > 0 ? source.replace(/^[\ufeff\ufffd]/, "").split(/\r\n?|\n/) : [];
  for (const warning of warnings) {
    const { line, column, severity, code, message } = warning;
    yield `${show(`${file}:${line}:${column}`, "bold")}: ${show(severity, STYLES[severity])}: ${show(message)} ${show(`[${code}]`, "dim")}`;
    yield* excerpt(lines[line - 1] ?? "", warning);
    for (const remedy of remedies(warning)) yield `${show("      =", "dim")} ${show(remedy)}`;
  }
}

export function* textLines(files: readonly LintedFile[]): Generator<string> {
  // Standard error has already told of each problem.
  if (files.every(({ status }) => status === "not-checked")) return;
  for (const linted of files) {
    const status = linted.problem ? undefined : describeStatus(linted);
    if (status) yield `${show(linted.file, "bold")}: ${show(status)}`;
    yield* changeLines(linted);
    yield* findingLines(linted);
  }
  if (files.some(({ warnings, changes }) => warnings.length + changes.length > 0)) yield "";
  yield* totalLines(files);
}
