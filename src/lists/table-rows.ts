/* Splits a spreadsheet export into rows and cells. */

export const SEPARATORS = ["\t", ";", ",", "|"] as const;

export type Separator = (typeof SEPARATORS)[number];

export interface TableRow {
  readonly cells: readonly string[];
  /** The row as written, without outer blanks. It spans lines if a quoted cell does. */
  readonly text: string;
  /** Its first line, counted from 1. */
  readonly line: number;
}

/** One cell and what ends it. Quotes follow RFC 4180, but a stray one is text. */
function cellPattern(separator: Separator): RegExp {
  const end = `([${separator}]|\\r\\n?|\\n|$)`;
  return new RegExp(` *"([^"]*(?:""[^"]*){0,20000})" *${end}|([^${separator}\\r\\n]*)${end}`, "y");
}

export const LINE_BREAK = /\r\n?|\n/;

/** Every row that is not blank. */
export function* rowsOf(text: string, separator: Separator): Generator<TableRow> {
  const pattern = cellPattern(separator);
  let cells: string[] = [];
  let line = 1;
  let breaksInCells = 0;
  for (let start = 0, done = false; !done;) {
    const [, quoted, afterQuoted, plain = "", afterPlain] = pattern.exec(text) ?? [];
    const end = afterQuoted ?? afterPlain;
    done = !end;
    cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (quoted) breaksInCells += quoted.split(LINE_BREAK).length - 1;
    if (end === separator) continue;
    const written = text.slice(start, pattern.lastIndex).trim();
    if (written) yield { cells, text: written, line };
    line += breaksInCells + 1;
    breaksInCells = 0;
    start = pattern.lastIndex;
    cells = [];
  }
}
