/**
 * Parse, test, lint, compare and generate robots.txt files. This entry point does no I/O.
 *
 * @module robotstxt-kit
 */
export { RobotsError, type RobotsErrorCode } from "./errors.js";

export type { Dialect } from "./syntax/dialect.js";
export { parse, type ParseOptions } from "./syntax/parse.js";
export type { Agent, Extension, Group, Robots, Rule, Sitemap } from "./syntax/robots.js";
export type { Signal } from "./syntax/signals.js";

export { describeVerdict } from "./match/describe-verdict.js";
export { type DefaultVerdict, evaluate, type RuleVerdict, type Verdict } from "./match/evaluate.js";
export { isAllowed } from "./match/is-allowed.js";
export type { CrawlerInput, CrawlerTokens } from "./match/search-order.js";
export { type GroupKind, type SelectedGroup, selectGroup } from "./match/select-group.js";
export { extractToken } from "./match/user-agent.js";
export { getUsage, type Usage } from "./match/get-usage.js";

export { auditCrawlers, type CrawlerAudit } from "./crawlers/audit.js";
export { findCrawler } from "./crawlers/find-crawler.js";
export { type Crawler, type CrawlerPurpose, crawlerPurposes, crawlers } from "./crawlers/table.js";

export { applyFixes } from "./warnings/apply-fixes.js";
export { getWarnings, type WarningOptions } from "./warnings/get-warnings.js";
export type {
  CautionCode,
  ErrorCode,
  Fix,
  HintCode,
  Span,
  Warning,
  WarningCode,
  WarningOf,
} from "./warnings/warning.js";

export { type Change, diff, type Diff, type DiffOptions } from "./diff/diff.js";
export type { DelayChange, OtherChange, SignalChange, SitemapChange } from "./diff/other-changes.js";

export { generate } from "./generate/generate.js";
export type { GenerateOptions, GroupOptions, RuleOptions, SignalOptions } from "./generate/options.js";

export {
  checkUrls,
  type CrawlerReport,
  type ErrorRow,
  type Report,
  type Row,
  type Totals,
  type VerdictRow,
} from "./report/check-urls.js";
export { auditToCsv, type CsvOptions, toCsv } from "./report/csv.js";
export {
  describeChange,
  describeGroup,
  describeSignal,
  describeSummary,
  escapeControls,
} from "./report/describe.js";
export { readUrlList, type UrlListOptions } from "./report/read-url-list.js";
export { toSvg } from "./report/svg.js";
