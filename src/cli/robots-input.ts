import { version } from "../../package.json";
import { fetchRobots } from "../fetch/index.js";
import { type Dialect, getWarnings, parse, type Robots, type Warning } from "../index.js";
import { choice, counted, Failure } from "./command.js";
import { nameOf, readBytes } from "./files.js";
import { notify } from "./terminal.js";

/** As in `parse`. */
export const MAX_ROBOTS_MIB = 8;

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** A location for messages, without the credentials that a URL may hold. */
export function labelOf(location: string): string {
  return isUrl(location) ? location.replace(/\/\/[^/?#]*@/, "//") : nameOf(location);
}

async function download(url: string, dialect: Dialect): Promise<Robots> {
  // A page's address stands for its site. A text file is meant as it is, such as a staged copy.
  const exactUrl = URL.canParse(url) && /\.txt$/i.test(new URL(url).pathname);
  const {
    status,
    problem = "",
    robots,
    truncated,
  } = await fetchRobots(url, { userAgent: `robotstxt-kit/${version}`, dialect, exactUrl });
  if (status === "unreachable") throw new Failure(`${labelOf(url)} is unreachable: ${problem}.`);
  if (truncated)
    throw new Failure(`Cannot read ${labelOf(url)}: it is over the limit of ${MAX_ROBOTS_MIB} MiB.`);
  if (status === "unavailable")
    notify(`${labelOf(url)}: the robots.txt is missing (${problem}), so everything is allowed.`);
  return robots;
}

export function readDialect(name: string): Dialect {
  return choice("dialect", name, ["auto", "rfc9309", "google"]);
}

/** Reads a robots.txt from a file, from standard input or from a URL. */
export async function readRobots(location: string, dialectName: string): Promise<Robots> {
  const dialect = readDialect(dialectName);
  return isUrl(location)
    ? download(location, dialect)
    : parse(await readBytes(location, MAX_ROBOTS_MIB), { dialect });
}

/** How many findings have a severity, with those that a last finding stands for. */
export function countOf(warnings: readonly Warning[], severity: Warning["severity"]): number {
  return warnings.reduce(
    (count, warning) => count + (warning.severity === severity ? (warning.omitted ?? 1) : 0),
    0,
  );
}

/** Says that a file has errors, so that an HTML page never passes as a quiet "allowed". */
export function mentionErrors(
  location: string,
  robots: Robots,
  warnings: readonly Warning[] = getWarnings(robots),
): void {
  const first = warnings.find(({ severity }) => severity === "error");
  if (first)
    notify(
      `${labelOf(location)} has ${counted(countOf(warnings, "error"), "error")} (see lint). Line ${first.line}: ${first.message}`,
    );
}
