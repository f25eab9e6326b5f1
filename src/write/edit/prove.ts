/* Proves with `diff` that an edit changed nothing but what was asked, in both readings. */
import { type Change, diff } from "../../diff/diff.js";
import type { OtherChange } from "../../diff/other-changes.js";
import { quote } from "../../errors.js";
import { isAllowed } from "../../match/is-allowed.js";
import { matchesEverything } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS, type Reading, READINGS } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import { reachOf } from "../reach.js";
import { refuseFile, refuseWork } from "./refusals.js";
import type { EditRequest } from "./request.js";
import { isCrawlerName, neverCrawls, type Survey, surveysOf, type Surveys } from "./survey.js";

/** The tokens in `block` and `unblock`, and what else their lines answer to: `MJ12bot` is `MJ` to Google. */
function namedIn(before: Surveys, { block, unblock }: EditRequest, reading: Reading): Set<string> {
  const tokens = [...block.keys(), ...unblock.keys()];
  const linesOf = (token: string, { audiences }: Survey): string[] =>
    audiences.get(token)?.groups.flatMap(({ agents }) => agents.map(({ name }) => name)) ?? [];
  const values = tokens.flatMap((token) => [
    token,
    ...linesOf(token, before.rfc9309),
    ...linesOf(token, before[reading]),
  ]);
  return new Set(values.flatMap((value) => namesOf(value.toLowerCase(), DIALECTS[reading])));
}

/** What one reading of an edit may change. */
class Licence {
  readonly #before: Survey;
  readonly #after: Survey;
  readonly #request: EditRequest;
  readonly #named: ReadonlySet<string>;
  readonly #reaches: ReadonlySet<string>;
  readonly #neverCrawls: (agent: string) => boolean;

  constructor(before: Surveys, after: Surveys, request: EditRequest, reading: Reading) {
    this.#before = before[reading];
    this.#after = after[reading];
    this.#request = request;
    this.#neverCrawls = (agent: string): boolean =>
      neverCrawls(after[reading].landing(agent), after, reading);
    this.#named = namedIn(before, request, reading);
    this.#reaches = new Set(request.rules.map(({ type, pattern }) => type + reachOf(pattern, reading)));
  }

  /** Whether the crawler was named in the options, or follows a group of one that was. */
  isNamed(agent: string): boolean {
    return [this.#before, this.#after].some((survey) =>
      this.#named.has(survey.landing(agent)?.name.toLowerCase() ?? ""),
    );
  }

  /** A change stands for all URLs with its two deciding rules, so one of those must be for an asked path. */
  coversChange({ agent, before, after }: Change): boolean {
    if (!isCrawlerName(agent.toLowerCase()) || this.#before.isClosed(this.#before.landing(agent)))
      return false;
    const type = after.allowed ? "allow" : "disallow";
    return [before.rule, after.rule].some((rule) => rule && this.#isAsked(type, rule.pattern));
  }

  coversOther(change: OtherChange): boolean {
    const { sitemaps, signal } = this.#request;
    if (change.kind === "sitemap") return change.before === undefined && sitemaps.length > 0;
    if (this.isNamed(change.agent)) return true;
    if (change.kind !== "content-signal" || !matchesEverything(change.path ?? "/")) return false;
    if (this.#neverCrawls(change.agent)) return false;
    const { before = {}, after = {} } = change;
    return Object.keys({ ...before, ...after }).every(
      (key) => before[key] === after[key] || (key in signal && after[key] === signal[key]),
    );
  }

  /** The folder that Google opens along with an `index.html`, if that was not asked for too. */
  folderOpenedBy({ agent, after: { rule } }: Change): string | undefined {
    const { indexPage } = DIALECTS[this.#after.robots.dialect];
    if (rule?.type !== "allow" || !indexPage?.test(rule.pattern)) return undefined;
    const pattern = rule.pattern.replace(indexPage, "/");
    if (this.#isAsked("allow", pattern) || this.#isAsked("allow", `${pattern}$`)) return undefined;
    const url = pattern.replace(/^\*/, "/*").replaceAll("*", "x");
    const opens = !isAllowed(this.#before.robots, agent, url) && isAllowed(this.#after.robots, agent, url);
    return opens ? pattern : undefined;
  }

  #isAsked(type: Rule["type"], pattern: string): boolean {
    return this.#reaches.has(type + reachOf(pattern, this.#after.robots.dialect));
  }
}

const CURE = "Crawlers disagree on its groups, or several share one: lint the file, or change it by hand.";

const nameOf = (agent: string): string => (agent === "*" ? "crawlers that it does not name" : quote(agent));

export function prove(original: string, edited: string, request: EditRequest, work: Work): void {
  const [before, after] = [surveysOf(original, work), surveysOf(edited, work)];
  for (const reading of READINGS) {
    const { complete, changes, otherChanges } = diff(before[reading].robots, after[reading].robots);
    if (!complete) refuseWork();
    const licence = new Licence(before, after, request, reading);
    for (const change of changes) {
      const { agent, example } = change;
      if (licence.isNamed(agent)) continue;
      if (!licence.coversChange(change)) {
        const effect = `${change.after.allowed ? "open" : "close"} ${quote(example)} to ${nameOf(agent)}`;
        refuseFile(`the change would also ${effect}. ${CURE}`, change.before.rule?.line);
      }
      const folder = licence.folderOpenedBy(change);
      if (folder)
        refuseFile(
          `Google opens ${quote(folder)} along with its index page. Allow ${quote(`${folder}$`)} too.`,
        );
    }
    const other = otherChanges.find((change) => !licence.coversOther(change));
    if (other) {
      const whose = other.kind === "sitemap" ? "a sitemap" : `the ${other.kind} for ${nameOf(other.agent)}`;
      refuseFile(`the change would also alter ${whose}. ${CURE}`);
    }
  }
}
