import { edit as editRobots, escapeControls, type Robots, RobotsError } from "../index.js";
import {
  type Command,
  type ExitCode,
  Failure,
  FETCH_HELP,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { editNotes } from "./edit-notes.js";
import { STANDARD_INPUT } from "./files.js";
import {
  type GatheredOptions,
  gatherOptions,
  LIST_FLAG,
  writeWith,
  WRITING_FLAGS,
  WRITING_HELP,
} from "./generate-options.js";
import { replaceRobots } from "./replace-robots.js";
import { isUrl, labelOf, loadRobots, mentionMissing, readingFrom } from "./robots-input.js";
import { notify, write } from "./terminal.js";

/** A slip in the file's name must not add rules to some other file. */
function checkIsRobots(location: string, { source, groups, googleGroups = groups, sitemaps }: Robots): void {
  const hasLines = googleGroups.length + sitemaps.length > 0 || /^[ \t]*(?:dis)?allow[ \t]*:/im.test(source);
  if (hasLines || source.replace(/#.*/g, "").trim() === "") return;
  throw new Failure(
    `Cannot edit ${labelOf(location)}: it has no line of a robots.txt. Start anew with generate.`,
  );
}

function edited(location: string, source: string, gathered: GatheredOptions): string {
  try {
    return writeWith(gathered, (options) => editRobots(source, options));
  } catch (error) {
    if (!(error instanceof RobotsError) || error.code !== "invalid-input") throw error;
    throw new Failure(`Cannot edit ${labelOf(location)}: ${error.problem ?? error.message}`);
  }
}

/** A file or a pipe gets the exact text. A terminal must not act on what the file holds. */
function printable(text: string): string {
  return process.stdout.isTTY
    ? text
        .split(/\r\n?|\n/)
        .map(escapeControls)
        .join("\n")
    : text;
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...WRITING_FLAGS,
    unblock: LIST_FLAG,
    write: { type: "boolean" },
    "user-agent": READING_OPTIONS["user-agent"],
    header: READING_OPTIONS.header,
  });
  const [location, pathsFile, ...extra] = positionals;
  if (location === undefined || extra.length > 0)
    throw new Failure("Name one robots.txt, as in: robotstxt-kit edit robots.txt --block ai-training");
  if (values.write && values.output !== undefined) throw new Failure("Use --write or --output, not both.");
  if (values.write && (location === STANDARD_INPUT || isUrl(location)))
    throw new Failure("--write replaces the file, so it needs a file, not standard input or a URL.");
  const gathered = await gatherOptions(values, pathsFile);
  if (Object.keys(gathered.options).length === 0)
    throw new Failure(
      "Say what to change: use --block, --unblock, --disallow, --allow, --content-signal or --sitemap.",
    );

  const input = await loadRobots(location, readingFrom({ ...values, dialect: "auto" }));
  mentionMissing(input);
  const { robots } = input;
  const text = edited(location, robots.source, gathered);
  if (values.write) checkIsRobots(location, robots);
  const notes = editNotes(robots, text, gathered.options);
  const target = values.write ? location : values.output;
  if (target === undefined || target === STANDARD_INPUT) await write(printable(text));
  else replaceRobots(target, text);
  for (const note of notes) notify(`${labelOf(location)}: ${note}`);
  return 0;
}

export const edit: Command = {
  summary: "Change a robots.txt, and nothing else in it",
  help: `Usage: robotstxt-kit edit <file> [paths-file] [options]

Prints the new file, with its comments and layout kept. The paths file lists paths to
disallow, one a line. The list options are repeatable.

Options:
${WRITING_HELP}
  --unblock <names>         Purposes or crawlers whose names to take out of the file
  --config <json>           A file with the options of edit(), or that JSON itself
  --write                   Replace the file instead of printing, and say what changed
  --output <file>           The same, for another file

For a URL:
${FETCH_HELP}

Examples:
  robotstxt-kit edit robots.txt --block ai-training --write
  robotstxt-kit edit robots.txt --disallow /checkout/ --allow /checkout/help`,
  run,
};
