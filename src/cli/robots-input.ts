/* The one way in which a command gets a robots.txt. */
import { version } from "../../package.json";
import { type FetchedRobots, fetchRobots } from "../fetch/index.js";
import {
  countSeverities,
  type Dialect,
  type FetchSummary,
  getWarnings,
  parse,
  type Robots,
  RobotsError,
  type Warning,
} from "../index.js";
import { choice, counted, Failure } from "./command.js";
import { nameOf, readBytes } from "./files.js";
import { notify } from "./terminal.js";

/** As in `parse`. */
export const MAX_ROBOTS_MIB = 8;

/** How to read and fetch, from the options that all commands share. */
export interface Reading {
  readonly dialect: Dialect;
  readonly userAgent: string;
  readonly headers: Record<string, string>;
}

export interface RobotsInput {
  readonly robots: Robots;
  /** What to call it in output. It never holds credentials. */
  readonly label: string;
  /** Only for a URL. The status `unavailable` means that the site has no file, and `robots` is then empty. */
  readonly fetched: FetchSummary | undefined;
}

/** A site gave no answer that tells what crawlers get. */
export class FetchFailure extends Failure {
  readonly fetched: FetchSummary;

  constructor(message: string, fetched: FetchSummary) {
    super(message);
    this.fetched = fetched;
  }
}

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** A text without the user names and passwords of its URLs. */
export function withoutCredentials(text: string): string {
  return text.includes("@") ? text.replace(/:\/\/[^/?#\s\\]*@/g, "://") : text;
}

/** Also drops a `name:password@` that has no scheme before it. For text that is only shown, since a path may look so. */
export function withoutPasswords(text: string): string {
  return text.includes("@") ? text.replace(/(?<![^\s/])[^\s/\\:@]*:[^\s/\\]*@/g, "") : text;
}

/** What is taken for a file may be a mistyped URL, with its credentials. */
export async function readLocal(path: string, maxMib: number): Promise<Buffer> {
  try {
    return await readBytes(path, maxMib);
  } catch (error) {
    throw error instanceof Failure ? new Failure(withoutPasswords(error.message)) : error;
  }
}

/** A location for messages, without the credentials that a URL may hold. */
export function labelOf(location: string): string {
  if (!isUrl(location)) return nameOf(location);
  // A password with a raw / or # breaks the URL, and must stay hidden all the same.
  return location.replace(URL.canParse(location) ? /\/\/[^/?#]*@/ : /\/\/.*@/s, "//");
}

function readDialect(name: string): Dialect {
  return choice("dialect", name, ["auto", "rfc9309", "google"]);
}

function readHeaders(lines: readonly string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:([\t -~\xa0-\xff]*)$/.exec(line.trimEnd()) ?? [];
    // The line may hold a secret, so it is not shown.
    if (name === undefined || value === undefined)
      throw new Failure(`Invalid --header number ${index + 1}: use "Name: value", on one line.`);
    const key = name.toLowerCase();
    const earlier = headers.get(key);
    headers.set(key, (earlier ? earlier + (key === "cookie" ? "; " : ", ") : "") + value.trim());
  }
  return Object.fromEntries(headers);
}

/** Checks the values of `READING_OPTIONS`, once for all files. */
export function readingFrom(values: {
  readonly dialect: string;
  readonly "user-agent"?: string | undefined;
  readonly header?: readonly string[] | undefined;
}): Reading {
  const { "user-agent": asHeader, ...headers } = readHeaders(values.header ?? []);
  const userAgent = values["user-agent"] ?? asHeader ?? `robotstxt-kit/${version}`;
  if (!/^ *[!-~][ -~]*$/.test(userAgent))
    throw new Failure(`Invalid --user-agent ${JSON.stringify(userAgent)}: use printable ASCII text.`);
  return { dialect: readDialect(values.dialect), userAgent, headers };
}

/** A page's address stands for its site. A text file is meant as it is, such as a staged copy. */
export function namesFile(url: URL): boolean {
  return /\.txt$/i.test(url.pathname);
}

/** Why an answer tells nothing of what a crawler gets. Only a file does, or the word that there is none. */
function problemWith(
  url: URL,
  { status, httpStatus = 0, problem = "", truncated }: FetchedRobots,
): string | undefined {
  if (status === "unreachable") return `is unreachable: ${problem}`;
  if (truncated) return `is over the limit of ${MAX_ROBOTS_MIB} MiB`;
  if (status === "found") return undefined;
  if (httpStatus === 404 || httpStatus === 410)
    return namesFile(url) && url.pathname !== "/robots.txt" ? `does not exist (${problem})` : undefined;
  if (httpStatus < 400) return `cannot be read: ${problem}`;
  return `refused the request (${problem}), which tells nothing of what crawlers get. Try --user-agent, --header or credentials in the URL`;
}

async function download(location: string, { dialect, userAgent, headers }: Reading): Promise<RobotsInput> {
  const label = labelOf(location);
  if (!URL.canParse(location)) throw new Failure(`${label} is not a valid URL.`);
  const url = new URL(location);
  const options = { userAgent, agent: "*", dialect, exactUrl: namesFile(url), headers };
  const answer = await fetchRobots(url, options).catch((error: unknown) => {
    throw error instanceof RobotsError ? new Failure(`Cannot fetch ${label}: ${error.message}`) : error;
  });
  const fetched = { status: answer.status, httpStatus: answer.httpStatus, url: answer.url };
  const problem = problemWith(url, answer);
  if (problem) throw new FetchFailure(`${label} ${problem}.`, fetched);
  return { robots: answer.robots, label, fetched };
}

/** Reads a robots.txt from a file, from standard input or from a URL. It prints nothing, and throws a `Failure`. */
export async function loadRobots(location: string, reading: Reading): Promise<RobotsInput> {
  if (isUrl(location)) return download(location, reading);
  const robots = parse(await readLocal(location, MAX_ROBOTS_MIB), { dialect: reading.dialect });
  return { robots, label: labelOf(location), fetched: undefined };
}

/** Says that a site has no file, so that this never passes as a quiet "allowed". */
export function mentionMissing({ label, fetched }: RobotsInput): void {
  if (fetched?.status === "unavailable")
    notify(
      `${label}: the robots.txt is missing (HTTP ${fetched.httpStatus ?? ""}), so everything is allowed.`,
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
      `${labelOf(location)} has ${counted(countSeverities(warnings).error, "error")} (see lint). Line ${first.line}: ${first.message}`,
    );
}
