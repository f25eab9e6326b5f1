/** How a file is read: by RFC 9309, or as Google's open-source parser reads it. */
export type Dialect = "rfc9309" | "google";

export interface DialectTraits {
  /** Obeys longer names, some typos and two words without a colon. */
  readonly lenient?: true;
  /** What a User-agent value names: its leading token, and perhaps its whole value up to a slash. */
  readonly agentNames: readonly RegExp[];
  /** An escape equals the character that it stands for. */
  readonly decodes?: true;
  /** The path that is allowed whatever the rules say. */
  readonly exempt?: string;
  /** Matches the end of an Allow pattern that also allows its folder, as `/d/index.html` allows `/d/`. */
  readonly indexPage?: RegExp;
  readonly fileBytes: number;
  readonly lineBytes: number;
}

/** A file is served to crawlers of every dialect, so whatever writes or edits one checks it in all. */
export const ALL_DIALECTS: readonly Dialect[] = ["rfc9309", "google"];

export const ROBOTS_PATH = "/robots.txt";

/** Every departure from RFC 9309 is a cell in this table. */
export const DIALECTS: Readonly<Record<Dialect, DialectTraits>> = {
  rfc9309: {
    agentNames: [/^[\w.-]+/, /^[^*/][^/]*(?<![ \t])/],
    decodes: true,
    exempt: ROBOTS_PATH,
    fileBytes: Infinity,
    lineBytes: Infinity,
  },
  google: {
    lenient: true,
    agentNames: [/^[a-z_-]+/i],
    indexPage: /\/index\.htm[^/]*$/,
    fileBytes: 512_000,
    lineBytes: 16_663,
  },
};
