/* Reads, checks and mends one file for `lint`. */
import { isUtf8 } from "node:buffer";
import {
  describeFetch,
  type FetchSummary,
  fixAll,
  getWarnings,
  type LineChange,
  type Warning,
  type WarningOptions,
} from "../index.js";
import { Failure } from "./command.js";
import { readBytes, STANDARD_INPUT } from "./files.js";
import { replaceRobots } from "./replace-robots.js";
import {
  FetchFailure,
  labelOf,
  loadRobots,
  MAX_ROBOTS_MIB,
  type Reading,
  type RobotsInput,
} from "./robots-input.js";
import { notify } from "./terminal.js";

export interface LintJob {
  readonly reading: Reading;
  readonly options: WarningOptions;
  readonly fix: boolean;
}

export interface LintedFile {
  /** What to call it in output. It never holds credentials. */
  readonly file: string;
  readonly status: "checked" | "empty" | "not-checked";
  /** Only for a URL. */
  readonly fetched?: FetchSummary | undefined;
  /** Why it could not be checked, or not be mended. */
  readonly problem?: string | undefined;
  /** The text that the findings are about. */
  readonly source: string;
  readonly warnings: readonly Warning[];
  /** The lines that `--fix` changed. */
  readonly changes: readonly LineChange[];
}

const NOTHING_FOUND = { source: "", warnings: [], changes: [] };

/** What a reader must know of a file besides its findings, if anything. */
export function describeStatus({ status, fetched, problem }: LintedFile): string | undefined {
  if (problem) return problem;
  const answer = fetched && `${describeFetch(fetched)}.`;
  if (status !== "empty") return answer;
  return `${answer ? `${answer} ` : ""}The file is empty, so everything is allowed.`;
}

/** Says what went wrong, and lets the run go on: the other files are still worth their findings. */
function reported(error: unknown): string {
  if (!(error instanceof Failure)) throw error;
  notify(error.message);
  return error.message;
}

/** Fails where there is nothing to check, since that must never pass as a clean file. */
async function load(location: string, reading: Reading): Promise<RobotsInput> {
  const input = await loadRobots(location, reading);
  const { robots, label, fetched } = input;
  if (fetched?.status === "unavailable")
    throw new FetchFailure(`${label} cannot be checked. ${describeFetch(fetched)}.`, fetched);
  // This is what a pipe gives when the command before it has failed.
  if (location === STANDARD_INPUT && robots.source.trim() === "")
    throw new Failure("Standard input is empty, so there is nothing to check.");
  return input;
}

async function survivesWriting(path: string, source: string): Promise<boolean> {
  if (source.includes("\0")) return false;
  return !source.includes("\ufffd") || isUtf8(await readBytes(path, MAX_ROBOTS_MIB));
}

/** Mends a file in place, and gives what it then holds. */
async function mend(
  path: string,
  source: string,
  { reading, options }: LintJob,
): Promise<Partial<LintedFile>> {
  try {
    if (!(await survivesWriting(path, source))) {
      notify(
        `${path} is not UTF-8 text, so --fix leaves it alone: writing it back would damage it. Save it as UTF-8 first.`,
      );
      return {};
    }
    const { text, changes, warnings } = fixAll(source, { ...options, dialect: reading.dialect });
    if (changes.length > 0) replaceRobots(path, text);
    return { source: text, changes, warnings };
  } catch (error) {
    return { problem: reported(error) };
  }
}

export async function lintFile(location: string, job: LintJob): Promise<LintedFile> {
  const file = labelOf(location);
  try {
    const { robots, fetched } = await load(location, job.reading);
    const { source } = robots;
    const mended = job.fix ? await mend(location, source, job) : {};
    const warnings = mended.warnings ?? getWarnings(robots, job.options);
    const status = source.trim() === "" && warnings.length === 0 ? "empty" : "checked";
    return { file, status, fetched, source, warnings, changes: [], ...mended };
  } catch (error) {
    const fetched = error instanceof FetchFailure ? error.fetched : undefined;
    return { file, status: "not-checked", fetched, problem: reported(error), ...NOTHING_FOUND };
  }
}
