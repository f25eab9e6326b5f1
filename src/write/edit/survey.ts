/* Who a file addresses and who is closed out of it, in both readings. */
import { searchOrder } from "../../crawlers/search-order.js";
import { isClosed } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import {
  type Audience,
  type Audiences,
  firstAudience,
  gatherAudiences,
  rulesOf,
} from "../../select/audiences.js";
import { DIALECTS, type Reading } from "../../syntax/dialect.js";
import { parse } from "../../syntax/parse.js";
import { pinned } from "../../syntax/pinned.js";
import type { PinnedRobots, Rule } from "../../syntax/robots.js";

/** A usage group states a preference and governs no crawling. */
export function isCrawlerName(name: string): boolean {
  return !name.startsWith("__usage_");
}

/** One reading of a file. */
export class Survey {
  readonly robots: PinnedRobots;
  readonly audiences: Audiences;
  readonly #work: Work;
  readonly #closed: Map<string, boolean> = new Map();

  constructor(robots: PinnedRobots, work: Work) {
    this.robots = robots;
    this.audiences = gatherAudiences(robots.groups, DIALECTS[robots.dialect]);
    this.#work = work;
  }

  /** The name whose groups a crawler follows. */
  landing(token: string): Audience | undefined {
    return firstAudience(this.audiences, searchOrder(token));
  }

  rules(audience: Audience): readonly Rule[] {
    for (const { rules } of audience.groups) this.#work.spend(rules.length * 5 + 10);
    return rulesOf(audience);
  }

  isClosed(audience: Audience | undefined): boolean {
    if (!audience) return false;
    let closed = this.#closed.get(audience.key);
    if (closed === undefined) {
      closed = isClosed({ rules: this.rules(audience), dialect: this.robots.dialect }, this.#work);
      this.#closed.set(audience.key, closed);
    }
    return closed;
  }

  /** The names that are closed out of the whole site. */
  closedNames(): Set<string> {
    return new Set([...this.audiences].flatMap(([name, audience]) => (this.isClosed(audience) ? name : [])));
  }
}

export type Surveys = Readonly<Record<Reading, Survey>>;

/** Whether a name is closed out of the site, and does not stand in the other reading as one that may crawl. */
export function neverCrawls(audience: Audience | undefined, surveys: Surveys, reading: Reading): boolean {
  if (!audience || !surveys[reading].isClosed(audience)) return false;
  const other = surveys[reading === "google" ? "rfc9309" : "google"];
  const namesake = other.audiences.get(audience.name.toLowerCase());
  return !namesake || other.isClosed(namesake);
}

export function surveysOf(text: string, work: Work): Surveys {
  const robots = parse(text);
  return {
    rfc9309: new Survey(pinned(robots, "rfc9309"), work),
    google: new Survey(pinned(robots, "google"), work),
  };
}
