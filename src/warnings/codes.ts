import type { WarningCodeInfo } from "./warning.js";

/** Every code that {@link getWarnings} can give, with its usual severity and a summary. */
export const warningCodes = {
  "rule-outside-group": { severity: "error", summary: "Rule outside group." } as WarningCodeInfo,
  "signal-outside-group": { severity: "error", summary: "Signal outside group." } as WarningCodeInfo,
  "invalid-pattern-start": { severity: "error", summary: "Invalid pattern start." } as WarningCodeInfo,
  "unknown-directive": { severity: "error", summary: "Unknown directive." } as WarningCodeInfo,
  "missing-colon": { severity: "error", summary: "Missing colon." } as WarningCodeInfo,
  "empty-user-agent": { severity: "error", summary: "Empty user agent." } as WarningCodeInfo,
  "invalid-sitemap": { severity: "error", summary: "Invalid sitemap." } as WarningCodeInfo,
  "invalid-crawl-delay": { severity: "error", summary: "Invalid crawl delay." } as WarningCodeInfo,
  "invalid-content-signal": { severity: "error", summary: "Invalid content signal." } as WarningCodeInfo,
  "html-content": { severity: "error", summary: "Html content." } as WarningCodeInfo,
  "invalid-encoding": { severity: "error", summary: "Invalid encoding." } as WarningCodeInfo,
  "invisible-character": { severity: "error", summary: "Invisible character." } as WarningCodeInfo,
  "crawl-delay": { severity: "warning", summary: "Crawl delay." } as WarningCodeInfo,
  "vendor-directive": { severity: "warning", summary: "Vendor directive." } as WarningCodeInfo,
  "groups-joined": { severity: "warning", summary: "Groups joined." } as WarningCodeInfo,
  "rule-never-applies": { severity: "warning", summary: "Rule never applies." } as WarningCodeInfo,
  "invalid-user-agent": { severity: "warning", summary: "Invalid user agent." } as WarningCodeInfo,
  "multiple-paths": { severity: "warning", summary: "Multiple paths." } as WarningCodeInfo,
  "misplaced-dollar": { severity: "warning", summary: "Misplaced dollar." } as WarningCodeInfo,
  "hash-in-pattern": { severity: "warning", summary: "Hash in pattern." } as WarningCodeInfo,
  "file-too-large": { severity: "warning", summary: "File too large." } as WarningCodeInfo,
  "wildcard-rules-not-inherited": { severity: "hint", summary: "Wildcard rules not inherited." } as WarningCodeInfo,
  "sensitive-path": { severity: "hint", summary: "Sensitive path." } as WarningCodeInfo,
  "blocks-everything": { severity: "hint", summary: "Blocks everything." } as WarningCodeInfo,
  "blocks-assets": { severity: "hint", summary: "Blocks assets." } as WarningCodeInfo,
  "duplicate-rule": { severity: "hint", summary: "Duplicate rule." } as WarningCodeInfo,
  "nonstandard-token": { severity: "hint", summary: "Nonstandard token." } as WarningCodeInfo,
  "joined-directives": { severity: "error", summary: "Joined directives." } as WarningCodeInfo,
  "blocks-search": { severity: "warning", summary: "Blocks search." } as WarningCodeInfo,
  "sitemap-blocked": { severity: "warning", summary: "Sitemap blocked." } as WarningCodeInfo,
  "readings-differ": { severity: "warning", summary: "Readings differ." } as WarningCodeInfo,
  "misspelt-agent": { severity: "warning", summary: "Misspelt agent." } as WarningCodeInfo,
  "retired-agent": { severity: "warning", summary: "Retired agent." } as WarningCodeInfo,
  "check-incomplete": { severity: "warning", summary: "Check incomplete." } as WarningCodeInfo,
};

/** Every code that {@link getWarnings} can give. */
export type WarningCode = keyof typeof warningCodes;
