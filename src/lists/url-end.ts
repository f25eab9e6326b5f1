/* A URL may hold commas, semicolons, bars and even spaces. These are the signs of where it really ends. */
import { type Doubt, hasSecondUrl } from "./doubts.js";

const NUMBER = /^[-+<>$\u20ac\u00a3]?\d[\d.,:]{0,30} ?%?$/;
const STATUS = /^(?:20[0-6]|30[1-8]|4[0-2]\d|451|50\d)$/;
const DATE = /^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[/.]\d\d?[/.]\d{4})(?:[T ][\d:.+Z-]+)?$/;
const MEDIA_TYPE = /^(?:text|image|application|video|audio|font)\/[\w.+-]+$/;
const KEYWORD = /^(?:https?:\/\/.*|true|false|yes|no|ok|#?n\/a|(?:non-)?indexable)$/i;
const FILE_NAME = /\.[a-z][a-z\d]{1,4}$/i;

function isPlainlyData(cell: string): boolean {
  return [STATUS, DATE, MEDIA_TYPE, KEYWORD].some((kind) => kind.test(cell));
}

/** As in `;jsessionid=1`, `/w_100,h_50/a.jpg`, `/news,12,title.html` and a map's `/@52.1,4.3,12z`. */
export function goesOn([url = "", ...rest]: readonly string[]): boolean {
  const continues = (cell: string): boolean =>
    !/\s/.test(cell) && !isPlainlyData(cell) && (/[^/]\/|=/.test(cell) || FILE_NAME.test(cell));
  if (/\/@-?[\d.]+$/.test(url)) return true;
  return FILE_NAME.test(url) && !url.includes("?") ? /^\w+=/.test(rest[0] ?? "") : rest.some(continues);
}

/** Whether the cells after a URL are an export's other columns, and not the rest of the URL. */
export function endsInFirstCell(cells: readonly string[]): boolean {
  const [url = "", ...rest] = cells;
  // A query often holds lists and other URLs.
  if (rest.length === 0 || url.includes("?") || goesOn(cells)) return false;
  const isData = (cell: string): boolean => cell === "" || isPlainlyData(cell) || /\s/.test(cell);
  const numbers = rest.filter((cell) => NUMBER.test(cell));
  const hasFigures = numbers.length > 1 && numbers.some((number) => /[.,%]/.test(number));
  return FILE_NAME.test(url) || url.endsWith("/") || hasFigures || rest.some(isData);
}

/** Words after a file's name or a folder, a figure at the end, a remark in brackets, or a gap as between columns. */
const WORDS_AFTER_URL =
  /(?:\.[a-z][a-z\d]{1,4}|[/,;])\s|\s\s|\s(?:[2-5]\d\d|\d+[.,]\d+%?|\(.{0,200}\)|->.*)$/i;

/** What is wrong with a cell or a quoted line, whose ends are certain. */
export function doubtOnCell(url: string): Doubt | undefined {
  if (hasSecondUrl(url) || /(?:\s|^[^?]*[,;|])["'(<[]?(?:\/\S|www\.)/.test(url)) return "several URLs";
  // A URL parser drops these in silence.
  return /[\t\r\n]/.test(url) ? "more than a URL" : undefined;
}

/** What is wrong with a bare line of a plain list. */
export function doubtOnLine(url: string): Doubt | undefined {
  const hasColumns = [",", ";", "|"].some((separator) => endsInFirstCell(url.split(separator)));
  const hasQuotedCell = /[,;]"/.test(url);
  return (
    doubtOnCell(url) ??
    (hasColumns || hasQuotedCell || WORDS_AFTER_URL.test(url) ? "more than a URL" : undefined)
  );
}
