import { checkKeys } from "../errors.js";
import { describeVerdict } from "../match/describe-verdict.js";
import type { Rule } from "../syntax/robots.js";
import { checkReport, type Report, type VerdictRow } from "./report.js";
import { BOM, cell, record } from "./csv-cells.js";

/** Options for {@link toCsv}. */
export interface CsvOptions {
  /** False leaves out the byte order mark and the header, to continue a file that has them. */
  readonly header?: boolean | undefined;
}

/**
 * Writes a report as RFC 4180 CSV, one record for each crawler and URL. It opens right in Excel, and no cell can
 * become a formula.
 *
 * @example
 * ```js
 * import { checkUrls, parse, toCsv } from "robotstxt-kit";
 *
 * const csv = toCsv(checkUrls(parse("User-agent: *\nDisallow: /cart"), "MyBot", ["/cart"]));
 * console.log(csv.split("\r\n")[1]); // => MyBot,*,/cart,/cart,Blocked,2,Line 2: Disallow /cart
 * ```
 */
export function toCsv(report: Report, options: CsvOptions = {}): string {
  checkReport(report);
  checkKeys(options, ["header"], "options");
  const records =
    options.header === false
      ? []
      : [BOM + record(["Crawler", "Group", "URL", "Path", "Verdict", "Line", "Reason"])];
  // Many rows share a reason, and so the end of their record.
  const endings = new Map<Rule | string, string>();
  const ending = (row: VerdictRow): string => {
    const key = row.rule ?? row.reason;
    let text = endings.get(key);
    if (!text)
      endings.set(
        key,
        (text = record([
          "",
          row.allowed ? "Allowed" : "Blocked",
          String(row.rule?.line ?? ""),
          describeVerdict(row),
        ])),
      );
    return text;
  };
  for (const { token, agent = "", rows } of report.crawlers) {
    const start = `${cell(token)},${cell(agent)},`;
    for (const row of rows) {
      if (row.status === "error") records.push(start + record([row.url, "", "Error", "", row.message]));
      else records.push(`${start}${cell(row.url)},${cell(row.path)}${ending(row)}`);
    }
  }
  return records.join("");
}
