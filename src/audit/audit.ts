import { evaluate } from "../match/evaluate.js";
import { Selector } from "../select/selector.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { findExample } from "../paths/example.js";
import { allowedPath, blockedPath, ruleSetOf } from "../paths/site-access.js";
import { Work } from "../paths/work.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Robots } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import { type Crawler, crawlers } from "../crawlers/table.js";

/** How much of a site one known crawler may fetch. */
export interface CrawlerAudit {
  /** The crawler's row in {@link crawlers}. */
  readonly crawler: Crawler;
  /** The group that applies to it. */
  readonly group: SelectedGroup;
  /** That group's Content-Signal. */
  readonly contentSignal: Signal | undefined;
  /** Whether every URL is allowed, some are, or none is. `/robots.txt` itself does not count. */
  readonly access: "open" | "partly-closed" | "closed";
  /** A path that it may fetch. */
  readonly allowedExample: string | undefined;
  /** A path that it may not fetch. */
  readonly blockedExample: string | undefined;
  /** False if the work limit was reached. `access` is then `"partly-closed"`, without proof. */
  readonly complete: boolean;
}

type Judgement = Omit<CrawlerAudit, "crawler" | "group" | "contentSignal">;

function judge(group: SelectedGroup, work: Work): Judgement {
  let allowed: string | undefined;
  let blocked: string | undefined;
  const complete = work.completes(() => {
    const rules = ruleSetOf(group, work);
    blocked = blockedPath(rules);
    allowed = allowedPath(rules);
  });
  const example = (path: string | undefined, verdict: boolean): string | undefined =>
    path && findExample(path, DIALECTS[group.dialect], (url) => evaluate(group, url).allowed === verdict);
  const access = (isBlocked: unknown, isAllowed: unknown): Judgement["access"] =>
    !complete || (isBlocked && isAllowed) ? "partly-closed" : isBlocked ? "closed" : "open";
  return {
    access: access(blocked, allowed),
    allowedExample: example(allowed, true),
    blockedExample: example(blocked, false),
    complete,
  };
}

/**
 * Tells for each known crawler whether the site is open, partly closed or closed, judged from all its rules.
 *
 * @example
 * ```js
 * import { auditCrawlers, parse } from "robotstxt-kit";
 *
 * const audit = auditCrawlers(parse("User-agent: GPTBot\nDisallow: /"));
 * console.log(audit.filter((row) => row.access === "closed").map((row) => row.crawler.token)); // => [ 'GPTBot' ]
 * ```
 */
export function auditCrawlers(robots: Robots): CrawlerAudit[] {
  const selector = new Selector(robots);
  const work = new Work(robots);
  const judged = new Map<string | undefined, Judgement>();
  return crawlers.map((crawler) => {
    const group = selector.select(crawler.token);
    const { key } = selector.land(crawler.token);
    const judgement = judged.get(key) ?? judge(group, work);
    judged.set(key, judgement);
    return { crawler, group, contentSignal: group.contentSignal, ...judgement };
  });
}
