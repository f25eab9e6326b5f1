import { refuse } from "../errors.js";
import { type WarningCode, warningCodes } from "./codes.js";
import { nearestWord } from "./spelling.js";
import type { Severity } from "./warning.js";

/** What the `rules` option can set a code to. */
export type RuleLevel = Severity | "off";

/** Options for {@link getWarnings}. */
export interface WarningOptions {
  /** Also give advice on files that are valid. The default is false. */
  readonly hints?: boolean | undefined;
  /** Sets a code's severity, or turns it off. A hint that it raises is given without `hints`. */
  readonly rules?: Readonly<Partial<Record<WarningCode, RuleLevel | undefined>>> | undefined;
}

/** The severity at which a finding is given, or `undefined` if it is not wanted. */
export type Levels = (code: string, usual: Severity) => Severity | undefined;

const LEVELS: readonly string[] = ["off", "hint", "warning", "error"];

function checkRule(code: string, level: unknown): void {
  const option = `rules.${code}`;
  if (!Object.hasOwn(warningCodes, code)) {
    const codes = Object.keys(warningCodes);
    const nearest = nearestWord(code, codes, 4);
    const cure = nearest ?? "the code of a warning, such as crawl-delay";
    refuse("invalid-option", "rules key", code, cure, { option, choices: nearest ? [nearest] : codes });
  }
  if (level !== undefined && !LEVELS.includes(level as string))
    refuse("invalid-option", option, level, "off, hint, warning or error", { choices: LEVELS });
}

export function readLevels({ hints = false, rules = {} }: WarningOptions): Levels {
  if (typeof hints !== "boolean") refuse("invalid-option", "hints", hints, "true or false");
  if (Object(rules) !== rules || Symbol.iterator in rules)
    refuse("invalid-option", "rules", rules, 'an object such as { "crawl-delay": "off" }');
  for (const [code, level] of Object.entries(rules)) checkRule(code, level);
  return (code, usual) => {
    const level = rules[code as WarningCode] ?? usual;
    return level === "off" || (level === "hint" && !hints) ? undefined : level;
  };
}
