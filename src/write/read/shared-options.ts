/* The one reader of the options that `generate` and `edit` both take. */
import type { Rule } from "../../syntax/robots.js";
import type { Signal } from "../../syntax/signals.js";
import type { EditOptions, RuleOptions } from "../options.js";
import { type NamedCrawlers, readBlock } from "./crawler-names.js";
import { readPath } from "./path.js";
import { readContentSignal } from "./preferences.js";
import { readSitemap } from "./sitemap.js";
import { checkObject, type Given, readList } from "./values.js";

/** A rule to write, and the option that asks for it. */
export interface AskedRule extends Omit<Rule, "line"> {
  readonly option: string;
}

export interface AskedRules {
  readonly rules: readonly AskedRule[];
  readonly signal: Signal;
}

export interface SharedOptions extends AskedRules {
  readonly block: NamedCrawlers;
  readonly sitemaps: readonly Given<string>[];
}

export const RULE_KEYS = ["disallow", "allow", "contentSignal"];

/** `prefix` is the path of the object that holds them, with its dot. */
export function readRuleOptions(options: RuleOptions, prefix: string): AskedRules {
  const rules = (["allow", "disallow"] as const).flatMap((type) =>
    readList(options[type], prefix + type, (path, option) =>
      readPath(path, option).map((pattern) => ({ type, pattern, option })),
    ).flat(),
  );
  return { rules, signal: readContentSignal(options.contentSignal, `${prefix}contentSignal`) };
}

/** `ownKeys` are the other keys that the caller reads. */
export function readSharedOptions(
  options: Omit<EditOptions, "unblock">,
  ownKeys: readonly string[],
): SharedOptions {
  checkObject(options, [...RULE_KEYS, "block", "sitemaps", ...ownKeys], "options");
  const sitemaps = readList(options.sitemaps, "sitemaps", (url, option) =>
    readSitemap(url, option).map((value) => ({ value, option })),
  );
  return { ...readRuleOptions(options, ""), block: readBlock(options.block), sitemaps: sitemaps.flat() };
}
