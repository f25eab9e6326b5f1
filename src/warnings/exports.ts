export { applyFixes } from "./apply-fixes.js";
export { getWarnings, type WarningOptions } from "./get-warnings.js";
export type {
  CautionCode,
  ErrorCode,
  Fix,
  HintCode,
  Span,
  Warning,
  WarningCode,
  WarningOf,
} from "./warning.js";
