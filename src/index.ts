/**
 * Parse, test, lint, compare and generate robots.txt files. This entry point does no I/O.
 *
 * @module robotstxt-kit
 */
export { RobotsError, type RobotsErrorCode, type RobotsErrorFields } from "./errors.js";

export type { Dialect, Reading } from "./syntax/dialect.js";
export { parse, type ParseOptions } from "./syntax/parse.js";
export type { Agent, Extension, Group, Robots, Rule, Sitemap } from "./syntax/robots.js";
export type { Signal } from "./syntax/signals.js";

export { describeVerdict } from "./match/describe-verdict.js";
export { type DefaultVerdict, evaluate, type RuleVerdict, type Verdict } from "./match/evaluate.js";
export { matchingRules } from "./match/matching-rules.js";
export { isAllowed } from "./match/is-allowed.js";
export type { CrawlerInput, CrawlerTokens } from "./crawlers/search-order.js";
export { selectGroup } from "./select/select-group.js";
export type { GroupKind, SelectedGroup } from "./select/selected-group.js";
export { extractToken } from "./crawlers/user-agent.js";
export { getUsage, type Usage } from "./usage/get-usage.js";

export { type Change, diff, type Diff, type DiffOptions } from "./diff/diff.js";
export type { DelayChange, OtherChange, SignalChange, SitemapChange } from "./diff/other-changes.js";

export * from "./crawlers/exports.js";
export * from "./audit/exports.js";
export * from "./warnings/exports.js";
export * from "./write/exports.js";
export * from "./lists/exports.js";
export * from "./report/exports.js";
