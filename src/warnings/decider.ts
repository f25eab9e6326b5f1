import { RobotsError } from "../errors.js";
import { evaluate } from "../match/evaluate.js";
import { normalPath } from "../match/normal-form.js";
import { requestPath } from "../match/request-path.js";
import type { RuleSet } from "../paths/rule-set.js";
import { ruleSetOf } from "../paths/site-access.js";
import type { Work } from "../paths/work.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";

/** Most checks ask about a few URLs, for which building a `RuleSet` would cost more than it saves. */
const FEW_URLS = 20;

/** Decides URLs that were taken from the file itself, within a work limit, since there may be one for each rule. */
export class Decider {
  readonly #group: SelectedGroup;
  readonly #work: Work;
  #asked: number = 0;
  #ruleSet: RuleSet | undefined;

  constructor(group: SelectedGroup, work: Work) {
    this.#group = group;
    this.#work = work;
  }

  /** The deciding rule. None decides a URL that no crawler could ask for. */
  decide(url: string): Rule | undefined {
    const traits = DIALECTS[this.#group.dialect];
    try {
      if (++this.#asked <= FEW_URLS) return evaluate(this.#group, url).rule;
      this.#ruleSet ??= ruleSetOf(this.#group, this.#work);
      const path = normalPath(requestPath(url), traits);
      const winner = path === traits.exempt ? undefined : this.#ruleSet.winner(path);
      return winner?.asWritten ?? winner;
    } catch (error) {
      if (error instanceof RobotsError) return undefined;
      throw error;
    }
  }
}
