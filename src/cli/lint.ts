import {
  countSeverities,
  getWarnings,
  parse,
  RobotsError,
  type WarningOptions,
  warningsToCsv,
} from "../index.js";
import {
  choice,
  type Command,
  counted,
  DIALECT_HELP,
  type ExitCode,
  Failure,
  FETCH_HELP,
  readArguments,
  READING_OPTIONS,
} from "./command.js";
import { STANDARD_INPUT } from "./files.js";
import { describeStatus, type LintedFile, lintFile } from "./lint-file.js";
import { githubLines } from "./lint-github.js";
import { toSarif } from "./lint-sarif.js";
import { textLines } from "./lint-text.js";
import { isUrl, readingFrom } from "./robots-input.js";
import { notify, progress, showJson, write, writeLines } from "./terminal.js";

const FORMATS = ["text", "json", "github", "sarif", "csv"] as const;

/** Reads each `code=level`. A later one overrides an earlier one. */
function readRules(settings: readonly string[]): WarningOptions["rules"] {
  const entries = settings
    .flatMap((list) => list.split(","))
    .map((setting) => {
      const [, code, level] = /^([^=]+)=([^=]+)$/.exec(setting.toLowerCase()) ?? [];
      if (code && level) return [code.trim(), level.trim()] as const;
      throw new Failure(`Invalid --rule ${JSON.stringify(setting)}: use code=level, as in crawl-delay=off.`);
    });
  const rules = Object.fromEntries(entries);
  try {
    // The library knows the codes and levels. Asking it now refuses a bad one before any file is touched.
    getWarnings(parse(""), { rules });
  } catch (error) {
    throw error instanceof RobotsError ? new Failure(`Invalid --rule ${error.problem ?? ""}`) : error;
  }
  return rules;
}

function readLimit(limit: string | undefined): number {
  if (limit === undefined || /^\d+$/.test(limit)) return Number(limit ?? Infinity);
  throw new Failure(`Invalid --max-warnings ${JSON.stringify(limit)}: use a whole number.`);
}

function toJson({ file, status, fetched, problem, warnings, changes }: LintedFile): object {
  return { file, status, fetched, problem, warnings, fixed: changes.length, changes };
}

function toCsv(linted: LintedFile, index: number): string {
  const { file, warnings } = linted;
  return warningsToCsv(warnings, { file, status: describeStatus(linted), header: index === 0 });
}

function print(files: readonly LintedFile[], format: (typeof FORMATS)[number]): Promise<void> {
  if (format === "text") return writeLines(textLines(files));
  if (format === "github") return writeLines(githubLines(files));
  if (format === "json") return writeLines([showJson(files.map(toJson))]);
  // The other two have no place for the lines that --fix changed.
  for (const { file, changes } of files) {
    for (const { line, before, after } of changes) notify(`${file}:${line}: fixed "${before}" to "${after}"`);
  }
  return format === "sarif" ? writeLines([showJson(toSarif(files))]) : write(files.map(toCsv).join(""));
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...READING_OPTIONS,
    hints: { type: "boolean", default: false },
    rule: { type: "string", multiple: true },
    fix: { type: "boolean", default: false },
    "max-warnings": { type: "string" },
  });
  const format = choice("format", values.format, FORMATS);
  const limit = readLimit(values["max-warnings"]);
  const options = { hints: values.hints, rules: values.rule && readRules(values.rule) };
  const job = { reading: readingFrom(values), options, fix: values.fix };
  if (positionals.length === 0)
    throw new Failure("Name one or more files, as in: robotstxt-kit lint robots.txt");
  if (job.fix && positionals.some((location) => location === STANDARD_INPUT || isUrl(location)))
    throw new Failure("--fix writes in place, so it needs files, not standard input or a URL.");

  const files: LintedFile[] = [];
  for (const location of positionals) {
    files.push(await lintFile(location, job));
    progress(files.length, positionals.length, "files");
  }
  await print(files, format);

  const counts = countSeverities(files.flatMap(({ warnings }) => warnings));
  const tooMany = counts.warning > limit;
  if (tooMany) notify(`${counted(counts.warning, "warning")}, and --max-warnings allows ${limit}.`);
  if (files.some(({ problem }) => problem)) return 2;
  return tooMany || counts.error > 0 ? 1 : 0;
}

export const lint: Command = {
  summary: "Find the mistakes that crawlers pass over in silence",
  help: `Usage: robotstxt-kit lint <file...> [options]

Exits with 1 if there is an error, or there are too many warnings, and with 2 if a
file could not be checked, as when a site has none or refuses the request.

Options:
  --hints              Also give advice on valid files
  --rule <code=level>  Set a code to off, hint, warning or error. Repeatable
  --fix                Make the certain fixes in place, and show each changed line
  --max-warnings <n>   Fail on more than n warnings
  --format <name>      text (default), json, github, sarif or csv
${DIALECT_HELP}
${FETCH_HELP}

Examples:
  robotstxt-kit lint public/robots.txt --fix
  robotstxt-kit lint https://example.com --rule blocks-search=error
  robotstxt-kit lint dist/robots.txt --max-warnings 0 --format github`,
  run,
};
