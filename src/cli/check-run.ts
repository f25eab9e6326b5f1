/* Checks any number of URLs in batches, and keeps only their sums. */
import {
  checkUrls,
  type CheckUrlsOptions,
  type CrawlerReport,
  type Report,
  type Robots,
  type Row,
  type Totals,
} from "../index.js";
import type { UrlStore } from "./check-store.js";
import { progress } from "./terminal.js";

export type Status = Row["status"];

export interface Job {
  readonly robots: Robots;
  readonly agents: readonly string[];
  readonly store: UrlStore;
  readonly options: CheckUrlsOptions;
  /** The rows to write. */
  readonly shown: readonly Status[];
}

export function countOf(totals: Totals, status: Status): number {
  return totals[status === "error" ? "errors" : status];
}

function added(a: Totals, b: Totals): Totals {
  return { allowed: a.allowed + b.allowed, blocked: a.blocked + b.blocked, errors: a.errors + b.errors };
}

/** The report of one crawler on each batch in turn. */
export function* batchesOf({ robots, agents, store, options }: Job, agent: number): Generator<Report> {
  let done = agent * store.count;
  for (const urls of store.batches()) {
    yield checkUrls(robots, agents.slice(agent, agent + 1), urls, options);
    progress((done += urls.length), agents.length * store.count, "URLs");
  }
}

/** The sums over all batches so far. */
export class Tally {
  /** The first row of each status, and whom it is for. */
  readonly first: Partial<Record<Status, { row: Row; token: string }>> = {};
  /** For each crawler, how many rows the other reading would turn. */
  readonly disputed: number[];
  readonly #empty: Report;
  readonly #crawlers: CrawlerReport[];
  readonly #origins: Set<string> = new Set();

  constructor({ robots, agents, options }: Job) {
    this.#empty = checkUrls(robots, agents, [], options);
    this.#crawlers = [...this.#empty.crawlers];
    this.disputed = agents.map(() => 0);
  }

  add(agent: number, { crawlers: [part], origins }: Report): void {
    const sum = this.#crawlers[agent];
    if (!part || !sum) return;
    for (const origin of origins) this.#origins.add(origin);
    for (const row of part.rows) {
      this.first[row.status] ??= { row, token: part.token };
      if (row.status !== "error" && row.otherReading) this.disputed[agent] = (this.disputed[agent] ?? 0) + 1;
    }
    const coverage = sum.coverage.map((entry, index) => {
      const more = part.coverage[index]?.decided;
      return more ? { rule: entry.rule, decided: entry.decided + more } : entry;
    });
    this.#crawlers[agent] = { ...sum, totals: added(sum.totals, part.totals), coverage };
  }

  /** The report on all URLs, without its rows. */
  summary(): Report {
    const crawlers = [...this.#crawlers];
    const totals = crawlers.map((crawler) => crawler.totals).reduce(added);
    return { ...this.#empty, crawlers, totals, origins: [...this.#origins] };
  }
}

/** The totals stand above the rows, so the URLs are checked once for the sums, and again as the rows are written. */
export function tallyAll(job: Job, tally: Tally): void {
  const forSums = { ...job, options: { ...job.options, explain: false } };
  for (const agent of job.agents.keys())
    for (const batch of batchesOf(forSums, agent)) tally.add(agent, batch);
}

/** The rows to write for one crawler, a batch at a time. */
export function* shownRows(job: Job, agent: number, { totals }: CrawlerReport): Generator<readonly Row[]> {
  let left = job.shown.reduce((sum, status) => sum + countOf(totals, status), 0);
  if (left === 0) return;
  for (const batch of batchesOf(job, agent)) {
    const rows = batch.crawlers[0]?.rows.filter(({ status }) => job.shown.includes(status)) ?? [];
    if (rows.length > 0) yield rows;
    left -= rows.length;
    if (left === 0) return;
  }
}
