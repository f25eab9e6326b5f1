/** Stated preferences by key, such as `{ search: "yes", "ai-train": "no" }`. A missing key states nothing. */
export type Signal = Readonly<Record<string, string>>;

/** A `key=value` pair. The look-behind lets a search start only where a word does, which keeps it linear. */
export const SIGNAL_PAIR = /(?<![^\s,;])([^\s,;=]+)\s*=\s*([^\s,;]+)/g;

/** The values of a Content-Signal key, the most restrictive last. Empty for a key that nobody has defined. */
export function signalValues(key: string): readonly string[] {
  return key === "use"
    ? ["full", "reference", "immediate"]
    : /^(search|ai-input|ai-train)$/.test(key)
      ? ["yes", "no"]
      : [];
}

/**
 * Reads the pairs of Content-Signal values that have no path. For each key the most restrictive value wins:
 * no rule for several lines is published, so this one is borrowed from Content-Usage.
 */
export function readSignal(pairs: string): Signal | undefined {
  const signal = new Map<string, string>();
  for (const [, key, value] of pairs.toLowerCase().matchAll(SIGNAL_PAIR) as Iterable<
    [string, string, string]
  >) {
    const values = signalValues(key);
    const held = signal.get(key) as string;
    if (values.length > 0 ? values.indexOf(value) > values.indexOf(held) : !held || value === "no")
      signal.set(key, value);
  }
  return signal.size > 0 ? Object.fromEntries(signal) : undefined;
}
