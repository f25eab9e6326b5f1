import { refuse } from "../errors.js";
import type { Reading } from "../syntax/dialect.js";
import { type Extension, isReading, type Rule } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";

/** Which step found the group: the crawler's own name, a parent or fallback name, `*`, or nothing. */
export type GroupKind = "own" | "parent" | "wildcard" | "none";

/** All the groups that apply to one crawler, merged. Keep it and reuse it: checks get faster as it is used. */
export interface SelectedGroup {
  /** Why this group applies. */
  readonly kind: GroupKind;
  /** The token that was asked for. */
  readonly token: string;
  /** The name that matched, as the file writes it. */
  readonly agent: string | undefined;
  /** The User-agent lines that matched. */
  readonly lines: readonly number[];
  /** The merged rules in file order. The list is frozen: sort a copy. */
  readonly rules: readonly Rule[];
  /** The first valid Crawl-delay, in seconds. 0 is a value. */
  readonly crawlDelay: number | undefined;
  /** The Content-Signal lines without a path, combined. */
  readonly contentSignal: Signal | undefined;
  /** The delay and signal lines that belong to this crawler. */
  readonly extensions: readonly Extension[];
  /** The `__usage_ai-training` groups of the file, which {@link getUsage} reads. */
  readonly trainingRules: readonly Rule[] | undefined;
  /** The reading that was used for this crawler. */
  readonly dialect: Reading;
}

/** Guards every function that takes a `SelectedGroup`. An entry of `robots.groups` is the usual mistake. */
export function checkGroup(value: unknown): void {
  const group = value as Partial<SelectedGroup> | undefined;
  if (!isReading(group?.dialect) || !Array.isArray(group.rules))
    refuse("invalid-input", "group", value, "a result of selectGroup()");
}
