import { type Crawler, type CrawlerAudit, describeObedience, type SiteAudit } from "../index.js";
import { counted } from "./command.js";

export const EXPECTATIONS = ["open", "home-open", "closed"] as const;

export type Expectation = (typeof EXPECTATIONS)[number];

/** Holds every row against `--expect`. */
export class Gate {
  readonly #expectation: Expectation;
  #rows: number = 0;
  #homeOpenMisses: number = 0;
  misses: number = 0;
  /** Rows that the work limit left without an answer. */
  undecided: number = 0;

  constructor(expectation: Expectation) {
    this.#expectation = expectation;
  }

  passes(row: CrawlerAudit): boolean {
    return this.#expectation === "home-open" ? row.homeOpen : row.access === this.#expectation;
  }

  count({ audit }: SiteAudit): void {
    this.#rows += audit.length;
    for (const row of audit) {
      if (this.passes(row)) continue;
      if (this.#isDisproved(row)) this.misses++;
      else this.undecided++;
      if (row.homeOpen) this.#homeOpenMisses++;
    }
  }

  /** The outcome, and what a reader must know beside it. */
  lines(agents: readonly Crawler[]): string[] {
    const passed = this.#rows - this.misses - this.undecided;
    const undecided = this.undecided > 0 ? `, ${this.undecided} too intricate to judge` : "";
    const lines = [
      `Expected ${this.#expectation}: ${passed} of ${counted(this.#rows, "check")} passed, ${this.misses} failed${undecided}.`,
    ];
    if (this.#expectation === "open" && this.#homeOpenMisses > 0)
      lines.push("Open means that no URL is blocked. To ask only for the home page, use --expect home-open.");
    const doubtful = agents.filter(describeObedience).map(({ token }) => token);
    if (this.#expectation === "closed" && doubtful.length > 0)
      lines.push(`May not obey robots.txt, even where it is closed: ${doubtful.join(", ")}.`);
    return lines;
  }

  #isDisproved({ complete, homeOpen, allowedExample, blockedExample }: CrawlerAudit): boolean {
    if (complete || this.#expectation === "home-open") return true;
    return this.#expectation === "open" ? !homeOpen || !!blockedExample : homeOpen || !!allowedExample;
  }
}
