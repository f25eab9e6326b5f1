export { auditCrawlers, type CrawlerAudit } from "./audit.js";
