/* User-agent lines that are laid out as two groups and form one. */
import { WILDCARD } from "../../crawlers/search-order.js";
import type { Group } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { isClosingRule } from "../closing-rule.js";
import { IGNORE_KEYWORD } from "../ignore-comments.js";
import { intendedDirective } from "../known-names.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { crawlerNamed } from "../meant-crawlers.js";
import { MAIN_ENGINES } from "../search-engines.js";
import type { Suggestion } from "../warning.js";
import { listAgents } from "../wording.js";

const codes = {
  "groups-joined": {
    severity: "warning",
    summary: "User-agent lines are laid out as two groups, and crawlers read them as one.",
  },
} satisfies Codes;

/** Agents that look like one group, and the lines under them. */
interface Block {
  readonly agents: Line[];
  readonly others: Line[];
}

/** Whether an empty line, and not just a comment, lies between two lines with content. */
function hasBlankBetween(line: Line, next: Line): boolean {
  if (next.line === line.line + 1) return false;
  const between = line
    .after()
    .split(/\r\n?|\n/, next.line - line.line)
    .slice(1);
  return between.some((text) => text.trim() === "");
}

function blocksOf(stack: readonly Line[], following: Line | undefined): Block[] {
  const last = stack.at(-1);
  // Where even the first rule stands apart from its agent, blank lines are just the file's spacing.
  const spaced = last && following && hasBlankBetween(last, following) ? following.line - last.line : 0;
  const blocks: Block[] = [];
  stack.forEach((line, index) => {
    const block = blocks.at(-1);
    const previous = stack[index - 1];
    if ((line.directive ?? intendedDirective(line.content)) !== "user-agent") block?.others.push(line);
    else if (
      !block ||
      !previous ||
      block.others.length > 0 ||
      (line.line - previous.line > spaced && hasBlankBetween(previous, line))
    ) {
      blocks.push({ agents: [line], others: [] });
    } else block.agents.push(line);
  });
  return blocks;
}

/** Makes a test for whether a block takes over rules, a delay or a signal that are written under later agents. */
function inheritsIn({ rules, extensions }: Group): (block: Block, last: Line) => boolean {
  const lastExtension = extensions.at(-1)?.line ?? 0;
  const lastSignal = extensions.findLast(({ type }) => type !== "crawl-delay")?.line ?? 0;
  return ({ others }, last) => {
    // Only the first delay counts.
    const hasDelay = others.some(({ directive }) => directive === "crawl-delay");
    return rules.length > 0 || (hasDelay ? lastSignal : lastExtension) > last.line;
  };
}

function choices(last: Line, next: Line, who: string): Suggestion[] {
  const insert = (line: number, text: string): Suggestion["fix"] => ({
    line,
    column: 1,
    endColumn: 1,
    text: text + last.lineEnd,
  });
  return [
    {
      label: `Part the groups with an empty "Disallow:", which opens to ${who} what the lines from ${next.line} on close`,
      fix: insert(last.line + 1, "Disallow:"),
    },
    {
      label: `Keep them together and say so in a comment: what the lines from ${next.line} on close stays closed to ${who}`,
      fix: insert(next.line, `# ${IGNORE_KEYWORD} groups-joined`),
    },
  ];
}

function namesMainEngine({ value }: Line): boolean {
  return Object.hasOwn(MAIN_ENGINES, crawlerNamed(value)?.token ?? "");
}

function checkGroup(group: Group, blocks: readonly Block[], findings: Findings<typeof codes>): void {
  const finalNames = new Set(blocks.at(-1)?.agents.map(({ value }) => value.toLowerCase()));
  const inherits = inheritsIn(group);
  const closesSite = group.rules.some(isClosingRule);
  blocks.forEach((block, index) => {
    const next = blocks[index + 1]?.agents[0];
    const last = block.others.at(-1) ?? block.agents.at(-1);
    // The finding on a broken line comes first: mending it may part the groups.
    const joined = block.agents.filter(
      ({ value, isExplained }) => !isExplained && !finalNames.has(value.toLowerCase()),
    );
    const [first] = joined;
    if (!next || !first || !last || !inherits(block, last)) return;
    const hasWildcard = joined.some(({ value }) => value === WILDCARD);
    // A long list of names, set out in paragraphs, means what it says, unless it ends up hiding the site from search.
    const isList = block.others.length === 0 && (blocks.length > 2 || block.agents.length > 1);
    if (isList && !hasWildcard && !(closesSite && joined.some(namesMainEngine))) return;
    const who = listAgents(hasWildcard ? [WILDCARD] : joined.map(({ value }) => value));
    const worst = closesSite ? ', "Disallow: /" included,' : "";
    const message = `This looks like a new group, but only an Allow or Disallow line ends the one on line ${first.line}. So what follows${worst} also applies to ${who}. If it should not, end that group with an empty "Disallow:".`;
    findings.add("groups-joined", next, message, { suggestions: choices(last, next, who) });
  });
}

function run({ robots, lines }: LintedFile, findings: Findings<typeof codes>): void {
  let at = 0;
  const advanceTo = (line: number): number => {
    while ((lines[at]?.line ?? line) < line) at++;
    return at;
  };
  for (const group of robots.groups) {
    const first = group.agents[0]?.line ?? 0;
    const last = group.agents.at(-1)?.line ?? 0;
    if (last - first < group.agents.length) continue;
    const stack = lines.slice(advanceTo(first), advanceTo(last + 1));
    checkGroup(group, blocksOf(stack, lines[at]), findings);
  }
}

export const joinedGroupCheck = { codes, run };
