export {
  checkUrls,
  type CrawlerReport,
  type ErrorRow,
  type Report,
  type Row,
  type Totals,
  type VerdictRow,
} from "./check-urls.js";
export { auditToCsv, type CsvOptions, toCsv } from "./csv.js";
export {
  describeChange,
  describeGroup,
  describeSignal,
  describeSummary,
  escapeControls,
} from "./describe.js";
export { toSvg } from "./svg.js";
