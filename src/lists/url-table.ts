/* Reads the URL column of a spreadsheet export. */
import { quote, refuse, RobotsError } from "../errors.js";
import { headerScore, looksLikeUrl, toUrl, unwrap } from "./url-entry.js";

/** One cell and what ends it. Quotes follow RFC 4180, but a stray one is text. */
const CELLS = {
  "\t": / *"([^"]*(?:""[^"]*)*)" *(\t|\r\n?|\n|$)|([^\t\r\n]*)(\t|\r\n?|\n|$)/y,
  ";": / *"([^"]*(?:""[^"]*)*)" *(;|\r\n?|\n|$)|([^;\r\n]*)(;|\r\n?|\n|$)/y,
  ",": / *"([^"]*(?:""[^"]*)*)" *(,|\r\n?|\n|$)|([^,\r\n]*)(,|\r\n?|\n|$)/y,
};

type Separator = keyof typeof CELLS;

/** The layout is judged from this many rows. */
const SAMPLE_ROWS = 200;

/** The rows that hold anything, without comment lines. */
function* rowsOf(text: string, separator: Separator): Generator<string[]> {
  const pattern = CELLS[separator];
  let row: string[] = [];
  for (let at = 0, done = false; !done;) {
    pattern.lastIndex = at;
    const [, quoted, afterQuoted, plain = "", afterPlain] = pattern.exec(text) ?? [];
    const end = afterQuoted ?? afterPlain;
    at = pattern.lastIndex;
    done = !end;
    row.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === separator) continue;
    if (row.some(Boolean) && !/^#(?! *$)/.test(row[0] ?? "")) yield row;
    row = [];
  }
}

export interface Table {
  readonly separator: Separator;
  readonly header: readonly string[] | undefined;
  /** How many rows stand above the data. */
  readonly skipped: number;
  readonly sample: readonly string[][];
}

const isUrlCell = (cell: string | undefined): boolean => looksLikeUrl(unwrap(cell ?? ""));

function layoutWith(text: string, separator: Separator): Table | undefined {
  const rows: string[][] = [];
  for (const row of rowsOf(text, separator)) if (rows.push(row) === SAMPLE_ROWS) break;
  const firstUrl = rows.findIndex((row) => row.some(isUrlCell));
  // A title may hold the site's address, so a header is looked for in the first rows whatever stands above it.
  const named = rows.slice(0, 20).findIndex((row) => row.some(headerScore) && !row.some(isUrlCell));
  const hasNames = named >= 0 && (firstUrl < 0 || named <= firstUrl + 3);
  const skipped = hasNames ? named + 1 : firstUrl < 0 ? 1 : firstUrl;
  const sample = rows.slice(skipped);
  const above = rows[skipped - 1] ?? [];
  // Without a telling name, a row is a header only if all others fit it. It may be a title with a comma.
  const isHeader =
    above.length > 1 &&
    (hasNames || (sample.length > 0 && sample.every((row) => row.length === above.length)));
  if (!isHeader && sample.filter((row) => row.length > 1).length * 2 < Math.max(sample.length, 1))
    return undefined;
  return { separator, header: isHeader ? above : undefined, skipped, sample };
}

/** Without a header, a comma or semicolon may be part of a URL. These show that it is not. */
function provesColumns(text: string, { separator, sample }: Table): boolean {
  if (separator === "\t") return true;
  const quotesCells = /^ *"[^"\r\n]*" *[,;]|[,;] *"[^"\r\n]*" *(?:[,;]|$)/m.test(text.slice(0, 20_000));
  return (
    quotesCells ||
    sample.every(([first, ...rest]) =>
      isUrlCell(first) ? !rest.some(Boolean) && rest.length > 0 : rest.some(isUrlCell),
    )
  );
}

/** Whether every row has the same cells after its URL, and they look more like data than like a URL's end. */
function suggestsColumns({ sample }: Table): boolean {
  const isData = (cell: string): boolean => /^(?:[1-5]\d\d|\d{4}-\d\d-\d\d|https?:\/\/.*|.*\s.*)$/.test(cell);
  return (
    sample.length > 1 &&
    sample.every((row) => row.length === sample[0]?.length && row.length > 1 && isData(row[1] ?? ""))
  );
}

/** Some rows are a URL alone and others go on, so what looks like a header may be the title of a plain list. */
function isRagged({ separator, header, sample }: Table): boolean {
  const withUrl = sample.filter(([first]) => isUrlCell(first));
  return (
    !!header &&
    separator !== "\t" &&
    withUrl.some((row) => row.length === 1) &&
    withUrl.some((row) => row.length > 1)
  );
}

/** The table that the text is, or `undefined` for a plain list. */
export function findTable(text: string, hasColumn: boolean): Table | undefined {
  const layouts = (["\t", ";", ","] as const).flatMap((separator) => layoutWith(text, separator) ?? []);
  const table =
    layouts.find(({ header }) => header) ??
    layouts.find((layout) => hasColumn || provesColumns(text, layout));
  const doubtful = table ? !hasColumn && isRagged(table) && table : layouts.find(suggestsColumns);
  if (!doubtful) return table;
  const row = doubtful.sample.find((cells) => cells.length > 1)?.join(doubtful.separator);
  throw new RobotsError(
    "invalid-input",
    `It is ambiguous whether ${quote(row)} is one URL or several columns. Give every row the same columns under a header, or choose a column, or put each URL in quotes.`,
  );
}

function chooseColumn({ header, sample }: Table, wanted: string | number | undefined): number {
  const width = Math.max(header?.length ?? 0, ...sample.map((row) => row.length));
  const all = Array.from({ length: width }, (_, index) => index);
  const names = (columns: readonly number[]): string =>
    columns
      .slice(0, 12)
      .map((index) => (header?.[index] ? quote(header[index]) : String(index + 1)))
      .join(", ");
  if (wanted !== undefined) {
    const index =
      typeof wanted === "number"
        ? wanted - 1
        : (header ?? []).findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
    return all.includes(index) ? index : refuse("invalid-option", "column", wanted, `one of ${names(all)}`);
  }
  const holding = all.filter(
    (index) =>
      sample.filter((row) => isUrlCell(row[index])).length * 2 > sample.filter((row) => row[index]).length,
  );
  const score = (index: number): number => headerScore(header?.[index] ?? "");
  // A column that is named as the URLs counts even if they are broken: they are then reported one by one.
  const candidates = [
    ...new Set([
      ...holding,
      ...all.filter((index) => score(index) === 2 || (holding.length === 0 && score(index) > 0)),
    ]),
  ];
  const best = Math.max(0, ...candidates.map(score));
  const [chosen, ...rivals] = candidates.filter((index) => score(index) === best);
  if (chosen !== undefined && rivals.length === 0) return chosen;
  const problem =
    chosen === undefined
      ? `No column holds URLs, among ${names(all)}`
      : `The URL column is ambiguous: it could be ${names([chosen, ...rivals])}`;
  throw new RobotsError("invalid-input", `${problem}. Choose a column, or name one "URL".`);
}

export function readColumn(text: string, table: Table, wanted: string | number | undefined): string[] {
  const { separator, header, skipped } = table;
  const column = chooseColumn(table, wanted);
  const urls: string[] = [];
  let count = 0;
  for (const row of rowsOf(text, separator)) {
    if (++count <= skipped) continue;
    if (header && row.length > header.length && row.slice(header.length).some(Boolean)) {
      const problem = `The row ${quote(row.join(separator))} has more cells than the header, so its URL is ambiguous`;
      throw new RobotsError(
        "invalid-input",
        `${problem}. Put a cell that holds ${quote(separator)} in quotes.`,
      );
    }
    const entry = row[column];
    if (entry && entry !== header?.[column]) urls.push(toUrl(entry));
  }
  return urls;
}
