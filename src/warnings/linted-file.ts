import { readingOf } from "../crawlers/search-order.js";
import type { Work } from "../paths/work.js";
import type { Audience } from "../select/audiences.js";
import { type Landing, Selector } from "../select/selector.js";
import { READINGS, type Reading } from "../syntax/dialect.js";
import type { Directive } from "../syntax/directives.js";
import { pinned, readingFor } from "../syntax/pinned.js";
import type { PinnedRobots, Robots, Rule } from "../syntax/robots.js";
import { IgnoreComments } from "./ignore-comments.js";
import { lastUpTo, type Line, linesOf } from "./lines.js";
import type { Span } from "./warning.js";
import { listAgents } from "./wording.js";

/** The names in a file that have the very same groups in the same reading, and so need one check between them. */
export interface Sharers {
  readonly reading: Reading;
  /** The first of them. */
  readonly audience: Audience;
  readonly names: string[];
}

/** A file as the checks see it. What several of them need is worked out once. */
export class LintedFile {
  /** The file in the reading that its lines are judged by: the pinned one, or else RFC 9309. */
  readonly robots: PinnedRobots;
  /** Gives each crawler its own reading, unless one is pinned. */
  readonly selector: Selector;
  readonly lines: readonly Line[];
  readonly ignores: IgnoreComments;
  /** Every code there is, for the check on ignore comments. */
  readonly codes: readonly string[];
  readonly #byDirective: Map<Directive | "rule" | undefined, Line[]> = new Map();
  #sharers: Sharers[] | undefined;

  constructor(parsed: Robots, codes: readonly string[]) {
    this.selector = new Selector(parsed);
    this.robots = pinned(parsed, readingFor(parsed, "rfc9309"));
    this.lines = linesOf(this.robots);
    this.ignores = new IgnoreComments(parsed.source);
    this.codes = codes;
    for (const line of this.lines) {
      const key = line.isRule ? "rule" : line.directive;
      if (!this.#byDirective.get(key)?.push(line)) this.#byDirective.set(key, [line]);
    }
  }

  /** The lines of a kind that no check has explained yet. `undefined` asks for those that crawlers skip. */
  unexplained(kind: Exclude<Directive, Rule["type"]> | "rule" | undefined): Line[] {
    return this.#byDirective.get(kind)?.filter((line) => !line.isExplained) ?? [];
  }

  /** The entry for a line number that is known to have content. */
  lineAt(number: number): Line {
    return lastUpTo(this.lines, number, ({ line }) => line) as Line;
  }

  /** Where a finding on all groups stands. */
  get firstAgentSpan(): Span {
    return this.#byDirective.get("user-agent")?.[0] ?? { line: 1, column: 1, endColumn: 1 };
  }

  /** Names in a sentence the crawlers that a rule on this line would be for. */
  addresseesAt(number: number): string {
    const group = lastUpTo(this.robots.groups, number, ({ agents }) => agents[0]?.line ?? 0);
    const above = group?.agents.slice(0, 4).filter(({ line }) => line <= number) ?? [];
    return above.length > 0 ? listAgents(above.map(({ name }) => name)) : "the crawlers of its group";
  }

  /** All names in the file, each in the reading of the crawler that it names. */
  get sharers(): readonly Sharers[] {
    if (this.#sharers) return this.#sharers;
    const byKey = new Map<string, Sharers>();
    for (const own of READINGS) {
      const reading = readingFor(this.selector.robots, own);
      for (const audience of this.selector.named(own)) {
        if (readingOf(audience.name) !== own) continue;
        const key = `${reading} ${audience.key}`;
        if (!byKey.get(key)?.names.push(audience.name))
          byKey.set(key, { reading, audience, names: [audience.name] });
      }
    }
    return (this.#sharers = [...byKey.values()]);
  }

  /** The merged rules, charged to a search: many names may each merge the same large groups. */
  rulesOf(
    landing: Pick<Landing, "reading" | "audience">,
    work: Work,
  ): { rules: readonly Rule[]; dialect: Reading } {
    for (const { rules } of landing.audience?.groups ?? []) work.spend(rules.length * 4);
    return { rules: this.selector.rules(landing), dialect: landing.reading };
  }
}
