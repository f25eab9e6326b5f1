import {
  describeChange,
  describeFetch,
  describeVerdict,
  diff as compare,
  type Diff,
  type DiffSection,
  diffToCsv,
  diffToMarkdown,
  summarizeDiff,
} from "../index.js";
import { readAgents } from "./agents.js";
import {
  choice,
  type Command,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  FETCH_HELP,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { HEADER_FOR_HELP, HEADER_FOR_OPTION, readingsFor } from "./crawlers-headers.js";
import { loadRobots, mentionErrors, mentionMissing, readingFrom, type RobotsInput } from "./robots-input.js";
import { notify, show, showJson, write, writeLines } from "./terminal.js";

const REACHES = { site: "  (site-wide)", home: "  (the home page)", part: "" } as const;

function* sectionLines({ agents, followers, mayNotObey, changes }: DiffSection): Generator<string> {
  const names = agents.map((agent) => (agent === "*" ? "* (every crawler without a group)" : agent));
  yield show(names.join(", "), "bold");
  if (followers.length > 0) yield `  ${show(`Followed by ${followers.join(", ")}`, "dim")}`;
  if (mayNotObey.length > 0) yield `  ${show(`May not obey robots.txt: ${mayNotObey.join(", ")}`, "dim")}`;
  // The direction of the largest change comes first.
  for (const allowed of new Set(changes.map(({ after }) => after.allowed))) {
    yield `  ${allowed ? show("Newly opened", "green") : show("Newly blocked", "red")}`;
    for (const { example, before, after, reach } of changes) {
      if (after.allowed !== allowed) continue;
      yield `    ${show(example)}${REACHES[reach]}`;
      yield `      ${show(`was  ${describeVerdict(before)}`, "dim")}`;
      yield `      ${show(`now  ${describeVerdict(after)}`, "dim")}`;
    }
  }
  yield "";
}

function* textLines(result: Diff, before: RobotsInput, after: RobotsInput): Generator<string> {
  if (before.fetched) yield show(`Old: ${describeFetch(before.fetched)}`, "dim");
  if (after.fetched) yield show(`New: ${describeFetch(after.fetched)}`, "dim");
  if (before.fetched ?? after.fetched) yield "";
  const { sections, headline } = summarizeDiff(result);
  for (const section of sections) yield* sectionLines(section);
  for (const change of result.otherChanges) yield show(describeChange(change));
  if (result.otherChanges.length > 0) yield "";
  yield headline;
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...READING_OPTIONS,
    ...HEADER_FOR_OPTION,
    agent: { type: "string", multiple: true },
  });
  const format = choice("format", values.format, ["text", "json", "markdown", "csv"]);
  const [oldFile, newFile, ...extra] = positionals;
  if (oldFile === undefined || newFile === undefined || extra.length > 0)
    throw new Failure("Name two files, as in: robotstxt-kit diff old.txt new.txt");
  const agents = values.agent && readAgents(values.agent);
  const readingFor = readingsFor(positionals, readingFrom(values), values["header-for"]);
  const before = await loadRobots(oldFile, readingFor(oldFile));
  const after = await loadRobots(newFile, readingFor(newFile));
  const result = compare(before.robots, after.robots, { agents });
  for (const input of [before, after]) {
    mentionMissing(input);
    mentionErrors(input.label, input.robots);
  }

  const fetched = (before.fetched ?? after.fetched) && { before: before.fetched, after: after.fetched };
  if (format === "text") await writeLines(textLines(result, before, after));
  else if (format === "json") await writeLines([showJson({ ...result, fetched })]);
  else await write((format === "csv" ? diffToCsv : diffToMarkdown)(result, { fetched }));
  if (!result.complete) notify("The search was cut short at its work limit, so more may have changed.");
  return result.equivalent && result.otherChanges.length === 0 ? 0 : 1;
}

export const diff: Command = {
  summary: "Show what becomes blocked or open between two files",
  help: `Usage: robotstxt-kit diff <old> <new> [options]

Exits with 1 if a verdict, delay, signal or sitemap differs, or the search was cut short.

Options:
  --agent <names>      Only these crawlers or purposes, with commas. Repeatable. Default: all
  --format <name>      text (default), json, markdown or csv
${FETCH_HELP}
${HEADER_FOR_HELP}
${DIALECT_HELP}

Examples:
  robotstxt-kit diff https://example.com/robots.txt dist/robots.txt
  git show main:robots.txt | robotstxt-kit diff - robots.txt --format markdown`,
  run,
};
