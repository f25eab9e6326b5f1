import type { Check } from "./check.js";
import { agentNameCheck } from "./checks/agent-names.js";
import { agentValueCheck } from "./checks/agent-values.js";
import { assetCheck } from "./checks/assets.js";
import { closedSiteCheck } from "./checks/closed-site.js";
import { crawlDelayCheck } from "./checks/crawl-delay.js";
import { duplicateCheck } from "./checks/duplicates.js";
import { fileCheck } from "./checks/file.js";
import { inheritanceCheck } from "./checks/inheritance.js";
import { invisibleCheck } from "./checks/invisible.js";
import { joinedDirectiveCheck } from "./checks/joined-directives.js";
import { joinedGroupCheck } from "./checks/joined-groups.js";
import { linterCheck } from "./checks/linter.js";
import { nameCheck } from "./checks/names.js";
import { outsideGroupCheck } from "./checks/outside-group.js";
import { patternStartCheck } from "./checks/pattern-start.js";
import { patternCheck } from "./checks/patterns.js";
import { readingCheck } from "./checks/readings.js";
import { sensitivePathCheck } from "./checks/sensitive-paths.js";
import { shadowedCheck } from "./checks/shadowed.js";
import { signalCheck } from "./checks/signals.js";
import { sitemapCheck } from "./checks/sitemaps.js";
import { vendorCheck } from "./checks/vendor.js";
import type { WarningCodeInfo } from "./warning.js";

/** In the order in which they run: a check may explain a line, and later ones then pass over it. */
export const CHECKS = [
  fileCheck,
  invisibleCheck,
  joinedDirectiveCheck,
  vendorCheck,
  nameCheck,
  outsideGroupCheck,
  agentValueCheck,
  agentNameCheck,
  joinedGroupCheck,
  patternStartCheck,
  patternCheck,
  crawlDelayCheck,
  signalCheck,
  sitemapCheck,
  closedSiteCheck,
  shadowedCheck,
  readingCheck,
  inheritanceCheck,
  assetCheck,
  sensitivePathCheck,
  duplicateCheck,
  linterCheck,
] as const;

type CodeOf<Each> = Each extends Check ? keyof Each["codes"] : never;

function codesOf<Each extends Check>(
  checks: readonly Each[],
): Readonly<Record<CodeOf<Each>, WarningCodeInfo>> {
  const entries = checks.flatMap(({ codes }) => Object.entries(codes));
  for (const [, info] of entries) Object.freeze(info);
  return Object.freeze(Object.fromEntries(entries)) as Record<CodeOf<Each>, WarningCodeInfo>;
}

/**
 * Every code that {@link getWarnings} can give, with its usual severity and a summary.
 *
 * @example
 * ```js
 * import { warningCodes } from "robotstxt-kit";
 *
 * console.log(warningCodes["blocks-search"].severity); // => warning
 * ```
 */
export const warningCodes = /* @__PURE__ */ codesOf(CHECKS);

/** Every code that {@link getWarnings} can give. */
export type WarningCode = keyof typeof warningCodes;
