import { refuse } from "../errors.js";
import { checkReport, type CrawlerReport, type Report, type Row } from "./report.js";

/**
 * A report with only the rows that `keep` accepts, for {@link toCsv} and {@link toSvg} to export. The totals and the
 * coverage still count every URL, so a filter cannot make a site look cleaner than it is.
 *
 * @example
 * ```js
 * import { checkUrls, filterReport, parse } from "robotstxt-kit";
 *
 * const report = checkUrls(parse("User-agent: *\nDisallow: /cart"), "MyBot", ["/", "/cart"]);
 * const [{ rows, totals }] = filterReport(report, (row) => row.status === "blocked").crawlers;
 * console.log(rows.length, totals.allowed); // => 1 1
 * ```
 */
export function filterReport(report: Report, keep: (row: Row, crawler: CrawlerReport) => boolean): Report {
  checkReport(report);
  if (typeof keep !== "function") refuse("invalid-input", "filter", keep, "a function");
  const crawlers = report.crawlers.map((crawler) => ({
    ...crawler,
    rows: crawler.rows.filter((row) => keep(row, crawler)),
  }));
  return { ...report, crawlers };
}
