export { diffToCsv } from "./csv.js";
export { describeChange } from "./describe-change.js";
export { diffToMarkdown } from "./markdown.js";
export { type DiffSection, type DiffSummary, type RankedChange, summarizeDiff } from "./summarize.js";
export type { DiffReportOptions } from "./options.js";
