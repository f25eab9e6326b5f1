import type { CrawlerAudit } from "../../audit/audit.js";
import type { Crawler } from "../../crawlers/crawler.js";
import { checkKeys } from "../../errors.js";
import { countSeverities } from "../../warnings/count-severities.js";
import type { Rule } from "../../syntax/robots.js";
import { BOM, cell, record } from "../csv-cells.js";
import type { CsvOptions } from "../csv.js";
import { describeGroup, describeRule } from "../describe.js";
import { describeCrawler, describeObedience, describeTraining } from "./describe-access.js";
import { excerpt, signalExcerpt } from "./excerpt.js";
import { checkSites, describeSiteStatus, type SiteAudit } from "./site-audit.js";
import { checkAudit } from "./summarize.js";

const COLUMNS = [
  "Purpose",
  "Crawler",
  "Operator",
  "Access",
  "Group",
  "Content-Signal",
  "Allowed example",
  "Blocked example",
  "Note",
  "Home page",
  "Blocked by",
  "Allowed by",
  "AI training",
  "Obeys",
  "Other reading",
  "Proven",
];

function ruleCell(rule: Rule | undefined): string {
  return rule ? cell(describeRule({ ...rule, pattern: excerpt(rule.pattern) })) : "";
}

/** The cells that depend on the crawler alone. They are the same at each of thousands of sites. */
const crawlerCells = new WeakMap<Crawler, { readonly start: string; readonly note: string }>();

function fieldsOf(row: CrawlerAudit): string {
  const { crawler } = row;
  let own = crawlerCells.get(crawler);
  if (!own) {
    const doubt = describeObedience(crawler);
    const notes = [...(doubt ? [`It ${doubt}`] : []), ...describeCrawler(crawler)];
    own = {
      start: [crawler.purpose, crawler.token, crawler.operator].map(cell).join(","),
      note: cell(notes.join(". ")),
    };
    crawlerCells.set(crawler, own);
  }
  return [
    own.start,
    row.access,
    cell(describeGroup(row.group)),
    cell(signalExcerpt(row.contentSignal)),
    cell(excerpt(row.allowedExample ?? "")),
    cell(excerpt(row.blockedExample ?? "")),
    own.note,
    row.homeOpen ? "open" : "closed",
    ruleCell(row.blockedBy),
    ruleCell(row.allowedBy),
    cell(describeTraining(row)),
    crawler.obeys,
    cell(row.otherReading ?? ""),
    row.complete ? "yes" : "no",
  ].join(",");
}

/** Writes a result of {@link auditCrawlers} as CSV, with the same safeguards as {@link toCsv}. */
export function auditToCsv(audit: readonly CrawlerAudit[]): string {
  checkAudit(audit);
  return BOM + record(COLUMNS) + audit.map((row) => `${fieldsOf(row)}\r\n`).join("");
}

function recordsOf(entry: SiteAudit): string[] {
  const { site, failure, audit, errors = [] } = entry;
  const about = [
    site,
    describeSiteStatus(entry),
    failure === undefined ? String(countSeverities(errors).error) : "",
  ];
  const ending = record(about);
  if (failure === undefined) return audit.map((row) => `${fieldsOf(row)},${ending}`);
  const filled: Partial<Record<string, string>> = { Access: "error", Note: failure };
  return [record([...COLUMNS.map((name) => filled[name] ?? ""), ...about])];
}

/**
 * Writes the audits of many sites as CSV: the columns of {@link auditToCsv}, then the site, its fetch status and the
 * number of errors in its file. A site that failed is one record, whose access is `error`.
 */
export function sitesToCsv(sites: readonly SiteAudit[], options: CsvOptions = {}): string {
  checkSites(sites);
  checkKeys(options, ["header"], "options");
  const header = options.header === false ? "" : BOM + record([...COLUMNS, "Site", "Status", "Errors"]);
  return header + sites.flatMap(recordsOf).join("");
}
