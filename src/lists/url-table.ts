/* Reads the URL column of a spreadsheet export. */
import { doubtful } from "./doubts.js";
import { entryOfLine } from "./plain-list.js";
import { fillerOf, type OnSkip, type SkippedLine } from "./skipped-line.js";
import { isCommentRow, type Table } from "./table-layout.js";
import { LINE_BREAK, rowsOf, type TableRow } from "./table-rows.js";
import { doubtOnCell } from "./url-end.js";
import { holdsUrl, isUrlCell, looksLikeUrl, mentionsUrl, toUrl } from "./url-entry.js";

/** The line on which the data starts. */
function firstLineOf({ header, sample }: Table): number {
  return header ? header.line + 1 : (sample[0]?.line ?? 1);
}

function reasonToSkip(row: TableRow, table: Table): SkippedLine["reason"] | undefined {
  const { header } = table;
  const isAbove = row.line < firstLineOf(table);
  // Exports that were joined repeat their header.
  const isHeader = header?.cells.every((name, index) => name === (row.cells[index] ?? ""));
  if (isHeader && !row.cells.some(mentionsUrl)) return "header";
  if (isCommentRow(row) && (isAbove || !holdsUrl(row.text))) return "comment";
  const isTitle = isAbove && !row.cells.some((cell) => holdsUrl(cell) || isUrlCell(cell));
  return fillerOf(row.text) ?? (isTitle ? "title" : undefined);
}

/** A quote that is not closed runs on to the next one, and makes one cell of the rows between. */
function hasSwallowedRows({ text }: TableRow, { separator }: Table, column: number): boolean {
  if (!LINE_BREAK.test(text)) return false;
  const isRow = (line: string): boolean =>
    line.includes(separator) && isUrlCell(line.split(separator)[column]);
  return text.split(LINE_BREAK).filter(isRow).length > 1;
}

function entryOf(row: TableRow, table: Table, column: number): string {
  const { cells, text } = row;
  // A line with no separator has no columns to mix up.
  if (cells.length === 1 && holdsUrl(text)) return entryOfLine(text);
  if (hasSwallowedRows(row, table, column)) return doubtful("open quote", text);
  if (cells.length > table.width && cells.slice(table.width).some(Boolean))
    return doubtful("too many cells", text);
  const url = toUrl(cells[column] ?? "");
  if (!looksLikeUrl(url) && row.line < firstLineOf(table)) return doubtful("more than a URL", text);
  if (url === "") return doubtful("no URL", text);
  if (!looksLikeUrl(url)) return url;
  const doubt = doubtOnCell(url);
  return doubt ? doubtful(doubt, url) : url;
}

export function readColumn(text: string, table: Table, column: number, onSkip: OnSkip): string[] {
  const entries: string[] = [];
  for (const row of rowsOf(text, table.separator)) {
    const reason = reasonToSkip(row, table);
    if (reason) onSkip({ line: row.line, text: row.text, reason });
    else entries.push(entryOf(row, table, column));
  }
  return entries;
}
