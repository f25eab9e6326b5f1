/* The step for `unblock`. */
import { readingOf, searchOrder, WILDCARD } from "../../crawlers/search-order.js";
import type { NamedCrawlers } from "../read/crawler-names.js";
import type { Draft } from "./draft.js";
import { type DirectiveLine, namesOneOf } from "./layout.js";
import { removeAgents } from "./remove-agents.js";
import type { Pass } from "./step.js";
import type { Survey } from "./survey.js";

/** Whether, without its name, a crawler would follow another's closed group, as bingbot would follow msnbot's. */
function wouldFallIntoClosed(token: string, survey: Survey, leaving: NamedCrawlers): boolean {
  const leader = searchOrder(token).names.find((name) => !leaving.has(name) && survey.audiences.has(name));
  return leader !== undefined && leader !== WILDCARD && survey.isClosed(survey.audiences.get(leader));
}

/** Only a name beside `*` gives such a crawler what all unnamed ones get. */
function nameBesideWildcard({ draft, reading }: Pass, tokens: readonly string[]): void {
  const lines = tokens.map((token) => draft.spell("user-agent", token));
  const wildcards = draft.layouts[reading].blocks.flatMap(
    ({ agents }) => agents.find(({ names }) => names.includes(WILDCARD)) ?? [],
  );
  for (const wildcard of wildcards) for (const line of lines) draft.insertBelow(wildcard, line);
  if (wildcards.length === 0)
    draft.addGroup([draft.spell("user-agent", WILDCARD), ...lines, draft.spell("disallow", "")]);
}

/** Google's reading shortens `RankingBot2` to `RankingBot`, but that matters only if this is a crawler of Google's. */
function asMeant(line: DirectiveLine, { layouts }: Draft): DirectiveLine {
  const isGoogles = line.names.some((name) => readingOf(name) === "google");
  return isGoogles ? line : (layouts.rfc9309.lines.get(line.line) ?? line);
}

export function unblock(pass: Pass, crawlers: NamedCrawlers): void {
  const { draft, reading, surveys } = pass;
  const leaving = new Map(crawlers);
  const toName: string[] = [];
  for (const [name, { value: token, byName }] of crawlers) {
    // What a crawler falls back to is a matter of its own reading.
    const survey = surveys[readingOf(token)];
    const wildcard = survey.audiences.get(WILDCARD);
    if (!byName || !wouldFallIntoClosed(token, survey, crawlers)) continue;
    const own = survey.audiences.get(name);
    if (own && own.key === wildcard?.key) leaving.delete(name);
    if (!own && survey === surveys[reading] && !survey.isClosed(wildcard)) toName.push(token);
  }
  const agents = [...draft.layouts[reading].lines.values()].filter((line) =>
    namesOneOf(leaving, asMeant(line, draft)),
  );
  if (agents.length > 0) removeAgents(draft, agents);
  else if (toName.length > 0) nameBesideWildcard(pass, toName);
}
