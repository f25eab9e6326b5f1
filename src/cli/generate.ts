import { generate as writeRobots } from "../index.js";
import { choice, type Command, type ExitCode, Failure, readArguments } from "./command.js";
import { STANDARD_INPUT, writeAtomically } from "./files.js";
import { readConfig, readPaths } from "./generate-input.js";
import { write } from "./terminal.js";

function readSignal(values: readonly string[]): Record<string, string> {
  const pairs = values
    .flatMap((value) => value.split(","))
    .map((pair): [string, string] => {
      const [, key, value] = /^([^=]+)=([^=]+)$/.exec(pair.toLowerCase()) ?? [];
      if (!key || !value)
        throw new Failure(
          `Invalid --content-signal ${JSON.stringify(pair)}: use key=value, as in ai-train=no.`,
        );
      return [key.trim(), value.trim()];
    });
  return Object.fromEntries(pairs);
}

async function run(args: string[]): Promise<ExitCode> {
  const list = { type: "string", multiple: true } as const;
  const { values, positionals } = readArguments(args, {
    default: { type: "string" },
    disallow: list,
    allow: list,
    block: list,
    sitemap: list,
    "content-signal": list,
    config: { type: "string" },
    output: { type: "string" },
  });
  const [pathsFile, ...extra] = positionals;
  if (extra.length > 0)
    throw new Failure("Name one file of paths at most. Give single paths with --disallow.");

  const options = values.config === undefined ? {} : await readConfig(values.config);
  // Flags add to the configuration. A value of the wrong type stays, for `generate` to refuse.
  const append = (key: string, items: readonly string[] = []): void => {
    const held = options[key] ?? [];
    if (Array.isArray(held)) options[key] = held.concat(items);
  };
  if (pathsFile !== undefined) append("disallow", await readPaths(pathsFile));
  append("disallow", values.disallow);
  append("allow", values.allow);
  append(
    "block",
    values.block?.flatMap((names) => names.split(",")),
  );
  append("sitemaps", values.sitemap);
  if (values.default !== undefined)
    options.defaultPolicy = choice("default", values.default, ["allow", "disallow"]);
  if (values["content-signal"])
    options.contentSignal = {
      ...(options.contentSignal as object | undefined),
      ...readSignal(values["content-signal"]),
    };

  const text = writeRobots(options);
  if (values.output === undefined || values.output === STANDARD_INPUT) await write(text);
  else writeAtomically(values.output, text);
  return 0;
}

export const generate: Command = {
  summary: "Write a robots.txt that means what you say",
  help: `Usage: robotstxt-kit generate [paths-file] [options]

The file lists paths to disallow, one a line. The list options are repeatable.

Options:
  --default <policy>        allow (default) or disallow
  --disallow <path>         A path to close
  --allow <path>            A path to open
  --block <name>            A purpose, such as ai-training, or a known crawler to shut out
  --sitemap <url>           An absolute sitemap URL
  --content-signal <pairs>  Such as search=yes,ai-train=no
  --config <json>           A file with the options of generate(), or that JSON itself
  --output <file>           Replace this file atomically, instead of printing

Examples:
  robotstxt-kit generate --disallow /admin/ --block ai-training
  robotstxt-kit generate private.txt --sitemap https://example.com/sitemap.xml --output robots.txt`,
  run,
};
