/* Wording that the page and its worker share. */
import { type DiffSection, escapeControls } from "../index.js";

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

export function describeAgents({ agents }: Pick<DiffSection, "agents">, most?: number): string {
  return listed(
    agents.map((agent) => (agent === "*" ? "All without a group (*)" : agent)),
    most,
  );
}

export function describeDisobedient(tokens: readonly string[]): string {
  return tokens.length > 0 ? `May not obey robots.txt: ${listed(tokens)}` : "";
}
