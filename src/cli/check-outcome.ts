import { describeVerdict } from "../index.js";
import { countOf, type Tally } from "./check-run.js";
import type { SitemapVisit } from "./check-sitemaps.js";
import { counted, type ExitCode } from "./command.js";
import { notify } from "./terminal.js";

export type Expected = "allowed" | "blocked";

/** More origins or unread sitemaps than this are only counted. */
const MAX_TOLD = 5;

export function oppositeOf(expected: Expected): Expected {
  return expected === "allowed" ? "blocked" : "allowed";
}

export function mentionMixedOrigins(origins: readonly string[]): void {
  if (origins.length < 2) return;
  const named = origins.slice(0, MAX_TOLD).join(", ") + (origins.length > MAX_TOLD ? ", ..." : "");
  notify(
    `The URLs are on ${origins.length} origins (${named}), but a robots.txt holds for one only. Name it with --origin.`,
  );
}

function tellUnread(visits: readonly SitemapVisit[]): number {
  const unread = visits.filter(({ problem }) => problem);
  for (const { location, problem = "" } of unread.slice(0, MAX_TOLD))
    notify(`The sitemap ${location} was not checked. ${problem}`);
  if (unread.length > MAX_TOLD)
    notify(`${counted(unread.length - MAX_TOLD, "more sitemap")} could not be read.`);
  return unread.length;
}

/** Says on standard error what failed, whichever rows were shown. */
export function conclude(
  tally: Tally,
  expected: Expected | undefined,
  visits: readonly SitemapVisit[],
): ExitCode {
  const { totals } = tally.summary();
  const failed = expected && tally.first[oppositeOf(expected)];
  if (failed && failed.row.status !== "error") {
    const { row, token } = failed;
    const first = `${row.url} is ${row.status} for ${token}. ${describeVerdict(row)}`;
    notify(
      `Expected ${expected}, but ${counted(countOf(totals, row.status), "check")} failed. First: ${first}`,
    );
  }
  const error = tally.first.error?.row;
  if (error?.status === "error") {
    const hint =
      error.code === "other-origin" ? " If the file is meant for that site, say so with --origin." : "";
    notify(`${counted(totals.errors, "row")} could not be checked. First: ${error.message}${hint}`);
  }
  if (tellUnread(visits) > 0 || error) return 2;
  return failed ? 1 : 0;
}
