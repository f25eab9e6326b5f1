/* Checks and escapes each value, so that none can end its line or change its meaning. `key` names it in errors. */
import { checkKeys, refuse } from "../errors.js";
import { normalPattern } from "../match/normal-form.js";
import { isRequestable, plainPaths } from "../paths/general-paths.js";
import { DIALECTS } from "../syntax/dialect.js";
import { type Signal, signalValues } from "../syntax/signals.js";
import { isAbsoluteUrl, readDelay, startsLikePath } from "../syntax/values.js";

export function checkObject(value: unknown, keys: readonly string[], key: string): void {
  if (Array.isArray(value)) refuse("invalid-option", key, value, "an object, not a list");
  checkKeys(value, keys, key);
}

/** Reads an optional list, and gives each item its own key. */
export function readList<Item>(
  list: unknown,
  key: string,
  read: (item: unknown, key: string) => Item,
): Item[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) refuse("invalid-option", key, list, "a list");
  return Array.from(list, (item, index) => read(item, `${key}[${index}]`));
}

export function readText(value: unknown, key: string): string {
  if (typeof value !== "string" || value.trim() === "")
    refuse("invalid-option", key, value, "text that is not empty");
  if (/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(value))
    refuse("invalid-option", key, value, "text without line breaks or control characters");
  return value.trim();
}

/** A pattern, escaped as a client escapes the URLs that it is meant for. Escapes in it stay as they are. */
export function readPattern(value: unknown, key: string): string {
  const text = readText(value, key);
  if (/^(?:[a-z]+:\/\/|www\.)/i.test(text))
    refuse("invalid-option", key, text, "only the path, without scheme and host");
  if (/^(?:(?:dis)?allow|user-agent|sitemap)\s*:/i.test(text))
    refuse("invalid-option", key, text, "only the path, without a directive");
  if (/, *\//.test(text)) refuse("invalid-option", key, text, "one path in each entry");
  const [path = "", ...query] = (startsLikePath(text) ? text : `/${text}`).split("?");
  const escaped = [
    path.replace(/[^!-~]+|["#<>\\`{}]/g, encodeURIComponent),
    ...query.map((part) => part.replace(/[^!-~]+|["#<>]/g, encodeURIComponent).replaceAll("'", "%27")),
  ].join("?");
  const traits = DIALECTS.rfc9309;
  const [plainest = ""] = plainPaths(normalPattern(escaped, traits));
  if (plainest !== traits.exempt && !isRequestable(plainest, traits)) {
    refuse(
      "invalid-option",
      key,
      text,
      "a path that a client can request: no . or .. segment, and up to 16 KiB",
    );
  }
  return escaped;
}

export function readAgent(value: unknown, key: string): string {
  const name = readText(value, key);
  if (name.length > 200 || !/^(?:\*|\w[\w. -]*)$/.test(name))
    refuse("invalid-option", key, name, "one product token, such as Googlebot");
  return name;
}

export function readSitemap(value: unknown, key: string): string {
  const url = readText(value, key);
  if (!isAbsoluteUrl(url) || !URL.canParse(url)) refuse("invalid-option", key, url, "an absolute URL");
  return new URL(url).href.replaceAll("#", "%23");
}

export function readSeconds(value: unknown, key: string): number | undefined {
  if (value === undefined || (typeof value === "number" && readDelay(String(value)) !== undefined))
    return value;
  return refuse("invalid-option", key, value, "a number of seconds, 0 or more");
}

export const SIGNAL_KEYS = ["search", "ai-input", "ai-train", "use"];

export function readSignalOptions(value: unknown, key: string): Signal {
  if (value === undefined) return {};
  checkObject(value, SIGNAL_KEYS, key);
  const stated = Object.entries(value as Partial<Signal>).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  for (const [name, choice] of stated) {
    if (!signalValues(name).includes(choice))
      refuse("invalid-option", `${key}.${name}`, choice, signalValues(name).join(" or "));
  }
  return Object.fromEntries(stated);
}
