import { refuse } from "../../errors.js";
import { type Signal, signalValues } from "../../syntax/signals.js";
import { readDictionary } from "../../usage/dictionary.js";
import { splitStatement } from "../../usage/statements.js";
import { readPath } from "./path.js";
import { checkObject, readChoice, readList, readText } from "./values.js";

export const SIGNAL_KEYS = ["search", "ai-input", "ai-train", "use"];
export const USAGE_KEYS = ["train-ai", "search"];

/** What a Content-Usage line states for a path. `""` is every path. */
export type UsageLine = readonly [path: string, preferences: Signal];

function readPreferences(
  value: unknown,
  option: string,
  keys: readonly string[],
  choicesFor: (key: string) => readonly string[],
): Signal {
  checkObject(value, keys, option);
  const stated = Object.entries(value as object).filter(([, choice]) => choice !== undefined);
  return Object.fromEntries(
    stated.map(([key, choice]) => [key, readChoice(choice, `${option}.${key}`, choicesFor(key))]),
  );
}

export function readContentSignal(value: unknown, option: string): Signal {
  return value === undefined ? {} : readPreferences(value, option, SIGNAL_KEYS, signalValues);
}

function readUsageLine(value: unknown, option: string): UsageLine[] {
  const read = (pairs: unknown): Signal => readPreferences(pairs, option, USAGE_KEYS, () => ["y", "n"]);
  if (typeof value !== "string") return [["", read(value)]];
  const { path, pairs } = splitStatement(readText(value, option));
  const dictionary = readDictionary(pairs);
  if (!dictionary?.size) refuse("invalid-option", option, value, "pairs such as train-ai=n, after any path");
  const preferences = read(Object.fromEntries(dictionary));
  return (path ? readPath(path, option) : [""]).map((pattern) => [pattern, preferences]);
}

/** One line for each path. A later line overrides the keys of an earlier one. */
export function mergeUsage(lines: readonly UsageLine[]): UsageLine[] {
  const byPath = new Map<string, Signal>();
  for (const [path, preferences] of lines) byPath.set(path, { ...byPath.get(path), ...preferences });
  return [...byPath];
}

export function readContentUsage(list: unknown, option: string): UsageLine[] {
  return mergeUsage(readList(list, option, readUsageLine).flat());
}

/** The pairs as a line holds them, in the order of `keys`. */
export function writePairs(preferences: Signal, keys: readonly string[]): string {
  return keys.flatMap((key) => (key in preferences ? `${key}=${preferences[key] ?? ""}` : [])).join(", ");
}
