import { type Change, describeChange, describeVerdict, diff as compare, type Diff } from "../index.js";
import {
  choice,
  type Command,
  counted,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { mentionErrors, readRobots } from "./robots-input.js";
import { notify, show, showJson, writeLines } from "./terminal.js";

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

function* changeLines(changes: readonly Change[]): Generator<string> {
  for (const [allowed, heading, style] of [
    [false, "Newly blocked", "red"],
    [true, "Newly opened", "green"],
  ] as const) {
    const listed = changes.filter(({ after }) => after.allowed === allowed);
    if (listed.length > 0) yield `  ${show(heading, style)}`;
    for (const { example, before, after } of listed) {
      yield `    ${show(example)}`;
      yield `      ${show(`was  ${describeVerdict(before)}`, "dim")}`;
      yield `      ${show(`now  ${describeVerdict(after)}`, "dim")}`;
    }
  }
}

function* textLines({ changes, otherChanges, complete, equivalent }: Diff): Generator<string> {
  const byAgent = new Map<string, Change[]>();
  for (const change of changes) append(byAgent, change.agent, change);
  // Crawlers with the very same changes are listed together.
  const agentsByText = new Map<string, string[]>();
  for (const [agent, own] of byAgent) {
    const text = [...changeLines(own)].join("\n");
    const name = agent === "*" ? "* (every crawler without a group)" : agent;
    append(agentsByText, text, name);
  }
  for (const [text, agents] of agentsByText) yield `${show(agents.join(", "), "bold")}\n${text}\n`;
  for (const change of otherChanges) yield show(describeChange(change));
  if (otherChanges.length > 0) yield "";
  if (equivalent) yield "No verdict changes: the rules are equivalent.";
  else
    yield `${complete ? "" : "At least "}${counted(changes.length, "change")} of verdict, for ${counted(byAgent.size, "crawler")}.`;
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...READING_OPTIONS,
    agent: { type: "string", multiple: true },
  });
  const format = choice("format", values.format, ["text", "json"]);
  const [oldFile, newFile, ...extra] = positionals;
  if (oldFile === undefined || newFile === undefined || extra.length > 0)
    throw new Failure("Name two files, as in: robotstxt-kit diff old.txt new.txt");
  const before = await readRobots(oldFile, values.dialect);
  const after = await readRobots(newFile, values.dialect);
  const result = compare(before, after, { agents: values.agent });
  mentionErrors(oldFile, before);
  mentionErrors(newFile, after);
  await writeLines(format === "json" ? [showJson(result)] : textLines(result));
  if (!result.complete) notify("The search was cut short at its work limit, so more may have changed.");
  return result.equivalent && result.otherChanges.length === 0 ? 0 : 1;
}

export const diff: Command = {
  summary: "Show what becomes blocked or open between two files",
  help: `Usage: robotstxt-kit diff <old> <new> [options]

Exits with 1 if a verdict, delay, signal or sitemap differs, or the search was cut short.

Options:
  --agent <name>       Compare only for this crawler. Repeatable. Default: all
  --format <name>      text (default) or json
${DIALECT_HELP}

Examples:
  robotstxt-kit diff https://example.com/robots.txt dist/robots.txt
  git show HEAD:robots.txt | robotstxt-kit diff - robots.txt`,
  run,
};
