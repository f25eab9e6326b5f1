/* Tells where the reading that a crawler did not get would give another verdict. */
import { otherReadingOf } from "../audit/other-reading.js";
import type { CrawlerInput } from "../crawlers/search-order.js";
import { describeVerdict } from "../match/describe-verdict.js";
import { evaluate, type Verdict } from "../match/evaluate.js";
import { rememberedGroup } from "../select/remembered-group.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS, type Reading, ROBOTS_PATH } from "../syntax/dialect.js";
import { pinned } from "../syntax/pinned.js";
import type { Robots, Rule } from "../syntax/robots.js";

const pinnedCopies = new WeakMap<Robots, Partial<Record<Reading, Robots>>>();

/** A long list is checked in many batches, with the same group. */
const sameRules = new WeakMap<SelectedGroup, boolean>();

function pinnedOnce(robots: Robots, reading: Reading): Robots {
  const copies = pinnedCopies.get(robots) ?? {};
  pinnedCopies.set(robots, copies);
  return (copies[reading] ??= pinned(robots, reading));
}

/** The readings differ on a pattern only in its escapes, what needs one, and an index page. */
function readsAlike(rule: Rule, other: Rule | undefined): boolean {
  const { type, pattern } = rule;
  if (type !== other?.type || pattern !== other.pattern || /[^!-$&-~]/.test(pattern)) return false;
  return type === "disallow" || !DIALECTS.google.indexPage?.test(pattern);
}

export class OtherReading {
  readonly #group: SelectedGroup;
  readonly #hasSameRules: boolean;

  constructor(robots: Robots, crawler: CrawlerInput, group: SelectedGroup) {
    const { rules } = group;
    const reading = otherReadingOf(group);
    this.#group = reading ? rememberedGroup(pinnedOnce(robots, reading), crawler) : group;
    const others = this.#group.rules;
    this.#hasSameRules =
      sameRules.get(group) ??
      (rules.length === others.length && rules.every((rule, index) => readsAlike(rule, others[index])));
    sameRules.set(group, this.#hasSameRules);
  }

  /** What the other reading says, if it disagrees. */
  on({ path, allowed }: Verdict): string | undefined {
    if (this.#hasSameRules && !path.includes("%") && path !== ROBOTS_PATH) return undefined;
    const other = evaluate(this.#group, path);
    if (other.allowed === allowed) return undefined;
    const reader =
      this.#group.dialect === "google" ? "Read as Google reads it" : "Read by the standard (RFC 9309)";
    const reason = other.reason === "no-match" ? "No rule matches" : describeVerdict(other);
    return `${reader}, this would be ${other.allowed ? "allowed" : "blocked"}. ${reason}`;
  }
}
