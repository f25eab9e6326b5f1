export { checkUrls, type CheckUrlsOptions } from "./check-urls.js";
export { type ExplainedRule, explainVerdict } from "./explain.js";
export { filterReport } from "./filter-report.js";
export type {
  CrawlerReport,
  ErrorRow,
  FetchSummary,
  Report,
  Row,
  RuleCoverage,
  Totals,
  VerdictRow,
} from "./report.js";
export { coverageToCsv, type CsvOptions, toCsv } from "./csv.js";
export { describeFetch, describeGroup, describeRule, describeSignal, escapeControls } from "./describe.js";
export { warningsToCsv, type WarningsCsvOptions } from "./lint/csv.js";
export { describeSummary } from "./summary.js";
export { svgLimits, toSvg } from "./svg.js";
export * from "./audit/exports.js";
export * from "./diff/exports.js";
