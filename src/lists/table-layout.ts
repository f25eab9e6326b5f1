/* Tells a spreadsheet export from a plain list, and finds its header and its column of URLs. */
import { quote, refuse, RobotsError } from "../errors.js";
import { fillerOf, isComment } from "./skipped-line.js";
import { rowsOf, type Separator, SEPARATORS, type TableRow } from "./table-rows.js";
import { endsInFirstCell, goesOn } from "./url-end.js";
import { headerScore, holdsUrl, isUrlCell } from "./url-entry.js";

/** The layout is judged from this many rows. */
const SAMPLE_ROWS = 200;

export interface Table {
  readonly separator: Separator;
  readonly header: TableRow | undefined;
  /** The first rows of data. */
  readonly sample: readonly TableRow[];
  /** How many cells a row should have. */
  readonly width: number;
}

const hasUrlCell = ({ cells }: TableRow): boolean => cells.some(isUrlCell);

/** `#` may also head a column of row numbers, or start a keyword. */
export function isCommentRow({ cells, text }: TableRow): boolean {
  return isComment(text) && (/^#+ /.test(text) ? !cells.slice(1).some(isUrlCell) : cells.length === 1);
}

function namesUrls(row: TableRow): boolean {
  return row.cells.some(headerScore) && !hasUrlCell(row);
}

function commonestWidth(rows: readonly TableRow[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [commonest] = [...counts].sort(([a, countA], [b, countB]) => countB - countA || a - b);
  return commonest?.[0] ?? 0;
}

function headerAmong(rows: readonly TableRow[]): TableRow | undefined {
  // A title may hold the site's address, and rows may be pasted on top, so what stands above does not count.
  const named = rows.findIndex(namesUrls);
  const firstUrl = rows.findIndex(hasUrlCell);
  const isFollowed = firstUrl < 0 || rows.slice(named).some(hasUrlCell);
  // A title such as "Pages" may stand above the real header.
  const real = rows.slice(named, Math.max(firstUrl, named + 1)).findLast(namesUrls);
  if (named >= 0 && isFollowed && real && real.cells.length > 1) return real;
  // Without a telling name, a row is a header only if the others fit it. It may be a title with a comma.
  const start = firstUrl < 0 ? 1 : firstUrl;
  const width = commonestWidth(rows.slice(start));
  const top = rows
    .slice(0, start)
    .find(({ cells }) => cells.length === width && cells.filter(Boolean).length > 1);
  return top && !top.cells.some(holdsUrl) ? top : undefined;
}

function layoutWith(text: string, separator: Separator): Table | undefined {
  const rows: TableRow[] = [];
  for (const row of rowsOf(text, separator)) {
    if (!fillerOf(row.text) && !isCommentRow(row) && rows.push(row) === SAMPLE_ROWS) break;
  }
  const header = headerAmong(rows);
  if (header) {
    const sample = rows.slice(rows.indexOf(header) + 1);
    return { separator, header, sample, width: header.cells.length };
  }
  const sample = rows.slice(Math.max(rows.findIndex(hasUrlCell), 0));
  const parted = sample.filter(({ cells }) => cells.length > 1);
  if (parted.length * 2 < Math.max(sample.length, 1)) return undefined;
  return { separator, header, sample, width: commonestWidth(parted) };
}

const isEven = ({ sample, width }: Table): boolean => sample.every(({ cells }) => cells.length === width);

/** Without a header, a separator may be part of a URL. These show that it is not. */
function provesColumns(table: Table): boolean {
  const { separator, sample } = table;
  const quotesCell = ({ text, cells }: TableRow): boolean =>
    cells.length > 1 && (/^"[^"]*" *[,;|]/.test(text) || text.includes(`${separator}"`));
  const withUrl = sample.filter(hasUrlCell);
  const startsLater = ({ cells: [first] }: TableRow): boolean => !isUrlCell(first) && !holdsUrl(first ?? "");
  const isPadded = ({ cells }: TableRow): boolean => cells.length > 1 && !cells.slice(1).some(Boolean);
  if (separator === "\t" || sample.some(quotesCell)) return withUrl.length > 0;
  if (withUrl.length === 0) return false;
  if (withUrl.every((row) => startsLater(row) || isPadded(row))) return true;
  // One row proves nothing: among a shop's /item,123 there may be an /item,404.
  return isEven(table) && withUrl.filter(({ cells }) => endsInFirstCell(cells)).length * 2 >= withUrl.length;
}

/** Whether the rows may as well be whole URLs as columns. */
function isAmbiguous(table: Table): boolean {
  const { separator, header, sample } = table;
  const parted = sample.filter(({ cells }) => cells.length > 1);
  if (!header) {
    if (!isEven(table) || !sample.some(hasUrlCell) || parted.some(({ cells }) => goesOn(cells))) return false;
    // One row has no shape to share, and speaks for columns only by a figure at its end.
    return (
      sample.length > 1 ||
      parted.some(
        ({ cells }) => (cells.length > 2 || !cells[0]?.includes("?")) && /^[\d.]+$/.test(cells.at(-1) ?? ""),
      )
    );
  }
  // Some rows are a URL alone and others go on, so the header may be a plain list's title, with a comma.
  const startsWithUrl = ({ cells }: TableRow): boolean => isUrlCell(cells[0]);
  const isPlain = ({ cells }: TableRow): boolean => cells.length === 1 && isUrlCell(cells[0]);
  const longer = parted.filter(startsWithUrl);
  const isTitle = !header.cells.some((name) => /^(?:url|address)$/i.test(name));
  return (
    separator !== "\t" &&
    isTitle &&
    sample.some(isPlain) &&
    longer.length > 0 &&
    !longer.some(({ cells }) => endsInFirstCell(cells))
  );
}

function columnsOf({ width }: Table): number[] {
  return Array.from({ length: width }, (_, index) => index);
}

function nameColumns({ header }: Table, columns: readonly number[]): string {
  const name = (index: number): string =>
    header?.cells[index] ? quote(header.cells[index]) : String(index + 1);
  return columns.slice(0, 12).map(name).join(", ");
}

/** The error has the option's name and its values as fields, so that a command or a form can ask in its own way. */
function askForColumn(table: Table, columns: readonly number[], problem: string, line?: number): never {
  const choices = columns.map((index) => table.header?.cells[index] || String(index + 1));
  throw new RobotsError("invalid-input", `${problem} Choose a column.`, {
    option: "column",
    problem,
    choices,
    line,
  });
}

/** The table that the text is, or `undefined` for a plain list. */
export function findTable(text: string, hasColumn: boolean): Table | undefined {
  const layouts = SEPARATORS.flatMap(
    (separator) => (text.includes(separator) && layoutWith(text, separator)) || [],
  );
  const table =
    layouts.find(({ header, sample }) => header && sample.some(hasUrlCell)) ??
    layouts.find(provesColumns) ??
    layouts.find(({ header }) => header ?? hasColumn);
  if (hasColumn || (table && !table.header)) return table;
  const ambiguous = (table ? [table] : layouts).find(isAmbiguous);
  const row = ambiguous?.sample.find(({ cells }) => cells.length > 1);
  if (!ambiguous || !row) return table;
  const problem = `It is ambiguous whether ${quote(row.text)} on line ${row.line} is one URL or several columns. If it is one, put the URLs in quotes.`;
  return askForColumn(ambiguous, [0], problem, row.line);
}

/** The position of the column of URLs, from 0. */
export function chooseColumn(table: Table, wanted: string | number | undefined): number {
  const { header, sample } = table;
  const all = columnsOf(table);
  if (wanted !== undefined) {
    const named = header?.cells.findIndex(
      (name) => name.toLowerCase() === String(wanted).trim().toLowerCase(),
    );
    const index = typeof wanted === "number" ? wanted - 1 : (named ?? -1);
    if (all.includes(index)) return index;
    refuse("invalid-option", "column", wanted, `one of ${nameColumns(table, all)}`);
  }
  const countOf = (index: number, test: (cell: string | undefined) => boolean): number =>
    sample.filter(({ cells }) => test(cells[index])).length;
  const holding = all.filter((index) => countOf(index, isUrlCell) * 2 > countOf(index, Boolean));
  const some = holding.length > 0 ? holding : all.filter((index) => countOf(index, isUrlCell) > 0);
  const score = (index: number): number => headerScore(header?.cells[index] ?? "");
  // A column that is named as the URLs counts even if they are broken: they are then reported one by one.
  const named = all.filter((index) => score(index) > (holding.length > 0 ? 1 : 0));
  const candidates = [...new Set([...some, ...named])];
  const best = candidates.reduce((most, index) => Math.max(most, score(index)), 0);
  const equals = candidates.filter((index) => score(index) === best);
  const [chosen] = equals;
  if (chosen === undefined)
    askForColumn(table, all, `No column holds URLs, among ${nameColumns(table, all)}.`);
  if (equals.length > 1)
    askForColumn(table, equals, `The URL column is ambiguous: it could be ${nameColumns(table, equals)}.`);
  return chosen;
}
