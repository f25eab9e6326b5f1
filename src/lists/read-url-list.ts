import { checkKeys, quote, refuse, RobotsError } from "../errors.js";
import { readPlainList } from "./plain-list.js";
import { isXml, readSitemap } from "./read-sitemap.js";
import type { OnSkip, SkippedLine } from "./skipped-line.js";
import { chooseColumn, findTable } from "./table-layout.js";
import { readColumn } from "./url-table.js";

/** Options for {@link readUrlList}. */
export interface UrlListOptions {
  /** The column of URLs, by its header or by its number from 1. By default it is found from header and cells. */
  readonly column?: string | number | undefined;
  /** Hears of each line that is neither blank nor an entry, such as a title or the header. */
  readonly onSkip?: ((skipped: SkippedLine) => void) | undefined;
}

/** A byte order mark, and the invisible marks that come along when a URL is copied. Inside a URL they may be meant. */
const INVISIBLE_EDGE =
  /(?<![^\s,;"])[\ufeff\u200b\u200e\u200f\u2060]|[\u200b\u200e\u200f\u2060](?![^\s,;"])/g;

/** The sitemaps that an index lists are not its pages, and checking them in their place would prove nothing. */
function pagesOf(xml: string): string[] {
  const { kind, urls } = readSitemap(xml);
  if (kind === "pages") return urls;
  const example = urls[0] ? `, such as ${quote(urls[0])}` : "";
  const message = `This is a sitemap index, which lists sitemaps and no pages. Give those sitemaps${example}.`;
  throw new RobotsError("invalid-input", message, { choices: urls });
}

function readLines(text: string, column: UrlListOptions["column"], onSkip: OnSkip): string[] {
  const table = findTable(text, column !== undefined);
  if (table) return readColumn(text, table, chooseColumn(table, column), onSkip);
  const isOnlyColumn =
    typeof column === "string"
      ? text.slice(0, 2000).toLowerCase().includes(column.toLowerCase())
      : column === 1;
  if (column !== undefined && !isOnlyColumn)
    refuse("invalid-option", "column", column, "no column for a plain list");
  return readPlainList(text, onSkip);
}

/**
 * Reads URLs as people save them: one a line, a column of a spreadsheet export, or a sitemap's XML. Each line that is
 * not blank becomes an entry or goes to `onSkip`. An entry that cannot be one URL is kept, perhaps behind a label
 * such as `[several URLs]`, so that {@link checkUrls} reports it as an error.
 *
 * @throws {@link RobotsError} where the column is ambiguous (with `option` and `choices`), for UTF-16 or binary
 * data, for a sitemap index, and for what {@link readSitemap} refuses.
 * @example
 * ```js
 * import { readUrlList } from "robotstxt-kit";
 *
 * console.log(readUrlList("Crawl of May\nStatus;Address\n200;www.example.com/a,b")); // => [ 'https://www.example.com/a,b' ]
 * ```
 */
export function readUrlList(text: string, options: UrlListOptions = {}): string[] {
  if (typeof text !== "string") refuse("invalid-input", "URL list", text, "a string");
  checkKeys(options, ["column", "onSkip"], "options");
  const { column, onSkip = (): void => undefined } = options;
  if (!["undefined", "string", "number"].includes(typeof column))
    refuse("invalid-option", "column", column, "a header or a number");
  if (typeof onSkip !== "function") refuse("invalid-option", "onSkip", onSkip, "a function");
  if (text.includes("\0")) {
    throw new RobotsError(
      "invalid-input",
      "The URL list is UTF-16 or a binary file, such as a workbook. Save it as CSV or text in UTF-8.",
    );
  }
  return isXml(text) ? pagesOf(text) : readLines(text.replace(INVISIBLE_EDGE, ""), column, onSkip);
}
