#!/usr/bin/env node
import { version } from "../../package.json";
import { check } from "./check.js";
import { type Command, type ExitCode, Failure } from "./command.js";
import { crawlers } from "./crawlers.js";
import { diff } from "./diff.js";
import { edit } from "./edit.js";
import { generate } from "./generate.js";
import { lint } from "./lint.js";
import { notify, write } from "./terminal.js";

const COMMANDS = new Map<string, Command>(Object.entries({ check, lint, diff, crawlers, generate, edit }));

const HELP = `Usage: robotstxt-kit <command> [options]

Commands:
${Array.from(COMMANDS, ([name, { summary }]) => `  ${name.padEnd(10)}${summary}`).join("\n")}

A robots.txt is a file, - for standard input, or an http(s) URL.
Exit codes: 0 all is well, 1 a check failed, 2 the job could not be done.

Examples:
  robotstxt-kit check robots.txt /cart --agent Googlebot
  robotstxt-kit edit robots.txt --block ai-training --write
  robotstxt-kit lint --help
  robotstxt-kit --version`;

function helpOf(command: Command | undefined): string {
  return command ? `${command.summary}.\n\n${command.help}` : HELP;
}

async function print(text: string): Promise<ExitCode> {
  await write(`${text}\n`);
  return 0;
}

async function main([name, ...args]: string[]): Promise<ExitCode> {
  const isHelp = (word: string): boolean => word === "--help" || word === "-h";
  if (name === "--version" || name === "-v") return print(version);
  if (name !== undefined && (isHelp(name) || name === "help"))
    return print(helpOf(COMMANDS.get(args[0] ?? "")));
  const command = COMMANDS.get(name ?? "");
  if (command) return args.some(isHelp) ? print(helpOf(command)) : command.run(args);
  const problem = name === undefined ? "Name a command" : `Unknown command ${JSON.stringify(name)}`;
  throw new Failure(`${problem}: use ${[...COMMANDS.keys()].join(", ")} or --help.`);
}

main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    notify(error instanceof Error ? error.message : String(error));
    process.exitCode = 2;
  },
);
