import {
  auditCrawlers,
  type Crawler,
  type CrawlerAudit,
  describeGroup,
  describeSignal,
  describeTraining,
  evaluate,
  type Robots,
  type Verdict,
} from "../../index.js";
import { type FileInput, read, remembering } from "./read.js";

/** Without the crawler's group, which may hold every rule of a large file. */
export interface AuditRow extends Pick<CrawlerAudit, "access" | "complete" | "otherReading"> {
  readonly crawler: Crawler;
  /** Paths that show the access, each with the rule that decides it. */
  readonly examples: readonly Verdict[];
  readonly group: string;
  readonly training: string;
  readonly signal: string | undefined;
}

function toRow(row: CrawlerAudit): AuditRow {
  const { crawler, access, complete, otherReading, group, contentSignal, blockedExample } = row;
  const blocked = row.homeOpen ? blockedExample : "/";
  // That the rest is allowed by default is worth a line only where nothing is blocked.
  const allowed = row.allowedBy || !blocked ? row.allowedExample : undefined;
  const paths = access === "closed" ? [blockedExample ?? blocked] : [blocked, allowed];
  return {
    crawler,
    access,
    complete,
    otherReading,
    examples: paths.flatMap((path) => (path === undefined ? [] : evaluate(group, path))),
    group: describeGroup(group),
    training: describeTraining(row),
    signal: contentSignal && describeSignal(contentSignal),
  };
}

const rowsOf = remembering(1, (robots: Robots) => auditCrawlers(robots).map(toRow));

export function audit(file: FileInput): AuditRow[] {
  return rowsOf(read(file));
}
