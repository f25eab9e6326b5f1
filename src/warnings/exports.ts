export { applyFixes } from "./fixes/apply-fixes.js";
export { type WarningCode, warningCodes } from "./codes.js";
export { countSeverities } from "./count-severities.js";
export { fixAll, type FixOptions, type FixResult, type LineChange } from "./fixes/fix-all.js";
export { getWarnings } from "./get-warnings.js";
export type { RuleLevel, WarningOptions } from "./options.js";
export type { Fix, Severity, Span, Suggestion, Warning, WarningCodeInfo, WarningOf } from "./warning.js";
