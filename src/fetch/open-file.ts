/* From an entry to the rules in force. */
import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import { crawlers } from "../crawlers/table.js";
import { NO_LINE } from "../match/describe-verdict.js";
import { selectGroup } from "../select/select-group.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Dialect } from "../syntax/dialect.js";
import { parse } from "../syntax/parse.js";
import type { Robots, Rule } from "../syntax/robots.js";
import type { Entry } from "./entry.js";
import type { FetchStatus } from "./request.js";

/** The rules in force for an origin, and how they were obtained. */
export interface FetchedRobots {
  /** How the last request ended. */
  readonly status: FetchStatus;
  /** Its HTTP status code, if an answer came. It is 304 for a revalidated copy. */
  readonly httpStatus: number | undefined;
  /** Why no file was found, such as `HTTP 503`. */
  readonly problem: string | undefined;
  /**
   * The parsed file. Where there is none, its `source` is empty: it has no rule if the file is unavailable, and
   * one on line 0 that disallows everything if the origin is unreachable.
   */
  readonly robots: Robots;
  /** The group of that file for your crawler. */
  readonly group: SelectedGroup;
  /** Where the file was found, after redirects. */
  readonly url: string | undefined;
  /** Whether the origin is unreachable and the file is its last good copy. */
  readonly stale: boolean;
  /** Whether reading stopped at `maxBytes`. */
  readonly truncated: boolean;
  /** When to ask again, in milliseconds since 1970. */
  readonly expiresAt: number;
}

/** Whether the origin is unreachable and there is no copy to go by. */
export function isClosed({ status, copy }: Entry): boolean {
  return status === "unreachable" && !copy;
}

/** A crawler keeps verdicts and sitemap URLs for long, so no part of the result but `source` holds the text. */
export function robotsOf(entry: Entry, dialect: Dialect): Robots {
  // The size was limited in bytes as served. Replacement characters may have made the text longer.
  const robots = parse(entry.copy?.source ?? "", { dialect, maxBytes: Infinity });
  if (isClosed(entry)) {
    const rules: Rule[] = [{ type: "disallow", pattern: "/", line: NO_LINE }];
    // An outage also stops the crawlers that ignore `*`.
    const names = ["*", ...crawlers.flatMap(({ token, obeysWildcard }) => (obeysWildcard ? [] : token))];
    const agents = names.map((name) => ({ name, line: NO_LINE }));
    return { ...robots, groups: [{ agents, rules, extensions: [] }] };
  }
  // A copy through JSON has strings of its own, where those of `parse` are slices of the text.
  const copy = JSON.parse(JSON.stringify({ ...robots, source: "" })) as Robots;
  return { ...copy, source: robots.source };
}

export function groupOf(entry: Entry, robots: Robots, agent: CrawlerInput): SelectedGroup {
  if (!isClosed(entry)) return selectGroup(robots, agent);
  return { ...selectGroup(robots, "*"), token: searchOrder(agent).token, lines: [] };
}

export function toFetchedRobots(entry: Entry, robots: Robots, group: SelectedGroup): FetchedRobots {
  const { status, copy, expiresAt } = entry;
  return {
    status,
    httpStatus: entry.httpStatus ?? undefined,
    problem: entry.problem ?? undefined,
    robots,
    group,
    url: copy?.url,
    stale: status === "unreachable" && copy !== null,
    truncated: typeof copy?.cutAt === "number",
    expiresAt,
  };
}
