import { describeVerdict } from "../match/describe-verdict.js";
import { countSeverities } from "../warnings/count-severities.js";
import { checkReport, type CrawlerReport, type Report, type Row, type VerdictRow } from "./report.js";
import { describeFetch, describeRule } from "./describe.js";
import { describeSummary } from "./summary.js";
import { LINE_HEIGHT, textLines, wrap } from "./svg-text.js";

/** What {@link toSvg} draws at most, which keeps the picture fit for a ticket. */
export const svgLimits: {
  /** The rows, which the crawlers share equally. */
  readonly rows: number;
  /** The crawlers. */
  readonly crawlers: number;
} = /* @__PURE__ */ Object.freeze({ rows: 60, crawlers: 12 });

/** Of a row's matching rules, this many are drawn. */
const MAX_EXPLAINED = 5;

const WIDTH = 1000;
const MARGIN = 32;
const URL_X = 144;
const REASON_X = 624;

const INK = 'fill="#1b2430"';
const MUTED = 'fill="#566273"';
const BADGES = {
  allowed: { label: "Allowed", ink: "#11632f", paper: "#dcf5e3" },
  blocked: { label: "Blocked", ink: "#ffffff", paper: "#b3261e" },
  error: { label: "Error", ink: "#6b4700", paper: "#ffedc2" },
};

const READINGS = {
  auto: "Read as each crawler does",
  rfc9309: "Read by RFC 9309",
  google: "Read as Google's parser does",
};

/** With those that a filter has removed. */
function rowCount({ totals }: CrawlerReport): number {
  return totals.allowed + totals.blocked + totals.errors;
}

/** The elements so far, and how far down they reach. */
class Drawing {
  readonly elements: string[] = [];
  y: number = MARGIN;

  paragraph(text: string, attributes: string, x: number = MARGIN, columns: number = 118): void {
    const lines = wrap(text, columns, 3);
    this.elements.push(textLines(lines, x, this.y + 13, attributes));
    this.y += lines.length * LINE_HEIGHT + 2;
  }

  rule(): void {
    this.elements.push(`<path d="M${MARGIN} ${this.y}.5H${WIDTH - MARGIN}" stroke="#dde2e9"/>`);
  }

  row(row: Row): void {
    const { label, ink, paper } = BADGES[row.status];
    const url = wrap(row.url, 59, 8);
    const reason = wrap(row.status === "error" ? row.message : describeVerdict(row), 43, 5);
    this.rule();
    this.elements.push(
      `<rect x="${MARGIN}" y="${this.y + 6}" width="88" height="22" rx="11" fill="${paper}"/>`,
      textLines([label], MARGIN + 44, this.y + 21, `fill="${ink}" font-weight="bold" text-anchor="middle"`),
      textLines(url, URL_X, this.y + 21, INK),
      textLines(reason, REASON_X, this.y + 21, MUTED),
    );
    this.y += Math.max(url.length, reason.length) * LINE_HEIGHT + 16;
    if (row.status !== "error") this.remarks(row);
  }

  remarks({ otherReading, explanation = [] }: VerdictRow): void {
    const remark = (text: string, attributes: string): void => {
      this.paragraph(text, attributes, URL_X, 104);
    };
    if (otherReading) remark(otherReading, `fill="${BADGES.error.ink}"`);
    for (const { rule, why } of explanation.slice(0, MAX_EXPLAINED))
      remark(`${describeRule(rule)} (${why})`, MUTED);
    if (explanation.length > MAX_EXPLAINED)
      remark(`${explanation.length - MAX_EXPLAINED} more rules match.`, MUTED);
    if (otherReading || explanation.length > 0) this.y += 8;
  }

  crawler(report: CrawlerReport, maxRows: number): void {
    this.y += 20;
    this.paragraph(report.token, `${INK} font-size="17" font-weight="bold"`, MARGIN, 88);
    this.y += 6;
    for (const [label, text] of describeSummary(report)) {
      this.elements.push(textLines([label], MARGIN, this.y + 13, MUTED));
      this.paragraph(text, INK, MARGIN + 128, 102);
    }
    this.y += 10;
    const shown = report.rows.slice(0, maxRows);
    for (const row of shown) this.row(row);
    this.rule();
    this.y += 10;
    const leftOut = rowCount(report) - shown.length;
    if (leftOut > 0) this.paragraph(`${leftOut} more rows left out.`, MUTED);
  }
}

/**
 * Draws a report as a self-contained SVG picture for a ticket. Long URLs wrap. It counts the rows that it leaves
 * out: those past {@link svgLimits}, and those that {@link filterReport} removed.
 */
export function toSvg(report: Report): string {
  checkReport(report);
  const drawing = new Drawing();
  drawing.paragraph("robots.txt check", `${INK} font-size="22" font-weight="bold"`);
  drawing.y += 6;
  if (report.fetched) drawing.paragraph(describeFetch(report.fetched), MUTED);
  const errors = countSeverities(report.warnings).error;
  drawing.paragraph(
    `${READINGS[report.dialect]}. Sitemaps: ${report.sitemaps.length}. Errors in the file: ${errors}.`,
    MUTED,
  );
  const firstError = report.warnings.find(({ severity }) => severity === "error");
  if (firstError) drawing.paragraph(`Line ${firstError.line}: ${firstError.message}`, 'fill="#b3261e"');

  const drawn = report.crawlers.slice(0, svgLimits.crawlers);
  for (const crawler of drawn) drawing.crawler(crawler, Math.floor(svgLimits.rows / drawn.length));
  const others = report.crawlers.slice(svgLimits.crawlers);
  if (others.length > 0) {
    drawing.paragraph(
      `${others.length} more crawlers with ${others.reduce((sum, other) => sum + rowCount(other), 0)} rows left out.`,
      MUTED,
    );
  }

  const height = drawing.y + MARGIN - 10;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13">`,
    "<title>robots.txt check</title>",
    `<rect width="${WIDTH}" height="${height}" fill="#ffffff"/>`,
    ...drawing.elements,
    "</svg>\n",
  ].join("\n");
}
