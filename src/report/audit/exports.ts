export { auditToCsv, sitesToCsv } from "./csv.js";
export {
  describeAccess,
  describeAuditNotes,
  describeObedience,
  describeTraining,
} from "./describe-access.js";
export { createSitesPage, type SitesHtmlOptions, type SitesPage, sitesToHtml } from "./html/page.js";
export { describeSiteStatus, type SiteAudit } from "./site-audit.js";
export { type AuditFinding, countByPurpose, type PurposeTotals, summarizeAudit } from "./summarize.js";
