/* The wording of an audit, which every format shares. */
import type { SiteAccess } from "../../audit/access.js";
import type { CrawlerAudit } from "../../audit/audit.js";
import type { SiteTraining } from "../../audit/training.js";
import type { Crawler } from "../../crawlers/crawler.js";
import { refuse } from "../../errors.js";
import { directiveName, NO_LINE } from "../../match/describe-verdict.js";
import type { Rule } from "../../syntax/robots.js";
import { excerpt, signalExcerpt } from "./excerpt.js";

const OBEDIENCE = {
  yes: undefined,
  "not-always": "may not obey robots.txt",
  no: "generally does not obey robots.txt",
  unknown: "may not obey robots.txt (nothing is known)",
} as const;

/** Says that a crawler may not keep to robots.txt, as in `may not obey robots.txt`. `undefined` if it does. */
export function describeObedience({ obeys }: Pick<Crawler, "obeys">): string | undefined {
  return OBEDIENCE[obeys];
}

export function ruleAsWritten({ type, pattern }: Rule): string {
  return `${directiveName(type)} ${excerpt(pattern)}`;
}

function byLine(rule: Rule | undefined): string {
  if (rule?.line === NO_LINE) return " while robots.txt is unreachable";
  return rule ? ` by line ${rule.line} (${ruleAsWritten(rule)})` : "";
}

/** The access and the line behind it, whoever the crawler is. */
export function describeRules(row: SiteAccess): string {
  const { access, complete, homeOpen, homeBlockedBy, blockedBy, allowedBy } = row;
  if (access === "open") return "Open";
  if (access === "closed") return `Closed${byLine(blockedBy)}`;
  const label = complete ? "Partly closed" : "Partly closed (not proven)";
  if (homeOpen) return `${label}${byLine(blockedBy)}, home page open`;
  return `${label}, home page blocked${byLine(homeBlockedBy)}${allowedBy ? `; a part is allowed${byLine(allowedBy)}` : ""}`;
}

/**
 * Says in one line how much of a site a crawler may fetch, which line decides that, and whether it may not obey.
 *
 * @example
 * ```js
 * import { auditCrawlers, describeAccess, parse } from "robotstxt-kit";
 *
 * const [row] = auditCrawlers(parse("User-agent: *\nDisallow: /"), { agents: ["ChatGPT-User"] });
 * console.log(describeAccess(row)); // => Closed by line 2 (Disallow /), but the crawler may not obey robots.txt
 * ```
 */
export function describeAccess(row: SiteAccess & Pick<CrawlerAudit, "crawler">): string {
  const given = row as Partial<CrawlerAudit> | undefined;
  if (!given?.crawler || !given.access) refuse("invalid-input", "row", row, "a row of auditCrawlers()");
  const doubt = row.access === "open" ? undefined : describeObedience(row.crawler);
  return doubt ? `${describeRules(row)}, but the crawler ${doubt}` : describeRules(row);
}

/** Says what a file states about AI training, as in `disallowed, but allowed on some paths, such as /docs/`. */
export function describeTraining(row: SiteTraining): string {
  const inWords = (answer: string): string => answer.replace("-", " ");
  const exceptions = row.aiTrainingExceptions.map(
    ({ aiTraining, example }) => `${inWords(aiTraining)} on some paths, such as ${excerpt(example)}`,
  );
  const but = exceptions.length > 0 ? `, but ${exceptions.join(", and ")}` : "";
  return `${inWords(row.aiTraining)}${but}${row.aiTrainingComplete ? "" : " (not every path was checked)"}`;
}

export function statesTraining(row: SiteTraining): boolean {
  return row.aiTraining !== "not-stated" || row.aiTrainingExceptions.length > 0 || !row.aiTrainingComplete;
}

export function describeCrawler({ note, replacedBy }: Crawler): string[] {
  return [...(replacedBy ? [`A retired name: use ${replacedBy}`] : []), ...(note ? [note] : [])];
}

/** What else a row of an audit holds, a sentence each: the other reading, its signals, and notes on the crawler. */
export function describeAuditNotes(
  row: SiteTraining & Pick<CrawlerAudit, "crawler" | "contentSignal" | "otherReading">,
): string[] {
  const notes = row.otherReading ? [row.otherReading] : [];
  if (statesTraining(row)) notes.push(`AI training: ${describeTraining(row)}`);
  if (row.contentSignal) notes.push(`Content-Signal: ${signalExcerpt(row.contentSignal)}`);
  return [...notes, ...describeCrawler(row.crawler)];
}
