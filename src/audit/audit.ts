import type { Crawler } from "../crawlers/crawler.js";
import { findCrawler } from "../crawlers/find-crawler.js";
import { searchOrder, tokensOf } from "../crawlers/search-order.js";
import { crawlers } from "../crawlers/table.js";
import { checkKeys, refuse } from "../errors.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Robots } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import type { SiteAccess } from "./access.js";
import { Auditor } from "./auditor.js";
import type { SiteTraining } from "./training.js";

/** Options for {@link auditCrawlers}. */
export interface AuditOptions {
  /** The crawlers to audit, in this order. A name need not be a known crawler's. By default: all of {@link crawlers}. */
  readonly agents?: readonly (string | Crawler)[] | undefined;
}

/** What a file means for one crawler. */
export interface CrawlerAudit extends SiteAccess, SiteTraining {
  /** The crawler's row in {@link crawlers}. For any other name, a stand-in whose `note` says so. */
  readonly crawler: Crawler;
  /** The group that applies to it. */
  readonly group: SelectedGroup;
  /** That group's Content-Signal. */
  readonly contentSignal: Signal | undefined;
  /** In plain words, what the other reading of the file gives, if its `access` or `homeOpen` differs. */
  readonly otherReading: string | undefined;
}

let known: Set<Crawler> | undefined;

/** The search order of a name is remembered, and that of an object is not. */
function inputFor(crawler: Crawler): string | Crawler {
  known ??= new Set(crawlers);
  return known.has(crawler) ? crawler.token : crawler;
}

function toCrawler(agent: string | Crawler): Crawler {
  if (typeof agent !== "string") {
    const isCrawler = typeof (agent as Partial<Crawler> | null)?.purpose === "string";
    return isCrawler ? agent : refuse("invalid-agent", "agent", agent, "a name or a result of findCrawler()");
  }
  return (
    findCrawler(agent) ?? {
      ...tokensOf(searchOrder(agent).token),
      operator: "Unknown",
      purpose: "other",
      source: undefined,
      documented: false,
      note: "Not a known crawler",
      obeys: "unknown",
      readsCrawlDelay: undefined,
      replacedBy: undefined,
      main: false,
    }
  );
}

/**
 * Tells for each known crawler whether the site is open, partly closed or closed, judged from all its rules, which
 * lines decide that, and what the file states about AI training.
 *
 * @throws {@link RobotsError} for a bad agent, or a file that gives a very long group to many crawlers that each
 * have other lines too.
 * @example
 * ```js
 * import { auditCrawlers, parse } from "robotstxt-kit";
 *
 * const audit = auditCrawlers(parse("User-agent: GPTBot\nDisallow: /"));
 * const { crawler, blockedBy } = audit.find((row) => row.access === "closed");
 * console.log(crawler.token, blockedBy.line); // => GPTBot 2
 * ```
 */
export function auditCrawlers(robots: Robots, options: AuditOptions = {}): CrawlerAudit[] {
  checkKeys(options, ["agents"], "options");
  const { agents = crawlers } = options;
  const list: unknown = agents;
  if (!Array.isArray(list) || list.length === 0)
    refuse("invalid-option", "agents", list, "a list of one or more crawlers");

  const audited = agents.map(toCrawler);
  const auditor = new Auditor(robots, audited.map(inputFor));
  return audited.map((crawler) => {
    const input = inputFor(crawler);
    const findings = auditor.findingsFor(input);
    const { group, access, training } = findings;
    // Written out, so that all rows have one shape and a fixed order of keys.
    return {
      crawler,
      group,
      contentSignal: group.contentSignal,
      access: access.access,
      homeOpen: access.homeOpen,
      homeBlockedBy: access.homeBlockedBy,
      allowedExample: access.allowedExample,
      allowedBy: access.allowedBy,
      blockedExample: access.blockedExample,
      blockedBy: access.blockedBy,
      complete: access.complete,
      aiTraining: training.aiTraining,
      aiTrainingExceptions: training.aiTrainingExceptions,
      aiTrainingComplete: training.aiTrainingComplete,
      otherReading: auditor.otherReadingFor(input, findings),
    };
  });
}
