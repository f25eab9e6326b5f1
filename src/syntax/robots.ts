import { refuse } from "../errors.js";
import type { Dialect, Reading } from "./dialect.js";

/** One Allow or Disallow line that has an effect. */
export interface Rule {
  /** Which of the two directives the line holds. */
  readonly type: "allow" | "disallow";
  /** The pattern as written. */
  readonly pattern: string;
  /** Counted from 1. */
  readonly line: number;
}

/** One User-agent line. */
export interface Agent {
  /** The value as written. */
  readonly name: string;
  /** Counted from 1. */
  readonly line: number;
}

/** A line outside RFC 9309 that belongs to the User-agent lines above it in its group. */
export interface Extension {
  /** The directive, in lower case. */
  readonly type: "crawl-delay" | "content-signal" | "content-usage";
  /** The value as written, readable or not. */
  readonly value: string;
  /** Counted from 1. */
  readonly line: number;
}

/** A stack of User-agent lines and the lines that follow it. */
export interface Group {
  /** Whom the group addresses. */
  readonly agents: readonly Agent[];
  /** Its rules in file order, stored once for all its agents. */
  readonly rules: readonly Rule[];
  /** Its delays and signals in file order. */
  readonly extensions: readonly Extension[];
}

/** One absolute Sitemap line. */
export interface Sitemap {
  /** The URL as written. */
  readonly url: string;
  /** The first line that holds it, counted from 1. */
  readonly line: number;
}

/** A parsed robots.txt. It is plain data, and a JSON or structured copy gives the same answers. */
export interface Robots {
  /** The version of this shape, for stored copies. Format 1 is format 2 without `"auto"`. */
  readonly format: 1 | 2;
  /** The reading that every crawler gets, or `"auto"` for each crawler's own. */
  readonly dialect: Dialect;
  /** The groups in file order. Under `"auto"`, as RFC 9309 reads them. */
  readonly groups: readonly Group[];
  /** Under `"auto"`, the groups as Google reads them. Absent for most files, whose lines read alike. */
  readonly googleGroups?: readonly Group[];
  /** The absolute sitemap URLs, once each. */
  readonly sitemaps: readonly Sitemap[];
  /** The whole text, with its byte order mark if it has one. */
  readonly source: string;
}

/** A file as one reading sees it. */
export interface PinnedRobots extends Robots {
  readonly dialect: Reading;
}

export function isReading(value: unknown): value is Reading {
  return value === "rfc9309" || value === "google";
}

/** Guards every function that takes a `Robots`, which may come from storage or from untyped code. */
export function checkRobots(value: unknown): void {
  const { format, dialect, groups, source } = Object(value) as Partial<Record<keyof Robots, unknown>>;
  const isWhole =
    (isReading(dialect) || dialect === "auto") && Array.isArray(groups) && typeof source === "string";
  if (!isWhole || (format !== 1 && format !== 2))
    refuse("invalid-input", "Robots format", format, "a result of parse()");
}
