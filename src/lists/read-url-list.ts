import { checkKeys, refuse, RobotsError } from "../errors.js";
import { headerScore, looksLikeUrl, toUrl, unwrap } from "./url-entry.js";
import { findTable, readColumn } from "./url-table.js";

/** Options for {@link readUrlList}. */
export interface UrlListOptions {
  /** The column of URLs, by its header or by its number from 1. By default it is found from header and cells. */
  readonly column?: string | number | undefined;
}

/** Refuses text whose URLs would be checked in a damaged form. */
function checkText(text: string): void {
  const fail = (problem: string): never => {
    throw new RobotsError("invalid-input", `The URL list ${problem}.`);
  };
  if (text.includes("\0"))
    fail("is UTF-16 or a binary file, such as a workbook. Save it as CSV or text in UTF-8");
  if (/^\s*<(?:\?xml|!doctype|urlset|html)/i.test(text.slice(0, 200)))
    fail("is XML or HTML. Give one URL a line, or a spreadsheet export");
}

function readPlainList(text: string): string[] {
  const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
  const top = lines.slice(0, 30).map(unwrap);
  const firstUrl = top.findIndex(looksLikeUrl);
  const header = top.findIndex(headerScore);
  const start = header >= 0 && (firstUrl < 0 || header < firstUrl) ? header + 1 : 0;
  const urls: string[] = [];
  for (let index = start; index < lines.length; index++) {
    const url = toUrl(lines[index] ?? "");
    // Words above the first URL are a title. One word might be a path that lacks its slash, so it stays.
    const isTitle = index < firstUrl && /^[^/\s]+\s|:$|^sep=/.test(url);
    if (!isTitle && /^[^#,;]|^[,;]+[^,;\s]/.test(url)) urls.push(url);
  }
  return urls;
}

/**
 * Reads URLs as people save them: one a line, or a column of a comma, semicolon or tab separated export with a
 * header and perhaps a title. A comma inside a URL in a plain list stays in it, and `www.example.com/page` gets a
 * scheme. An entry that is no URL is kept, so that {@link checkUrls} reports it.
 *
 * @throws {@link RobotsError} where the column is ambiguous, or the text was not saved as UTF-8.
 * @example
 * ```js
 * import { readUrlList } from "robotstxt-kit";
 *
 * console.log(readUrlList("Crawl of May\nStatus;Address\n200;www.example.com/a,b")); // => [ 'https://www.example.com/a,b' ]
 * ```
 */
export function readUrlList(text: string, options: UrlListOptions = {}): string[] {
  if (typeof text !== "string") refuse("invalid-input", "URL list", text, "a string");
  checkKeys(options, ["column"], "options");
  const { column } = options;
  if (!["undefined", "string", "number"].includes(typeof column))
    refuse("invalid-option", "column", column, "a header or a number");
  checkText(text);

  // A list copied from a ticket may still have its code fence.
  const body = text.replace(/^\ufeff/, "").replace(/^```\w*$/gm, "");
  const table = findTable(body, column !== undefined);
  if (
    !table &&
    column !== undefined &&
    column !== 1 &&
    !(typeof column === "string" && body.slice(0, 2000).toLowerCase().includes(column.toLowerCase()))
  ) {
    refuse("invalid-option", "column", column, "no column for a plain list");
  }
  const urls = table ? readColumn(body, table, column) : readPlainList(body);
  const damaged = body.includes("\ufffd") ? urls.find((url) => url.includes("\ufffd")) : undefined;
  if (damaged)
    refuse("invalid-input", "URL, with bytes that are not UTF-8:", damaged, "a list saved as UTF-8");
  return urls;
}
