/* GitHub's workflow commands, which annotate the lines in a pull request. */
import { describeStatus, type LintedFile } from "./lint-file.js";
import { remedies } from "./lint-text.js";
import { totalLines } from "./lint-totals.js";
import { show } from "./terminal.js";

function escapeData(text: string): string {
  return show(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function annotation(level: string, properties: Record<string, string | number>, lines: string[]): string {
  const written = Object.entries(properties).map(
    ([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${written.join(",")}::${escapeData(lines.join("\n"))}`;
}

export function* githubLines(files: readonly LintedFile[]): Generator<string> {
  for (const linted of files) {
    const { file, problem, changes, warnings } = linted;
    const status = describeStatus(linted);
    if (status) yield annotation(problem ? "error" : "notice", { file, title: file }, [status]);
    for (const { line, before, after } of changes)
      yield annotation("notice", { file, line, title: "fixed" }, [`- ${before}`, `+ ${after}`]);
    for (const warning of warnings) {
      const { severity, line, column, endColumn, code, message } = warning;
      const place = { file, line, col: column, endColumn, title: code };
      yield annotation(severity === "hint" ? "notice" : severity, place, [message, ...remedies(warning)]);
    }
  }
  // GitHub shows only ten annotations of each level, so the log must tell how many there are.
  yield* totalLines(files);
}
