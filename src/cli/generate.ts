import { generate as writeRobots } from "../index.js";
import { choice, type Command, type ExitCode, Failure, readArguments } from "./command.js";
import { STANDARD_INPUT } from "./files.js";
import { gatherOptions, writeWith, WRITING_FLAGS, WRITING_HELP } from "./generate-options.js";
import { replaceRobots } from "./replace-robots.js";
import { write } from "./terminal.js";

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, { ...WRITING_FLAGS, default: { type: "string" } });
  const [pathsFile, ...extra] = positionals;
  if (extra.length > 0)
    throw new Failure("Name one file of paths at most. Give single paths with --disallow.");

  const gathered = await gatherOptions(values, pathsFile);
  if (values.default !== undefined) {
    gathered.options.defaultPolicy = choice("default", values.default, ["allow", "disallow"]);
    gathered.origins.set("defaultPolicy", "--default");
  }
  const text = writeWith(gathered, writeRobots);
  if (values.output === undefined || values.output === STANDARD_INPUT) await write(text);
  else replaceRobots(values.output, text);
  return 0;
}

export const generate: Command = {
  summary: "Write a robots.txt that means what you say",
  help: `Usage: robotstxt-kit generate [paths-file] [options]

The file lists paths to disallow, one a line. The list options are repeatable.

Options:
  --default <policy>        allow (default) or disallow
${WRITING_HELP}
  --config <json>           A file with the options of generate(), or that JSON itself
  --output <file>           Write this file instead of printing, and say what changed

Examples:
  robotstxt-kit generate --disallow /admin/ --block ai-training
  robotstxt-kit generate private.txt --sitemap https://example.com/sitemap.xml --output robots.txt`,
  run,
};
