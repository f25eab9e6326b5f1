/* User-agent lines that are laid out as two groups and form one. */
import { quote } from "../errors.js";
import { WILDCARD } from "../crawlers/search-order.js";
import type { Group, Robots } from "../syntax/robots.js";
import type { Findings, ProposedFix } from "./findings.js";
import type { Line } from "./lines.js";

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
    if (line.directive !== "user-agent") block?.others.push(line);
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

/** Whether the block takes over rules, a delay or a signal that are written under later agents. */
function inherits(block: Block, { rules, extensions }: Group): boolean {
  const end = (block.others.at(-1) ?? block.agents.at(-1))?.line ?? 0;
  const hasDelay = block.others.some(({ directive }) => directive === "crawl-delay");
  const last = extensions.findLast(({ type, line }) => line <= end || type !== "crawl-delay" || !hasDelay);
  return rules.length > 0 || (last !== undefined && last.line > end);
}

function emptyRuleAfter(line: Line): ProposedFix {
  const lineEnd = /\r\n?|\n/.exec(line.after())?.[0] ?? "\n";
  return { line: line.line + 1, column: 1, endColumn: 1, text: `Disallow:${lineEnd}`, result: "Disallow:" };
}

function checkGroup(group: Group, blocks: readonly Block[], findings: Findings): void {
  const finalNames = new Set(blocks.at(-1)?.agents.map(({ value }) => value.toLowerCase()));
  blocks.forEach((block, index) => {
    const next = blocks[index + 1]?.agents[0];
    const joined = block.agents.filter(({ value }) => !finalNames.has(value.toLowerCase()));
    const [first] = joined;
    if (!next || !first || !inherits(block, group)) return;
    const hasWildcard = joined.some(({ value }) => value === WILDCARD);
    // A long list of names, set out in paragraphs, means what it says.
    if (block.others.length === 0 && !hasWildcard && (blocks.length > 2 || block.agents.length > 1)) return;
    const who = hasWildcard ? "every crawler without a group" : quote(first.value);
    const message = `No rule parts this line from the User-agent on line ${first.line}, so they form one group, and what follows also applies to ${who}. To part them, end the first with an empty "Disallow:".`;
    findings.add(
      "groups-joined",
      next,
      message,
      emptyRuleAfter(block.others.at(-1) ?? block.agents.at(-1) ?? first),
    );
  });
}

export function checkJoined({ groups }: Robots, lines: readonly Line[], findings: Findings): void {
  let at = 0;
  const advanceTo = (line: number): number => {
    while ((lines[at]?.line ?? line) < line) at++;
    return at;
  };
  for (const group of groups) {
    const first = group.agents[0]?.line ?? 0;
    const last = group.agents.at(-1)?.line ?? 0;
    if (last - first < group.agents.length) continue;
    const stack = lines.slice(advanceTo(first), advanceTo(last + 1));
    checkGroup(group, blocksOf(stack, lines[at]), findings);
  }
}
