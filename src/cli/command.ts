import { parseArgs, type ParseArgsConfig } from "node:util";

/** The command could not do its job. The message is shown as one line, and the exit code is 2. */
export class Failure extends Error {}

/** 0: all is well. 1: the answer is no. 2: the job could not be done. */
export type ExitCode = 0 | 1 | 2;

export interface Command {
  readonly summary: string;
  readonly help: string;
  readonly run: (args: string[]) => Promise<ExitCode>;
}

type Options = NonNullable<ParseArgsConfig["options"]>;

export function readArguments<const Known extends Options>(
  args: string[],
  options: Known,
): ReturnType<typeof parseArgs<{ args: string[]; options: Known; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [reason = ""] = (error as Error).message.split(/\.\s/);
    throw new Failure(`${reason}. See --help.`);
  }
}

/** The value of an option, which must be one of `choices`. */
export function choice<const Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((candidate) => candidate === value.toLowerCase());
  if (chosen) return chosen;
  throw new Failure(`Invalid --${name} ${JSON.stringify(value)}: use ${choices.join(" or ")}.`);
}

/** The options of every command that reads a robots.txt. */
export const READING_OPTIONS = {
  dialect: { type: "string", default: "auto" },
  format: { type: "string", default: "text" },
  "user-agent": { type: "string" },
  header: { type: "string", multiple: true },
} as const;

export const DIALECT_HELP =
  "  --dialect <name>     auto (default: each crawler's own reading), rfc9309 or google";

export const FETCH_HELP = `  --user-agent <text>  The User-Agent to fetch a URL with
  --header <line>      A header for that site only, such as "Cookie: preview=1". Repeatable`;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
