import { describeVerdict } from "../match/describe-verdict.js";
import { checkReport, type CrawlerReport, type Report, type Row } from "./report.js";
import { describeSummary } from "./describe.js";
import { LINE_HEIGHT, textLines, wrap } from "./svg-text.js";

const WIDTH = 1000;
const MARGIN = 32;
/** The crawlers share this much height for their rows, which keeps the picture fit for a ticket. */
const ROWS_HEIGHT = 2400;
const MAX_CRAWLERS = 12;
const URL_X = 144;
const REASON_X = 624;

const INK = 'fill="#1b2430"';
const MUTED = 'fill="#566273"';
const BADGES = {
  allowed: { label: "Allowed", ink: "#11632f", paper: "#dcf5e3" },
  blocked: { label: "Blocked", ink: "#ffffff", paper: "#b3261e" },
  error: { label: "Error", ink: "#6b4700", paper: "#ffedc2" },
};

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
  }

  crawler(report: CrawlerReport, rowsHeight: number): void {
    this.y += 20;
    this.paragraph(report.token, `${INK} font-size="17" font-weight="bold"`, MARGIN, 88);
    this.y += 6;
    for (const [label, text] of describeSummary(report)) {
      this.elements.push(textLines([label], MARGIN, this.y + 13, MUTED));
      this.paragraph(text, INK, MARGIN + 128, 102);
    }
    this.y += 10;
    const bottom = this.y + rowsHeight;
    let shown = 0;
    for (let row; this.y < bottom && (row = report.rows[shown]); shown++) this.row(row);
    this.rule();
    this.y += 10;
    if (shown < report.rows.length)
      this.paragraph(`${report.rows.length - shown} more rows left out.`, MUTED);
  }
}

/**
 * Draws a report as a self-contained SVG picture for a ticket. Long URLs wrap, and past a height of about 60 rows
 * it counts the rows that it leaves out.
 */
export function toSvg(report: Report): string {
  checkReport(report);
  const drawing = new Drawing();
  drawing.paragraph("robots.txt check", `${INK} font-size="22" font-weight="bold"`);
  drawing.y += 6;
  const errors = report.warnings.reduce(
    (count, { severity, omitted = 1 }) => count + (severity === "error" ? omitted : 0),
    0,
  );
  drawing.paragraph(
    `Read ${report.dialect === "google" ? "as Google's parser does" : "by RFC 9309"}. Sitemaps: ${report.sitemaps.length}. Errors in the file: ${errors}.`,
    MUTED,
  );
  const firstError = report.warnings.find(({ severity }) => severity === "error");
  if (firstError) drawing.paragraph(`Line ${firstError.line}: ${firstError.message}`, 'fill="#b3261e"');

  const drawn = report.crawlers.slice(0, MAX_CRAWLERS);
  for (const crawler of drawn) drawing.crawler(crawler, ROWS_HEIGHT / drawn.length);
  const others = report.crawlers.slice(MAX_CRAWLERS);
  if (others.length > 0) {
    drawing.paragraph(
      `${others.length} more crawlers with ${others.reduce((sum, { rows }) => sum + rows.length, 0)} rows left out.`,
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
