import { normalPattern } from "../match/normal-form.js";
import type { DialectTraits } from "../syntax/dialect.js";
import type { Extension } from "../syntax/robots.js";
import { readSignal, type Signal } from "../syntax/signals.js";
import { startsLikePath } from "../syntax/values.js";
import { readDictionary } from "./dictionary.js";

export type StatementType = Exclude<Extension["type"], "crawl-delay">;

/** Parts a Content-Signal or Content-Usage value into the path that may lead it, or `""`, and its pairs. */
export function splitStatement(value: string): { path: string; pairs: string } {
  const path = startsLikePath(value) ? value.replace(/[ \t].*/s, "") : "";
  return { path, pairs: value.slice(path.length) };
}

/** Only `y` and `n` state anything, and between lines `n` wins. */
function readUsage(lines: readonly string[]): Signal | undefined {
  const usage = new Map<string, string>();
  for (const pairs of lines) {
    for (const [key, value] of readDictionary(pairs) ?? []) {
      if (value === "n" || (value === "y" && !usage.has(key))) usage.set(key, value);
    }
  }
  return usage.size > 0 ? Object.fromEntries(usage) : undefined;
}

/** What some lines of one directive state between them, from their pairs. */
export function readStatements(type: StatementType, lines: readonly string[]): Signal | undefined {
  return type === "content-usage" ? readUsage(lines) : readSignal(lines.join(","));
}

/** The pairs of each line of one directive, by the normal pattern that leads the line. `""` is all paths. */
export function statementsOf(
  extensions: readonly Extension[],
  type: StatementType,
  traits: DialectTraits,
): Map<string, string[]> {
  const statements = new Map<string, string[]>();
  for (const extension of extensions) {
    if (extension.type !== type) continue;
    const { path, pairs } = splitStatement(extension.value);
    const pattern = normalPattern(path, traits);
    if (!statements.get(pattern)?.push(pairs)) statements.set(pattern, [pairs]);
  }
  return statements;
}
