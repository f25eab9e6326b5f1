import { checkKeys, refuse } from "../../errors.js";
import type { Warning } from "../../warnings/warning.js";
import { BOM, record } from "../csv-cells.js";
import type { CsvOptions } from "../csv.js";

/** Options for {@link warningsToCsv}. */
export interface WarningsCsvOptions extends CsvOptions {
  /** What to call the file. */
  readonly file?: string | undefined;
  /** What else to say of the file, such as how it was fetched. With no findings, it gets a record of its own. */
  readonly status?: string | undefined;
}

const HEADER = ["File", "Line", "Column", "Severity", "Code", "Message", "Fix", "Suggestions", "Status"];

function cellsOf({ line, column, severity, code, message, fix, suggestions = [] }: Warning): string[] {
  const labels = suggestions.map(({ label }) => label).join("\n");
  return [String(line), String(column), severity, code, message, fix ? "certain" : "", labels];
}

/** Writes findings as RFC 4180 CSV, one record each. It opens right in Excel, and no cell can become a formula. */
export function warningsToCsv(warnings: readonly Warning[], options: WarningsCsvOptions = {}): string {
  const list: unknown = warnings;
  if (!Array.isArray(list)) refuse("invalid-input", "warnings", list, "a result of getWarnings()");
  checkKeys(options, ["header", "file", "status"], "options");
  const { header = true, file = "", status = "" } = options;
  const rows = warnings.map(cellsOf);
  if (rows.length === 0 && status) rows.push(HEADER.slice(1, -1).fill(""));
  return (
    (header ? BOM + record(HEADER) : "") + rows.map((cells) => record([file, ...cells, status])).join("")
  );
}
