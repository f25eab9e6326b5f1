/* The list of sites that `--sites` names. */
import { statSync } from "node:fs";
import { checkUrls, parse, readUrlList, RobotsError, type SkippedLine } from "../index.js";
import { counted, Failure } from "./command.js";
import { nameOf, readText } from "./files.js";
import { isUrl } from "./robots-input.js";
import { notify } from "./terminal.js";

const MAX_LIST_MIB = 16;
const MAX_SKIPS_NAMED = 5;

/** What heads a plain list of sites, where `readUrlList` knows the words for pages. */
const HEADER = /^"?(?:(?:web)?sites?|domains?|hosts?)"?$/i;

export interface ListedSite {
  readonly location: string;
  /** Why the entry cannot be one site. */
  readonly problem?: string | undefined;
}

function isFile(path: string): boolean {
  try {
    return !isUrl(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  } catch {
    return false;
  }
}

/** The list's reader puts a label before a doubtful entry, and `checkUrls` knows what each label means. */
function problemOf(entry: string): string | undefined {
  if (!entry.startsWith("[")) return undefined;
  const row = checkUrls(parse(""), "*", [entry]).crawlers[0]?.rows[0];
  return row?.status === "error" ? row.message : undefined;
}

/** Only numbers and reasons, since a line that was commented out may hold a password. */
function mentionSkipped(path: string, skipped: readonly SkippedLine[]): void {
  if (skipped.length === 0) return;
  const named = skipped.slice(0, MAX_SKIPS_NAMED).map(({ line, reason }) => `${line} (${reason})`);
  const more = skipped.length > named.length ? " and more" : "";
  notify(`${nameOf(path)}: skipped ${counted(skipped.length, "line")}: ${named.join(", ")}${more}.`);
}

/** Each entry is a URL, a bare host or a file. A line that names a file is that file, as an argument would be. */
export async function readSiteList(path: string, column: string | undefined): Promise<ListedSite[]> {
  const files = new Map<string, string>();
  const lines = (await readText(path, MAX_LIST_MIB)).split(/\r\n?|\n/).map((line) => {
    if (HEADER.test(line.trim()) && column === undefined) return "URL";
    if (!isFile(line.trim())) return line;
    // A stand-in that the reader cannot take for a host, a title or a row of cells.
    const standIn = `/\u{10fffd}${files.size}`;
    files.set(standIn, line.trim());
    return standIn;
  });
  const skipped: SkippedLine[] = [];
  let entries: string[];
  try {
    entries = readUrlList(lines.join("\n"), {
      column: column !== undefined && /^\d+$/.test(column) ? Number(column) : column,
      onSkip: (line) => skipped.push(line),
    });
  } catch (error) {
    if (!(error instanceof RobotsError)) throw error;
    const advice = error.option === "column" ? " The option for that is --column." : "";
    throw new Failure(`${nameOf(path)}: ${error.message}${advice}`);
  }
  mentionSkipped(path, skipped);
  if (entries.length === 0) throw new Failure(`${nameOf(path)} lists no site.`);
  return entries.map((entry) => ({ location: files.get(entry) ?? entry, problem: problemOf(entry) }));
}
