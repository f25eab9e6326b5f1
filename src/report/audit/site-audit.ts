import type { CrawlerAudit } from "../../audit/audit.js";
import { refuse } from "../../errors.js";
import type { Warning } from "../../warnings/warning.js";
import { describeFetch } from "../describe.js";
import type { FetchSummary } from "../report.js";

/** One site in a report on many. */
export interface SiteAudit {
  /** What to call it, such as its URL or its file's path. */
  readonly site: string;
  /** How its robots.txt was fetched. Absent for a local file. */
  readonly fetched?: FetchSummary | undefined;
  /** Why it could not be audited. Its `audit` is then empty. */
  readonly failure?: string | undefined;
  /** The result of {@link auditCrawlers}, for the same crawlers at every site. */
  readonly audit: readonly CrawlerAudit[];
  /** The findings of {@link getWarnings} that are errors. */
  readonly errors?: readonly Warning[] | undefined;
}

/** Says where a site's robots.txt came from, or in short why it did not, as in `Not checked: HTTP 403`. */
export function describeSiteStatus({ fetched, failure }: SiteAudit): string {
  if (failure === undefined) return fetched ? describeFetch(fetched) : "Local file";
  if (!fetched) return "Not checked";
  return `Not checked: ${fetched.httpStatus === undefined ? "no answer" : `HTTP ${fetched.httpStatus}`}`;
}

/** Guards the writers, which may be handed anything by untyped code. */
export function checkSites(sites: unknown): void {
  const isSite = (value: unknown): boolean => {
    const { site, audit, failure } = Object(value) as Partial<SiteAudit>;
    const hasResult = Array.isArray(audit) && (audit.length > 0 || typeof failure === "string");
    return typeof site === "string" && hasResult;
  };
  if (!Array.isArray(sites) || !sites.every(isSite))
    refuse("invalid-input", "sites", sites, "a list of { site, audit }, with a failure where audit is empty");
}
