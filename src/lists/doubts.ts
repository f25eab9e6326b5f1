/*
 * An entry that cannot be one URL must never get a verdict. Nearly any text that starts like a URL is a valid one,
 * so the list reader puts a label in front of such an entry: then nothing takes it for a URL, and a report can say why.
 */
import { RobotsError } from "../errors.js";

const CURES = {
  "several URLs": "This holds several URLs: give each a line of its own.",
  "more than a URL":
    "This holds more than a URL. Keep the URL alone, or put it in quotes if all of it is the URL. A title can start with #.",
  "too many cells":
    "This row has too many cells, so it is unclear where its URL starts and ends: put quotes around a cell that holds the separator.",
  "no URL": "This has no URL where the others have theirs: add it, or delete the row.",
  "open quote": "A stray quote joins several rows into this one: remove it.",
  "unknown entity":
    "This holds an XML entity that is not one of the five built in: write the character itself.",
};

export type Doubt = keyof typeof CURES;

const LABELLED = /^\[([\w ]+)\] /;

/** A second URL after white space, or after a separator that is not in a query, where a URL may be a value. */
const SECOND_URL = /\shttps?:\/\/|^[^?]*[,;|]https?:\/\//i;

export function doubtful(doubt: Doubt, text: string): string {
  return `[${doubt}] ${text}`;
}

export function hasSecondUrl(entry: string): boolean {
  // The search for a scheme is far cheaper than the pattern.
  return entry.includes("://", 8) && /^(?:\/|https?:)/i.test(entry) && SECOND_URL.test(entry);
}

function problemOf(entry: string): string | undefined {
  const label = entry.startsWith("[") ? LABELLED.exec(entry)?.[1] : undefined;
  if (label && Object.hasOwn(CURES, label)) return CURES[label as Doubt];
  if (entry.includes("\ufffd")) return "This has bytes that are not UTF-8: save the list as UTF-8.";
  return hasSecondUrl(entry) ? CURES["several URLs"] : undefined;
}

/** Refuses an entry that would be checked as another URL than was meant. */
export function checkEntry(entry: string): void {
  const problem = problemOf(entry);
  if (problem) throw new RobotsError("invalid-url", problem);
}
