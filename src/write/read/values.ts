/* Checks each value, so that none can end its line or change its meaning. `option` is its path, for errors. */
import { checkKeys, refuse } from "../../errors.js";
import { readDelay } from "../../syntax/values.js";
import { unicodePattern } from "../../warnings/unicode-pattern.js";

/** A value that was read, and the option that it comes from. */
export interface Given<Value> {
  readonly value: Value;
  readonly option: string;
}

export function checkObject(value: unknown, keys: readonly string[], option: string): void {
  if (Array.isArray(value)) refuse("invalid-option", option, value, "an object, not a list");
  checkKeys(value, keys, option);
}

/** Reads an optional list, or the one item that stands for a list. */
export function readList<Item>(
  list: unknown,
  option: string,
  read: (item: unknown, option: string) => Item,
): Item[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) return [read(list, option)];
  return Array.from(list, (item, index) => read(item, `${option}[${index}]`));
}

/** One line of text, which may be empty. Invisible characters at its ends stay, for the caller to judge. */
export function readLine(value: unknown, option: string): string {
  if (typeof value !== "string") refuse("invalid-option", option, value, "text");
  if (unicodePattern(String.raw`[\p{Cc}\p{Cs}\u2028\u2029]`).test(value))
    refuse("invalid-option", option, value, "text without line breaks or control characters");
  return value.replace(/^ +|(?<! ) +$/g, "");
}

export function readText(value: unknown, option: string): string {
  return readLine(value, option) || refuse("invalid-option", option, value, "text that is not empty");
}

export function readSeconds(value: unknown, option: string): number | undefined {
  if (value === undefined || (typeof value === "number" && readDelay(String(value)) !== undefined))
    return value;
  return refuse("invalid-option", option, value, "a number of seconds, 0 or more");
}

export function readChoice<const Choice extends string>(
  value: unknown,
  option: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice === value);
  return chosen ?? refuse("invalid-option", option, value, choices.join(" or "), { choices });
}
