/* The lines that end the text and github formats of `lint`. */
import { countSeverities, type Severity, type Warning } from "../index.js";
import { counted } from "./command.js";
import type { LintedFile } from "./lint-file.js";

const SEVERITIES: readonly Severity[] = ["error", "warning", "hint"];

interface CodeTotal {
  readonly code: string;
  readonly severity: Severity;
  readonly warnings: Warning[];
  readonly files: Set<LintedFile>;
}

/** One line for each code, the gravest and commonest first. */
function linesByCode(files: readonly LintedFile[]): string[] {
  const totals = new Map<string, CodeTotal>();
  for (const file of files) {
    for (const warning of file.warnings) {
      const { code, severity } = warning;
      const key = `${severity} ${code}`;
      const total: CodeTotal = totals.get(key) ?? { code, severity, warnings: [], files: new Set() };
      total.warnings.push(warning);
      total.files.add(file);
      totals.set(key, total);
    }
  }
  const width = Math.max(...Array.from(totals.values(), ({ code }) => code.length));
  return Array.from(totals.values(), (total) => ({
    ...total,
    count: countSeverities(total.warnings)[total.severity],
  }))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count)
    .map(
      ({ count, severity, code, files: { size } }) =>
        `${String(count).padStart(7)}  ${severity.padEnd(7)}  ${code.padEnd(width)}  in ${counted(size, "file")}`,
    );
}

function summary(files: readonly LintedFile[]): string {
  const all = files.flatMap(({ warnings }) => warnings);
  const counts = countSeverities(all);
  const found = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    counted(counts[severity], severity),
  );
  const having = (wanted: LintedFile["status"]): number =>
    files.filter(({ status }) => status === wanted).length;
  const fixed = files.reduce((sum, { changes }) => sum + changes.length, 0);
  const fixable = all.filter(({ fix }) => fix).length;
  const atLeast = all.some(({ omitted }) => omitted) ? "at least " : "";
  const choices = all.filter(({ suggestions }) => suggestions?.length).length;
  const sentences: [count: number, sentence: string][] = [
    [fixed, `Fixed ${counted(fixed, "line")}.`],
    [having("checked"), `${found.join(", ") || "No problems"} in ${counted(having("checked"), "file")}.`],
    [fixable, `--fix can mend ${atLeast}${fixable}.`],
    [choices, `${choices} ${choices === 1 ? "has" : "have"} suggestions to choose from.`],
    [having("empty"), `Nothing to check in ${counted(having("empty"), "empty file")}.`],
    [having("not-checked"), `${counted(having("not-checked"), "file")} could not be checked.`],
  ];
  return sentences.flatMap(([count, sentence]) => (count > 0 ? sentence : [])).join(" ");
}

export function totalLines(files: readonly LintedFile[]): string[] {
  const byCode = files.length > 1 ? linesByCode(files) : [];
  return byCode.length > 0 ? ["Totals by code", ...byCode, "", summary(files)] : [summary(files)];
}
