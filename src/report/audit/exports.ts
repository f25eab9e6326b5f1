export { auditToCsv } from "./csv.js";
export {
  describeAccess,
  describeAuditNotes,
  describeObedience,
  describeTraining,
} from "./describe-access.js";
