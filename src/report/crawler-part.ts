import type { Crawler } from "../crawlers/crawler.js";
import { findCrawler } from "../crawlers/find-crawler.js";
import { type CrawlerInput, WILDCARD } from "../crawlers/search-order.js";
import { evaluate } from "../match/evaluate.js";
import { rememberedGroup } from "../select/remembered-group.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Robots, Rule } from "../syntax/robots.js";
import { explainVerdict } from "./explain.js";
import { OtherReading } from "./other-reading.js";
import type { CrawlerReport, ErrorRow, Row, VerdictRow } from "./report.js";

function knownCrawler(crawler: CrawlerInput): Crawler | undefined {
  if (typeof crawler === "string") return findCrawler(crawler);
  return "operator" in crawler ? (crawler as Crawler) : undefined;
}

/** Says why a known crawler does not get the group that a site owner would expect. */
function noteOn(robots: Robots, crawler: Crawler, { kind, agent = "" }: SelectedGroup): string | undefined {
  const { operator, token, fallbacks, obeysWildcard, documented } = crawler;
  const passesOverWildcard = kind === "none" && rememberedGroup(robots, WILDCARD).kind !== "none";
  if (kind !== "parent" && !passesOverWildcard) return undefined;
  const order = [token, ...fallbacks, ...(obeysWildcard ? [WILDCARD] : [])].join(", then ");
  const claim = documented ? `${operator} documents that it looks for` : "It is reported to look for";
  const outcome = passesOverWildcard ? "no rule applies to it" : `it follows the rules for ${agent}`;
  return `${claim} ${order}${obeysWildcard ? "" : " and ignores *"}. No group names ${token}, so ${outcome}.`;
}

/** One crawler's part of a report, while the URLs come in. */
export class CrawlerPart {
  readonly #group: SelectedGroup;
  readonly #about: Pick<CrawlerReport, "obeys" | "note">;
  readonly #otherReading: OtherReading;
  readonly #explains: boolean;
  readonly #rows: Row[] = [];
  readonly #decided: Map<Rule, number> = new Map();
  readonly #totals: { allowed: number; blocked: number; errors: number } = {
    allowed: 0,
    blocked: 0,
    errors: 0,
  };

  constructor(robots: Robots, crawler: CrawlerInput, explains: boolean) {
    this.#group = rememberedGroup(robots, crawler);
    const known = knownCrawler(crawler);
    this.#about = { obeys: known?.obeys, note: known && noteOn(robots, known, this.#group) };
    this.#otherReading = new OtherReading(robots, crawler, this.#group);
    this.#explains = explains;
  }

  check(url: string): void {
    const verdict = evaluate(this.#group, url);
    const { allowed, path, reason, rule } = verdict;
    const status = allowed ? "allowed" : "blocked";
    let row: VerdictRow = rule
      ? { url, status, allowed, path, reason, rule }
      : { url, status, allowed, path, reason };
    const otherReading = this.#otherReading.on(verdict);
    if (otherReading) row = { ...row, otherReading };
    if (this.#explains) row = { ...row, explanation: explainVerdict(this.#group, url) };
    this.#rows.push(row);
    this.#totals[status]++;
    if (rule) this.#decided.set(rule, (this.#decided.get(rule) ?? 0) + 1);
  }

  addError(row: ErrorRow): void {
    this.#rows.push(row);
    this.#totals.errors++;
  }

  report(): CrawlerReport {
    const { token, kind, agent, lines, dialect, crawlDelay, contentSignal, rules } = this.#group;
    return {
      token,
      kind,
      agent,
      lines,
      dialect,
      ...this.#about,
      crawlDelay,
      contentSignal,
      totals: this.#totals,
      coverage: rules.map((rule) => ({ rule, decided: this.#decided.get(rule) ?? 0 })),
      rows: this.#rows,
    };
  }
}
