/* The step for `block`. */
import { findCrawler } from "../../crawlers/find-crawler.js";
import { WILDCARD } from "../../crawlers/search-order.js";
import { matchesEverything } from "../../paths/site-access.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS, type Reading, READINGS } from "../../syntax/dialect.js";
import type { NamedCrawlers } from "../read/crawler-names.js";
import type { Draft } from "./draft.js";
import { type Block, type DirectiveLine, namesOneOf } from "./layout.js";
import { removeAgents } from "./remove-agents.js";
import type { Pass } from "./step.js";

const opens = ({ directive, value }: DirectiveLine): boolean => directive === "allow" && value !== "";

const closesAll = ({ directive, value }: DirectiveLine): boolean =>
  directive === "disallow" && matchesEverything(value);

const isClosing = ({ rules }: Block): boolean => rules.some(closesAll) && !rules.some(opens);

/** Google's reading cannot address a token with a digit, a dot or a space. None of Google's crawlers has one. */
function canBeNamed(token: string, reading: Reading): boolean {
  return namesOf(token, DIALECTS[reading]).includes(token);
}

/** Closes a group that only blocked crawlers have. Its other Disallow lines do no harm, and stay. */
function closeInPlace(draft: Draft, { rules, lines }: Block): void {
  const spare = rules.filter((rule) => opens(rule) || rule.value === "");
  if (!rules.some(closesAll)) {
    const text = draft.spell("disallow", "/");
    const first = spare.shift();
    if (first) draft.rewrite(first, text);
    else draft.insertBelow(rules.at(-1) ?? (lines.at(-1) as DirectiveLine), text);
  }
  for (const rule of spare) draft.remove(rule);
}

/** A group that a misspelt line makes another for Google is left alone, unless it would open something. */
function mustChange(group: Block, { layouts }: Draft): boolean {
  if (isClosing(group)) return false;
  const first = group.lines[0]?.line ?? 0;
  const [strict, lenient] = READINGS.map(
    (reading) => layouts[reading].lines.get(first)?.block?.agents.length,
  );
  return strict === lenient || group.rules.some(opens);
}

/** The file's own list of blocked crawlers, if it has one where most are of the same kind as the new ones. */
function listToJoin({ draft }: Pass, tokens: readonly string[]): DirectiveLine | undefined {
  const purposes = new Set(tokens.map((token) => findCrawler(token)?.purpose ?? "ai-training"));
  const { rfc9309, google } = draft.layouts;
  const list = rfc9309.blocks.findLast((block) => {
    const { agents, lines } = block;
    const isPlain = agents.length > 1 && lines.length === agents.length + 1 && isClosing(block);
    if (!isPlain || agents.some(({ names }) => names.includes(WILDCARD))) return false;
    if (google.lines.get(lines[0]?.line ?? 0)?.block?.lines.length !== lines.length) return false;
    const known = agents.flatMap(({ value }) => findCrawler(value) ?? []);
    const alike = known.filter(({ purpose }) => purposes.has(purpose));
    return alike.length > 1 && alike.length * 3 >= agents.length;
  });
  return list?.agents.at(-1);
}

/** First each crawler's own groups are closed, or left. The next pass gives those that are still open a group. */
export function block(pass: Pass, crawlers: NamedCrawlers): void {
  const { draft, reading, surveys } = pass;
  const survey = surveys[reading];
  const open = new Map(
    [...crawlers].filter(
      ([, { value }]) => canBeNamed(value, reading) && !survey.isClosed(survey.landing(value)),
    ),
  );
  if (open.size === 0) return;

  const theirs = draft.layouts[reading].blocks.filter(
    (group) => group.agents.some((agent) => namesOneOf(open, agent)) && mustChange(group, draft),
  );
  const leaving: DirectiveLine[][] = [];
  for (const group of theirs) {
    if (group.agents.every((agent) => namesOneOf(crawlers, agent))) closeInPlace(draft, group);
    else leaving.push(group.agents.filter((agent) => namesOneOf(open, agent)));
  }
  removeAgents(draft, leaving.flat());
  if (theirs.length > 0) return;

  const tokens = [...open.values()].map(({ value }) => value);
  const lines = tokens.map((token) => draft.spell("user-agent", token));
  const listEnd = listToJoin(pass, tokens);
  if (listEnd) for (const line of lines) draft.insertBelow(listEnd, line);
  else draft.addGroup([...lines, draft.spell("disallow", "/")]);
}
