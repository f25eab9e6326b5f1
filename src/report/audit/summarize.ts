import type { CrawlerAudit } from "../../audit/audit.js";
import type { Crawler, CrawlerPurpose } from "../../crawlers/crawler.js";
import { crawlerPurposes } from "../../crawlers/table.js";
import { refuse } from "../../errors.js";
import { describeObedience, describeRules, describeTraining, statesTraining } from "./describe-access.js";

/** One statement about a site, and the crawlers that it holds for. */
export interface AuditFinding {
  /** The statement, such as `Closed by line 2 (Disallow /)`. */
  readonly text: string;
  /** What it is about: an `access`, with `home-blocked` for a partly closed site whose home page is blocked. */
  readonly kind: "closed" | "home-blocked" | "partly-closed" | "open" | "other-reading" | "ai-training";
  /** The crawlers. */
  readonly crawlers: readonly Crawler[];
  /** Their names in words, or `all` or `all others` in place of a long list. It tells who may not obey. */
  readonly who: string;
}

/** At how many sites the audited crawlers of one purpose may fetch the home page. */
export interface PurposeTotals {
  /** The purpose. */
  readonly purpose: CrawlerPurpose;
  /** Its crawlers in the audit. */
  readonly crawlers: readonly Crawler[];
  /** The sites whose home page is open to all of them. */
  readonly all: number;
  /** Those where it is open to some. */
  readonly some: number;
  /** Those where it is open to none. */
  readonly none: number;
}

export type Level = Extract<AuditFinding["kind"], CrawlerAudit["access"] | "home-blocked">;

const LEVELS: readonly AuditFinding["kind"][] = ["closed", "home-blocked", "partly-closed", "open"];

/** Up to this many names say more than "all" does. */
const FEW_NAMES = 4;

export function checkAudit(audit: unknown): void {
  if (!Array.isArray(audit)) refuse("invalid-input", "audit", audit, "a result of auditCrawlers()");
}

export function levelOf({ access, homeOpen }: CrawlerAudit): Level {
  return access === "partly-closed" && !homeOpen ? "home-blocked" : access;
}

type Statement = Omit<AuditFinding, "who">;

function statements(
  audit: readonly CrawlerAudit[],
  kindOf: (row: CrawlerAudit) => AuditFinding["kind"],
  textOf: (row: CrawlerAudit) => string | undefined,
): Statement[] {
  const byText = new Map<string, Statement & { crawlers: Crawler[] }>();
  for (const row of audit) {
    const text = textOf(row);
    if (text !== undefined && !byText.get(text)?.crawlers.push(row.crawler))
      byText.set(text, { text, kind: kindOf(row), crawlers: [row.crawler] });
  }
  return [...byText.values()];
}

function isMost(crawlers: readonly Crawler[], audit: readonly CrawlerAudit[]): boolean {
  return crawlers.length > Math.max(FEW_NAMES, audit.length / 2);
}

/** Every crawler has one statement on access, so the largest set is "all others". */
function whoHasAccess({ kind, crawlers }: Statement, audit: readonly CrawlerAudit[]): string {
  const doubtful = kind === "open" ? [] : crawlers.filter(describeObedience);
  if (!isMost(crawlers, audit))
    return crawlers
      .map((crawler) => crawler.token + (doubtful.includes(crawler) ? " (may not obey)" : ""))
      .join(", ");
  const all = crawlers.length === audit.length ? "all" : "all others";
  return doubtful.length > 0 ? `${all} (${doubtful.length} may not obey)` : all;
}

function whoIsTold({ crawlers }: Statement, audit: readonly CrawlerAudit[]): string {
  if (!isMost(crawlers, audit)) return crawlers.map(({ token }) => token).join(", ");
  const included = new Set(crawlers);
  const others = audit.flatMap(({ crawler }) => (included.has(crawler) ? [] : crawler.token));
  return others.length > 0 ? `all but ${others.join(", ")}` : "all";
}

/**
 * Sums one site's audit up in a few statements, each with the crawlers that it holds for.
 *
 * @example
 * ```js
 * import { auditCrawlers, parse, summarizeAudit } from "robotstxt-kit";
 *
 * const [closed, open] = summarizeAudit(auditCrawlers(parse("User-agent: GPTBot\nDisallow: /")));
 * console.log(closed.who, "|", open.who); // => GPTBot | all others
 * ```
 */
export function summarizeAudit(audit: readonly CrawlerAudit[]): AuditFinding[] {
  checkAudit(audit);
  const training = (row: CrawlerAudit): string | undefined =>
    statesTraining(row) ? `AI training ${describeTraining(row)}` : undefined;
  const access = statements(audit, levelOf, describeRules).map((one) => ({
    ...one,
    who: whoHasAccess(one, audit),
  }));
  // "All others" makes sense only after the rest.
  const orderOf = ({ kind, crawlers }: Statement): number =>
    isMost(crawlers, audit) ? LEVELS.length : LEVELS.indexOf(kind);
  const notes = [
    ...statements(
      audit,
      () => "other-reading",
      (row) => row.otherReading,
    ),
    ...statements(audit, () => "ai-training", training),
  ];
  return [
    ...access.sort((a, b) => orderOf(a) - orderOf(b)),
    ...notes.map((note) => ({ ...note, who: whoIsTold(note, audit) })),
  ];
}

/**
 * Adds one site to the totals by purpose, in the order of {@link crawlerPurposes}.
 *
 * @param totals - The result for the sites before it, which were audited for the same crawlers.
 */
export function countByPurpose(
  audit: readonly CrawlerAudit[],
  totals: readonly PurposeTotals[] = [],
): PurposeTotals[] {
  checkAudit(audit);
  return (Object.keys(crawlerPurposes) as CrawlerPurpose[]).flatMap((purpose) => {
    const rows = audit.filter(({ crawler }) => crawler.purpose === purpose);
    const before = totals.find((candidate) => candidate.purpose === purpose);
    if (rows.length === 0) return before ?? [];
    const open = rows.filter(({ homeOpen }) => homeOpen).length;
    const { crawlers = rows.map(({ crawler }) => crawler), all = 0, some = 0, none = 0 } = before ?? {};
    if (open === rows.length) return { purpose, crawlers, all: all + 1, some, none };
    return { purpose, crawlers, all, some: some + Number(open > 0), none: none + Number(open === 0) };
  });
}
