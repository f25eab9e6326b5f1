import type { Change, Diff } from "../../diff/diff.js";
import type { OtherChange } from "../../diff/other-changes.js";
import { refuse } from "../../errors.js";
import { describeVerdict } from "../../match/describe-verdict.js";
import type { Signal } from "../../syntax/signals.js";
import { describeSignal } from "../describe.js";

export const DIRECTIVES = {
  "crawl-delay": "Crawl-delay",
  "content-signal": "Content-Signal",
  "content-usage": "Content-Usage",
  sitemap: "Sitemap",
} as const;

/** Guards the writers, which may be handed anything by untyped code. */
export function checkDiff(value: unknown): void {
  const { changes, otherChanges } = Object(value) as Partial<Diff>;
  if (!Array.isArray(changes) || !Array.isArray(otherChanges))
    refuse("invalid-input", "diff", value, "a result of diff()");
}

function isChange(value: unknown): boolean {
  const { kind, agent, example, followers, before, after } = Object(value) as Record<string, unknown>;
  if (kind === "sitemap") return typeof (before ?? after) === "string";
  if (typeof agent !== "string") return false;
  if (typeof kind === "string") return Object.hasOwn(DIRECTIVES, kind) && (before ?? after) !== undefined;
  return (
    typeof example === "string" &&
    Array.isArray(followers) &&
    [before, after].every((verdict) => "reason" in Object(verdict))
  );
}

/** One side of a changed delay, signal or sitemap. */
export function describeValue(value: number | string | Signal | undefined): string {
  if (typeof value === "number") return `${value} s`;
  return typeof value === "string" ? value : describeSignal(value);
}

export function describeFlip({ after }: Change): string {
  return after.allowed ? "Newly opened" : "Newly blocked";
}

/**
 * Describes an entry of a diff's `changes` or `otherChanges` in one line.
 *
 * @throws {@link RobotsError} for any other value.
 * @example
 * ```js
 * import { describeChange, diff, parse } from "robotstxt-kit";
 *
 * const { changes } = diff(parse("User-agent: *\nAllow: /a"), parse("User-agent: *\nDisallow: /a"));
 * console.log(describeChange(changes[0])); // => Newly blocked for *: /a. Was: Line 2: Allow /a. Now: Line 2: Disallow /a
 * ```
 */
export function describeChange(change: Change | OtherChange): string {
  if (!isChange(change)) refuse("invalid-input", "change", change, "an entry of changes or otherChanges");
  if (!("kind" in change)) {
    const { agent, followers, example, before, after } = change;
    const who = [agent, ...followers].join(", ");
    return `${describeFlip(change)} for ${who}: ${example}. Was: ${describeVerdict(before)}. Now: ${describeVerdict(after)}`;
  }
  if (change.kind === "sitemap")
    return change.after ? `Sitemap added: ${change.after}` : `Sitemap removed: ${change.before ?? ""}`;
  const where = "path" in change && change.path ? ` on ${change.path}` : "";
  return `${DIRECTIVES[change.kind]} for ${change.agent}${where}: ${describeValue(change.before)} → ${describeValue(change.after)}`;
}
