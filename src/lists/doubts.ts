/*
 * An entry that cannot be one URL must never get a verdict. Nearly any text that starts like a URL is a valid one,
 * so the list reader puts a label in front of such an entry: then nothing takes it for a URL, and a report can say why.
 */
import { quote, RobotsError } from "../errors.js";

const CURES = {
  "several URLs": "holds several URLs: give each a line of its own.",
  "more than a URL":
    "holds more than a URL: keep the URL alone, put it in quotes if all of it is one, or start the line with # if it is a remark.",
  "too many cells":
    "has too many cells, so it is unclear where its URL starts and ends: put quotes around a cell that holds the separator.",
  "no URL": "has no URL where the others have theirs: add it, or delete the entry.",
  "open quote": "has a stray quote, which joins several rows into one: remove it.",
  "unknown entity": "holds an XML entity that is not one of the five built in: write the character itself.",
};

export type Doubt = keyof typeof CURES;

const LABELLED = /^\[([\w ]+)\] /;

/** A second URL after white space or a separator, or glued to the path. One that is a value in a query is fine. */
const SECOND_URL = /(?:\s|^(?!.*=https?:).*[,;|]|^[^?]*[a-z\d])["'(<[]?https?:\/\//i;

export function doubtful(doubt: Doubt, text: string): string {
  return `[${doubt}] ${text}`;
}

export function hasSecondUrl(entry: string): boolean {
  // The search for a scheme is far cheaper than the pattern.
  return entry.includes("://", 8) && /^(?:\/|https?:)/i.test(entry) && SECOND_URL.test(entry);
}

/** Refuses an entry that would be checked as another URL than was meant. */
export function checkEntry(entry: string): void {
  const [label = "", doubt = ""] = (entry.startsWith("[") && LABELLED.exec(entry)) || [];
  if (label && Object.hasOwn(CURES, doubt)) refuseEntry(entry.slice(label.length), CURES[doubt as Doubt]);
  if (entry.includes("\ufffd")) refuseEntry(entry, "has bytes that are not UTF-8: save the list as UTF-8.");
  if (hasSecondUrl(entry)) refuseEntry(entry, CURES["several URLs"]);
}

function refuseEntry(text: string, problem: string): never {
  throw new RobotsError("invalid-url", `${quote(text)} ${problem}`);
}
