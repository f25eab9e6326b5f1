/** One way to read a file: by RFC 9309, or as Google's open-source parser does. */
export type Reading = "rfc9309" | "google";

/** A reading that is pinned for every crawler, or `"auto"`, which gives each crawler the one that it uses. */
export type Dialect = Reading | "auto";

export interface DialectTraits {
  /** Obeys longer names, some typos and two words without a colon. */
  readonly lenient: boolean;
  /** What a User-agent value names: its leading token, and perhaps its whole value up to a slash. */
  readonly agentNames: readonly RegExp[];
  /** An escape equals the character that it stands for. */
  readonly decodes: boolean;
  /** The path that is allowed whatever the rules say. */
  readonly exempt: string | undefined;
  /** Matches the end of an Allow pattern that also allows its folder, as `/d/index.html` allows `/d/`. */
  readonly indexPage: RegExp | undefined;
  readonly fileBytes: number;
  readonly lineBytes: number;
}

/** A file is served to crawlers of both readings, so whatever writes or edits one checks it in both. */
export const READINGS: readonly Reading[] = ["rfc9309", "google"];

export const ROBOTS_PATH = "/robots.txt";

/** Every departure from RFC 9309 is a cell in this table. */
export const DIALECTS: Readonly<Record<Reading, DialectTraits>> = {
  rfc9309: {
    lenient: false,
    agentNames: [/^[\w.-]+/, /^[^*/][^/]*(?<![ \t])/],
    decodes: true,
    exempt: ROBOTS_PATH,
    indexPage: undefined,
    fileBytes: Infinity,
    lineBytes: Infinity,
  },
  google: {
    lenient: true,
    agentNames: [/^[a-z_-]+/i],
    decodes: false,
    exempt: undefined,
    indexPage: /\/index\.htm[^/]*$/,
    fileBytes: 512_000,
    lineBytes: 16_663,
  },
};

/** The traits of a dialect, or of its `groups` for `"auto"`. In hot code, `DIALECTS[key]` is a slow look-up. */
export function traitsOf(dialect: Dialect): DialectTraits {
  return dialect === "google" ? DIALECTS.google : DIALECTS.rfc9309;
}
