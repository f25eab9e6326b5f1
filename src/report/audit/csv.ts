import type { CrawlerAudit } from "../../audit/audit.js";
import { refuse } from "../../errors.js";
import type { Rule } from "../../syntax/robots.js";
import { BOM, record } from "../csv-cells.js";
import { describeGroup } from "../describe.js";
import { describeCrawler, describeObedience, describeRule, describeTraining } from "./describe-access.js";
import { excerpt, signalExcerpt } from "./excerpt.js";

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
];

function ruleCell(rule: Rule | undefined): string {
  return rule ? `Line ${rule.line}: ${describeRule(rule)}` : "";
}

function cellsOf(row: CrawlerAudit): string[] {
  const { crawler } = row;
  const doubt = describeObedience(crawler);
  const notes = [...(doubt ? [`It ${doubt}`] : []), ...describeCrawler(crawler)];
  if (!row.complete) notes.push("The rules are too intricate to judge in full");
  return [
    crawler.purpose,
    crawler.token,
    crawler.operator,
    row.access,
    describeGroup(row.group),
    signalExcerpt(row.contentSignal),
    excerpt(row.allowedExample ?? ""),
    excerpt(row.blockedExample ?? ""),
    notes.join(". "),
    row.homeOpen ? "open" : "closed",
    ruleCell(row.blockedBy),
    ruleCell(row.allowedBy),
    describeTraining(row),
    crawler.obeys,
    row.otherReading ?? "",
  ];
}

/** Writes a result of {@link auditCrawlers} as CSV, with the same safeguards as {@link toCsv}. */
export function auditToCsv(audit: readonly CrawlerAudit[]): string {
  const list: unknown = audit;
  if (!Array.isArray(list)) refuse("invalid-input", "audit", list, "a result of auditCrawlers()");
  return BOM + record(COLUMNS) + audit.map((row) => record(cellsOf(row))).join("");
}
