import {
  checkUrls,
  describeVerdict,
  readUrlList,
  type Report,
  type Robots,
  RobotsError,
  type Row,
  toCsv,
  toSvg,
} from "../index.js";
import { jsonLines, textLines } from "./check-output.js";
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
import { nameOf, readText } from "./files.js";
import { mentionErrors, readRobots } from "./robots-input.js";
import { notify, progress, write, writeLines } from "./terminal.js";

const MAX_LIST_MIB = 500;
/** CSV is checked and written in batches of this many URLs, so its rows are never all in memory. */
const BATCH = 2000;

async function readList(path: string, column: string | undefined): Promise<string[]> {
  const text = await readText(path, MAX_LIST_MIB);
  try {
    const urls = readUrlList(text, { column: column && /^\d+$/.test(column) ? Number(column) : column });
    if (urls.length > 0) return urls;
  } catch (error) {
    throw error instanceof RobotsError
      ? new Failure(`${nameOf(path)}: ${error.message.replace(/hoose a column/, "hoose a --column")}`)
      : error;
  }
  throw new Failure(`${nameOf(path)} holds no URLs.`);
}

function* withProgress(urls: readonly string[]): Generator<string> {
  for (const [index, url] of urls.entries()) {
    if (index % BATCH === 0) progress(index, urls.length, "URLs");
    yield url;
  }
  progress(urls.length, urls.length, "URLs");
}

/** Counts the rows that are errors or against the expectation, and keeps the first of each. */
class Outcome {
  readonly #expected: Row["status"] | undefined;
  readonly #errors: { count: number; first?: string } = { count: 0 };
  readonly #unexpected: { count: number; first?: string } = { count: 0 };

  constructor(expected: Row["status"] | undefined) {
    this.#expected = expected;
  }

  add({ crawlers }: Report): void {
    for (const { token, rows } of crawlers) {
      for (const row of rows) {
        if (row.status === "error") {
          this.#errors.count++;
          this.#errors.first ??= row.message;
        } else if (this.#expected && row.status !== this.#expected) {
          this.#unexpected.count++;
          this.#unexpected.first ??= `${row.url} is ${row.status} for ${token}. ${describeVerdict(row)}`;
        }
      }
    }
  }

  conclude(): ExitCode {
    const [errors, unexpected] = [this.#errors, this.#unexpected];
    if (unexpected.first)
      notify(
        `Expected ${this.#expected ?? ""}, but ${counted(unexpected.count, "check")} failed. First: ${unexpected.first}`,
      );
    if (errors.first)
      notify(
        errors.count > 1 ? `${errors.count} rows could not be checked. First: ${errors.first}` : errors.first,
      );
    return errors.first ? 2 : unexpected.first ? 1 : 0;
  }
}

async function writeCsv(
  robots: Robots,
  agents: readonly string[],
  urls: readonly string[],
  outcome: Outcome,
): Promise<void> {
  await write(toCsv(checkUrls(robots, agents, [])));
  for (const [index, agent] of agents.entries()) {
    for (let start = 0; start < urls.length; start += BATCH) {
      const batch = urls.slice(start, start + BATCH);
      const report = checkUrls(robots, agent, batch);
      outcome.add(report);
      // A quoted cell may hold a lone carriage return, which would overwrite a terminal's line.
      const csv = toCsv(report, { header: false });
      await write(process.stdout.isTTY ? csv.replace(/\r(?!\n)/g, "\\u000d") : csv);
      progress(index * urls.length + start + batch.length, agents.length * urls.length, "URLs");
    }
  }
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = readArguments(args, {
    ...READING_OPTIONS,
    agent: { type: "string", multiple: true },
    urls: { type: "string", multiple: true },
    column: { type: "string" },
    expect: { type: "string" },
  });
  const format = choice("format", values.format, ["text", "json", "csv", "svg"]);
  const expected =
    values.expect === undefined ? undefined : choice("expect", values.expect, ["allowed", "blocked"]);
  const [location, ...given] = positionals;
  if (location === undefined)
    throw new Failure("Name a robots.txt and URLs, as in: robotstxt-kit check robots.txt /page");
  if (expected && given.length === 0 && !values.urls) throw new Failure("--expect needs at least one URL.");
  const agents = values.agent ?? ["Googlebot"];

  const robots = await readRobots(location, values.dialect);
  let urls = given;
  for (const path of values.urls ?? []) urls = urls.concat(await readList(path, values.column));
  mentionErrors(location, robots, checkUrls(robots, agents, []).warnings);

  const outcome = new Outcome(expected);
  if (format === "csv") {
    await writeCsv(robots, agents, urls, outcome);
  } else {
    const report = checkUrls(robots, agents, withProgress(urls));
    outcome.add(report);
    await (format === "svg"
      ? write(toSvg(report))
      : writeLines(format === "json" ? jsonLines(report) : textLines(report, expected)));
  }
  return outcome.conclude();
}

export const check: Command = {
  summary: "Tell which group applies, and which line decides each URL",
  help: `Usage: robotstxt-kit check <file> [url...] [options]

Options:
  --agent <name>       A token or a full User-Agent string. Repeatable. Default: Googlebot
  --urls <file>        More URLs: one a line, or a spreadsheet export. Repeatable
  --column <name|n>    The column of URLs in that export, if it is ambiguous
  --expect <verdict>   allowed or blocked. Exits with 1 if any URL is not
  --format <name>      text (default), json, csv or svg
${DIALECT_HELP}

Examples:
  robotstxt-kit check robots.txt /cart https://example.com/blog --agent GPTBot
  robotstxt-kit check dist/robots.txt --urls must-rank.txt --expect allowed
  robotstxt-kit check https://example.com/robots.txt --urls crawl.csv --format csv > audit.csv`,
  run,
};
