import type { Signal } from "./signals.js";
import { startsLikePath } from "./values.js";

/** Parts a Content-Signal or Content-Usage value into the path that may lead it, or `""`, and its pairs. */
export function splitStatement(value: string): { path: string; pairs: string } {
  const path = startsLikePath(value) ? value.replace(/[ \t].*/s, "") : "";
  return { path, pairs: value.slice(path.length) };
}

/** The members of a Content-Usage dictionary as `[key, value]`, without their `;` parameters. */
export function usageMembers(pairs: string): [string, string][] {
  return pairs.split(",").map((member) => {
    const [key = "", ...value] = member.replace(/;.*/s, "").split("=");
    return [key.trim(), value.join("=").trim()];
  });
}

/** Reads Content-Usage pairs. Keys keep their case, only `y` and `n` state anything, and `n` wins. */
export function readUsage(pairs: string): Signal | undefined {
  const usage = new Map<string, string>();
  for (const [key, value] of usageMembers(pairs)) {
    if (key && (value === "n" || (value === "y" && !usage.has(key)))) usage.set(key, value);
  }
  return usage.size > 0 ? Object.fromEntries(usage) : undefined;
}
