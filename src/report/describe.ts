/* The wording that the command line, the picture and the page share. */
import { directiveName, NO_LINE, UNREACHABLE } from "../match/describe-verdict.js";
import type { Rule } from "../syntax/robots.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Signal } from "../syntax/signals.js";
import type { FetchSummary } from "./report.js";

/**
 * Shows control characters, and those that reverse the direction of text, as `\u` escapes. Text from a file is
 * then safe to print to a terminal. Tabs stay.
 */
export function escapeControls(text: string): string {
  return text.replace(
    // eslint-disable-next-line no-control-regex
    /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Says which group applies and why, as in `Googlebot, its parent (line 4)`. */
export function describeGroup({
  kind,
  agent = "",
  lines,
}: Pick<SelectedGroup, "kind" | "agent" | "lines">): string {
  if (kind === "none") return "none applies, so everything is allowed";
  if (lines[0] === NO_LINE) return `none, as ${UNREACHABLE}`;
  const why = { own: "its own", parent: "its parent", wildcard: "as no group names it" }[kind];
  const more = lines.length > 5 ? ` and ${lines.length - 5} more` : "";
  return `${agent}, ${why} (line${lines.length > 1 ? "s" : ""} ${lines.slice(0, 5).join(", ")}${more})`;
}

/** Writes a signal as a file does, or gives `not stated`. */
export function describeSignal(signal: Signal | undefined): string {
  return (
    Object.entries(signal ?? {})
      .map((pair) => pair.join("="))
      .join(", ") || "not stated"
  );
}

export function describeDelay(seconds: number | undefined): string {
  return seconds === undefined ? "not stated" : `${seconds} s`;
}

/** Gives a rule with its line, as in `Line 4: Allow /shop/sale/`. */
export function describeRule({ line, type, pattern }: Rule): string {
  return line === NO_LINE ? UNREACHABLE : `Line ${line}: ${directiveName(type)} ${pattern}`;
}

/** A rule's line for a cell. The rule that stands in for an unreachable file has none. */
export function lineOf(rule: Rule | undefined): string {
  return rule && rule.line !== NO_LINE ? String(rule.line) : "";
}

/** Says how a robots.txt was fetched, as in `HTTP 200 from https://example.com/robots.txt`. */
export function describeFetch({ status, httpStatus, url }: FetchSummary): string {
  const answer = httpStatus === undefined ? "No answer" : `HTTP ${httpStatus}`;
  if (status === "found") return url ? `${answer} from ${url}` : answer;
  return status === "unavailable"
    ? `${answer}: there is no robots.txt, so everything is allowed`
    : `${answer}: the robots.txt is unreachable`;
}
