export type { SiteAccess } from "./access.js";
export { auditCrawlers, type AuditOptions, type CrawlerAudit } from "./audit.js";
export type { SiteTraining, TrainingException } from "./training.js";
