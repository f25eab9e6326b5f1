import { isUtf8 } from "node:buffer";
import { applyFixes, getWarnings, parse, type Robots } from "../index.js";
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
import { readBytes, STANDARD_INPUT, writeAtomically } from "./files.js";
import { githubLines, type LintedFile, textLines } from "./lint-output.js";
import { countOf, isUrl, labelOf, MAX_ROBOTS_MIB, readDialect, readRobots } from "./robots-input.js";
import { notify, progress, showJson, writeLines } from "./terminal.js";

/** A round takes 100 fixes of each code and reads the file again. This bounds the text read over all rounds. */
const MAX_FIX_WORK = 100_000_000;

/** Fixes until nothing is left to fix, since a mended line may show its next mistake. */
async function fixFile(path: string, original: Robots): Promise<{ robots: Robots; fixed: number }> {
  const { dialect, source } = original;
  const suspect = /[\ufffd\0]/.test(source);
  if (suspect && (source.includes("\0") || !isUtf8(await readBytes(path, MAX_ROBOTS_MIB)))) {
    notify(
      `${path} is not UTF-8 text, so --fix leaves it alone: writing it back would damage it. Save it as UTF-8 first.`,
    );
    return { robots: original, fixed: 0 };
  }
  let robots = original;
  let fixed = 0;
  for (let work = 0; work < MAX_FIX_WORK; work += robots.source.length + 10_000) {
    const fixable = getWarnings(robots).filter(({ fix }) => fix);
    if (fixable.length === 0) break;
    fixed += fixable.length;
    robots = parse(applyFixes(robots.source, fixable), { dialect, maxBytes: Infinity });
  }
  if (fixed > 0) writeAtomically(path, robots.source);
  return { robots, fixed };
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...READING_OPTIONS,
    hints: { type: "boolean" },
    fix: { type: "boolean" },
    "max-warnings": { type: "string" },
  });
  const format = choice("format", values.format, ["text", "json", "github"]);
  const limit = values["max-warnings"];
  if (limit !== undefined && !/^\d+$/.test(limit))
    throw new Failure(`Invalid --max-warnings ${JSON.stringify(limit)}: use a whole number.`);
  if (positionals.length === 0)
    throw new Failure("Name one or more files, as in: robotstxt-kit lint robots.txt");
  if (values.fix && positionals.some((location) => location === STANDARD_INPUT || isUrl(location))) {
    throw new Failure("--fix writes in place, so it needs files, not standard input or a URL.");
  }
  // Refused once here, and not again for each file.
  readDialect(values.dialect);

  const files: LintedFile[] = [];
  for (const [index, location] of positionals.entries()) {
    try {
      const original = await readRobots(location, values.dialect);
      const { robots, fixed } = values.fix
        ? await fixFile(location, original)
        : { robots: original, fixed: 0 };
      files.push({
        file: labelOf(location),
        source: robots.source,
        warnings: getWarnings(robots, { hints: values.hints }),
        fixed,
      });
    } catch (error) {
      // The other files are still worth their findings.
      if (!(error instanceof Failure)) throw error;
      notify(error.message);
    }
    progress(index + 1, positionals.length, "files");
  }
  if (files.length === 0) return 2;

  const json = (): string[] => [
    showJson(files.map(({ file, warnings, fixed }) => ({ file, warnings, fixed }))),
  ];
  await writeLines(format === "json" ? json() : format === "github" ? githubLines(files) : textLines(files));
  const all = files.flatMap(({ warnings }) => warnings);
  const tooMany = countOf(all, "warning") > Number(limit ?? Infinity);
  if (tooMany)
    notify(`${counted(countOf(all, "warning"), "warning")}, and --max-warnings allows ${limit ?? ""}.`);
  return files.length < positionals.length ? 2 : tooMany || countOf(all, "error") > 0 ? 1 : 0;
}

export const lint: Command = {
  summary: "Find the mistakes that crawlers pass over in silence",
  help: `Usage: robotstxt-kit lint <file...> [options]

Exits with 1 if there is an error, or there are too many warnings.

Options:
  --hints              Also give advice on valid files
  --fix                Mend what is unambiguous, in place. Never closes a whole site
  --max-warnings <n>   Fail on more than n warnings
  --format <name>      text (default), json or github
${DIALECT_HELP}

Examples:
  robotstxt-kit lint public/robots.txt --fix
  robotstxt-kit lint dist/robots.txt --max-warnings 0 --format github`,
  run,
};
