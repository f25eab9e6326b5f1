/* Where a file's directives stand, in one reading. Unlike a `Robots`, this has the lines without an effect too. */
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS, type Reading } from "../../syntax/dialect.js";
import type { Directive } from "../../syntax/directives.js";
import { Scanner } from "../../syntax/scanner.js";

/** A line that reads as a directive. Its text is `indent + head + value + tail`. */
export interface DirectiveLine {
  readonly line: number;
  readonly directive: Directive;
  readonly indent: string;
  readonly head: string;
  readonly value: string;
  /** Blanks and any comment. */
  readonly tail: string;
  /** For a User-agent line, the names that it answers to, in lower case. */
  readonly names: readonly string[];
  /** None above the first group, and for a sitemap. */
  readonly block: Block | undefined;
}

/** The lines of one group. */
export interface Block {
  readonly lines: DirectiveLine[];
  readonly agents: DirectiveLine[];
  readonly rules: DirectiveLine[];
}

export interface Layout {
  /** By line number. */
  readonly lines: ReadonlyMap<number, DirectiveLine>;
  readonly blocks: readonly Block[];
}

export function isRuleLine({ directive }: DirectiveLine): boolean {
  return directive === "allow" || directive === "disallow";
}

/** Whether it is a User-agent line for one of these lower-case names. */
export function namesOneOf(wanted: ReadonlyMap<string, unknown>, { names }: DirectiveLine): boolean {
  return names.some((name) => wanted.has(name));
}

export function readLayout(source: string, reading: Reading): Layout {
  const traits = DIALECTS[reading];
  const lines = new Map<number, DirectiveLine>();
  const blocks: Block[] = [];
  const restOfLine = /[^\r\n]*/y;
  for (const scanner = new Scanner(source, traits); scanner.next();) {
    const directive = scanner.read();
    if (!directive) continue;
    const isAgent = directive === "user-agent";
    if (isAgent && scanner.startsGroup) blocks.push({ lines: [], agents: [], rules: [] });
    const block = directive === "sitemap" ? undefined : blocks.at(-1);
    const value = scanner.value();
    restOfLine.lastIndex = scanner.end;
    const line: DirectiveLine = {
      line: scanner.line,
      directive,
      indent: source.slice(scanner.lineStart, scanner.start),
      head: source.slice(scanner.start, scanner.valueStart),
      value,
      tail: restOfLine.exec(source)?.[0] ?? "",
      names: isAgent ? namesOf(value, traits).map((name) => name.toLowerCase()) : [],
      block,
    };
    lines.set(line.line, line);
    block?.lines.push(line);
    if (isAgent) block?.agents.push(line);
    if (isRuleLine(line)) block?.rules.push(line);
  }
  return { lines, blocks };
}
