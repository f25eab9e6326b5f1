import type { Warning } from "../index.js";
import { counted } from "./command.js";
import { countOf } from "./robots-input.js";
import { show, type Style } from "./terminal.js";

export interface LintedFile {
  readonly file: string;
  readonly source: string;
  readonly warnings: readonly Warning[];
  /** How many edits `--fix` made. */
  readonly fixed: number;
}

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

export function* textLines(files: readonly LintedFile[]): Generator<string> {
  for (const { file, source, warnings } of files) {
    const lines = warnings.length > 0 ? source.replace(/^[\ufeff\ufffd]/, "").split(/\r\n?|\n/) : [];
    for (const warning of warnings) {
      const { line, column, severity, code, message } = warning;
      yield `${show(`${file}:${line}:${column}`, "bold")}: ${show(severity, STYLES[severity])}: ${show(message)} ${show(`[${code}]`, "dim")}`;
      yield* excerpt(lines[line - 1] ?? "", warning);
    }
  }
  const all = files.flatMap(({ warnings }) => warnings);
  const counts = (["error", "warning", "hint"] as const)
    .filter((severity) => countOf(all, severity) > 0)
    .map((severity) => counted(countOf(all, severity), severity));
  const fixable = all.filter(({ fix }) => fix).length;
  const fixed = files.reduce((sum, file) => sum + file.fixed, 0);
  if (all.length > 0) yield "";
  yield [
    fixed > 0 ? `Fixed ${counted(fixed, "problem")}. ` : "",
    `${counts.join(", ") || "No problems"} in ${counted(files.length, "file")}.`,
    fixable > 0 ? ` --fix can mend ${fixable}.` : "",
  ].join("");
}

/** GitHub's workflow commands, which annotate the lines in a pull request. */
export function* githubLines(files: readonly LintedFile[]): Generator<string> {
  const data = (text: string): string => show(text.replace(/[%\r\n]/g, encodeURIComponent));
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  for (const { file, warnings } of files) {
    for (const { severity, line, column, endColumn, code, message } of warnings) {
      const level = severity === "hint" ? "notice" : severity;
      yield `::${level} file=${property(file)},line=${line},col=${column},endColumn=${endColumn},title=${code}::${data(message)}`;
    }
  }
}
