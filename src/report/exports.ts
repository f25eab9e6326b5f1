export {
  checkUrls,
  type CrawlerReport,
  type ErrorRow,
  type Report,
  type Row,
  type Totals,
  type VerdictRow,
} from "./check-urls.js";
export { type CsvOptions, toCsv } from "./csv.js";
export { describeGroup, describeSignal, describeSummary, escapeControls } from "./describe.js";
export { toSvg } from "./svg.js";
export * from "./audit/exports.js";
export * from "./diff/exports.js";
