import { checkKeys } from "../errors.js";
import { describeVerdict, directiveName } from "../match/describe-verdict.js";
import type { Rule } from "../syntax/robots.js";
import { BOM, cell, record } from "./csv-cells.js";
import { describeFetch, describeRule, lineOf } from "./describe.js";
import { checkReport, type CrawlerReport, type Report, type Row, type VerdictRow } from "./report.js";
import { describeCaution } from "./summary.js";

/** Options for {@link toCsv}. */
export interface CsvOptions {
  /** False leaves out the byte order mark and the header, to continue a file that has them. */
  readonly header?: boolean | undefined;
}

const FETCH_COLUMN = "Fetch status";

/** A caveat stands in the Reason, where it is read with the verdict, and stays when rows are sorted or filtered. */
function verdictCells(row: Row, crawler: CrawlerReport): [verdict: string, line: string, reason: string] {
  if (row.status === "error") return ["Error", "", row.message];
  const caveats = [row.otherReading, row.allowed ? undefined : describeCaution(crawler)];
  const reason = describeVerdict(row) + caveats.map((caveat) => (caveat ? ` (${caveat})` : "")).join("");
  return [row.allowed ? "Allowed" : "Blocked", lineOf(row.rule), reason];
}

function explanationOf(row: Row): string {
  const explanation = row.status === "error" ? [] : (row.explanation ?? []);
  return explanation.map(({ rule, why }) => `${describeRule(rule)} (${why})`).join("; ");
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
  const { explained, fetched } = report;
  const header = ["Crawler", "Group", "URL", "Path", "Verdict", "Line", "Reason"];
  if (explained) header.push("Matching rules");
  if (fetched) header.push(FETCH_COLUMN);
  const records = options.header === false ? [] : [BOM + record(header)];

  for (const crawler of report.crawlers) {
    const start = `${cell(crawler.token)},${cell(crawler.agent ?? "")},`;
    const endingOf = (row: Row): string => {
      const cells = ["", ...verdictCells(row, crawler)];
      if (explained) cells.push(explanationOf(row));
      if (fetched) cells.push(describeFetch(fetched));
      return record(cells);
    };
    // Many rows share a reason, and so the end of their record.
    const endings = new Map<Rule | string, string>();
    const sharedEnding = (row: VerdictRow): string => {
      const key = row.rule ?? row.reason;
      let ending = endings.get(key);
      if (!ending) endings.set(key, (ending = endingOf(row)));
      return ending;
    };
    for (const row of crawler.rows) {
      const isPlain = row.status !== "error" && !row.otherReading && !explained;
      const path = row.status === "error" ? "" : cell(row.path);
      records.push(`${start}${cell(row.url)},${path}${isPlain ? sharedEnding(row) : endingOf(row)}`);
    }
  }
  return records.join("");
}

/** Writes a report's coverage as CSV: each rule of each crawler's group, with the number of URLs that it decided. */
export function coverageToCsv(report: Report): string {
  checkReport(report);
  const fetched = report.fetched ? [describeFetch(report.fetched)] : [];
  const header = ["Crawler", "Group", "Line", "Directive", "Pattern", "Decided"];
  const records = report.crawlers.flatMap(({ token, agent = "", coverage }) =>
    coverage.map(({ rule, decided }) =>
      record([
        token,
        agent,
        lineOf(rule),
        directiveName(rule.type),
        rule.pattern,
        String(decided),
        ...fetched,
      ]),
    ),
  );
  return BOM + record(report.fetched ? [...header, FETCH_COLUMN] : header) + records.join("");
}
