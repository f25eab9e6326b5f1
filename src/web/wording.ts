/* Wording that the page and its worker share. */
import { crawlers, escapeControls } from "../index.js";

/** Long values are cut for display. The downloads hold them whole. */
export function shortened(text: string, length: number = 300): string {
  return escapeControls(text.length > length ? `${text.slice(0, length)}…` : text);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few of some names, and a count of the rest. */
export function listed(names: readonly string[], most: number = 8): string {
  const shown = names.slice(0, most).map((name) => shortened(name, 60));
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

const MAIN_NAMES = ["*", ...crawlers.filter(({ main }) => main).map(({ token }) => token.toLowerCase())];

function rankOf(name: string): number {
  const index = MAIN_NAMES.indexOf(name.toLowerCase());
  return index < 0 ? MAIN_NAMES.length : index;
}

/** The main crawlers come first, so that Googlebot is never one of "38 more". */
export function listCrawlers(names: readonly string[], most?: number): string {
  const ranked = names.map((name) => ({ name, rank: rankOf(name) })).sort((a, b) => a.rank - b.rank);
  return listed(
    ranked.map(({ name }) => (name === "*" ? "* (all without a group)" : name)),
    most,
  );
}

export function describeDisobedient(tokens: readonly string[]): string {
  return tokens.length > 0 ? `May not obey robots.txt: ${listCrawlers(tokens, 4)}` : "";
}
