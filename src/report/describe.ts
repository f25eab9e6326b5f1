/* The wording that the command line, the picture and the page share. */
import type { SelectedGroup } from "../select/selected-group.js";
import type { Signal } from "../syntax/signals.js";
import type { CrawlerReport, Totals } from "./check-urls.js";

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

function describeDelay(seconds: number | undefined): string {
  return seconds === undefined ? "not stated" : `${seconds} s`;
}

function describeTotals({ allowed, blocked, errors }: Totals): string {
  return `${allowed} allowed, ${blocked} blocked${errors > 0 ? `, ${errors} not checked` : ""}`;
}

/** One crawler's summary as labelled lines: its group, any note on that, its delay, its signal and its totals. */
export function describeSummary(report: CrawlerReport): [label: string, text: string][] {
  const note: [string, string][] = report.note ? [["Note", report.note]] : [];
  return [
    ["Group", describeGroup(report)],
    ...note,
    ["Crawl-delay", describeDelay(report.crawlDelay)],
    ["Content-Signal", describeSignal(report.contentSignal)],
    ["Totals", describeTotals(report.totals)],
  ];
}
