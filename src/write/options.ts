import type { CrawlerPurpose } from "../crawlers/table.js";

/** A list, or its one item. */
export type OneOrMore<Item> = Item | readonly Item[];

/** Crawler purposes, such as `"ai-training"`, or the tokens of crawlers. */
export type CrawlerNames = OneOrMore<CrawlerPurpose | (string & {})>;

/** A Content-Signal to write. A key that is left out states nothing. */
export interface SignalOptions {
  /** Whether the content may be used to build a search index. */
  readonly search?: "yes" | "no" | undefined;
  /** Whether it may be fed to an AI model to answer a question. */
  readonly "ai-input"?: "yes" | "no" | undefined;
  /** Whether it may be used to train a model. */
  readonly "ai-train"?: "yes" | "no" | undefined;
  /** How much of it may be kept and reused. */
  readonly use?: "immediate" | "reference" | "full" | undefined;
}

/** A Content-Usage to write. A key that is left out states nothing. */
export interface ContentUsageOptions {
  /** Whether the content may be used to train a model. */
  readonly "train-ai"?: "y" | "n" | undefined;
  /** Whether it may be used for search. */
  readonly search?: "y" | "n" | undefined;
}

/** The rules and signal that {@link generate} and {@link edit} both take. */
export interface RuleOptions {
  /** Paths to close. A missing leading slash is added, `*` and a final `$` keep their meaning, and `""` is no rule. */
  readonly disallow?: OneOrMore<string> | undefined;
  /** Paths to open. */
  readonly allow?: OneOrMore<string> | undefined;
  /** Usage preferences, as Content-Signal. */
  readonly contentSignal?: SignalOptions | undefined;
}

/** The other lines that {@link generate} writes, for the file or for one group. */
export interface RecordOptions {
  /** Comment lines, written above the file or the group. */
  readonly comment?: OneOrMore<string> | undefined;
  /** Usage preferences, as Content-Usage: by key, or as the line's value, such as `"/blog/ train-ai=y"`. */
  readonly contentUsage?: OneOrMore<ContentUsageOptions | string> | undefined;
  /** Other `Name: value` records, such as `License`. A line that {@link parse} acts on is refused. */
  readonly extraLines?: OneOrMore<string> | undefined;
}

/**
 * A group for named crawlers. Its own Disallow drops each inherited Allow that it covers, and its own Allow drops
 * an inherited Disallow of the same pattern.
 */
export interface GroupOptions extends RuleOptions, RecordOptions {
  /** Product tokens. `"*"` makes this the group of all crawlers that are not named. */
  readonly agents: OneOrMore<string>;
  /** Seconds between requests. */
  readonly crawlDelay?: number | undefined;
  /** Whether the group repeats the shared rules and preferences. The default is true. */
  readonly inherit?: boolean | undefined;
}

/** Options for {@link generate}. The rules and preferences at this level are shared by all groups. */
export interface GenerateOptions extends RuleOptions, RecordOptions {
  /** What holds for a path that no rule names. The default is `"allow"`. */
  readonly defaultPolicy?: "allow" | "disallow" | undefined;
  /** Crawler purposes or known tokens to close the whole site to, but for the `allow` paths of their own group. */
  readonly block?: CrawlerNames | undefined;
  /** Groups for named crawlers. */
  readonly groups?: OneOrMore<GroupOptions> | undefined;
  /** Absolute sitemap URLs. */
  readonly sitemaps?: OneOrMore<string> | undefined;
}

/** Options for {@link edit}. The paths and the signal are for every crawler that is not closed out of the whole site. */
export interface EditOptions extends RuleOptions {
  /** Crawler purposes or known tokens to close the whole site to. */
  readonly block?: CrawlerNames | undefined;
  /** Crawler purposes or any tokens to take out of the file. A token here or in `block` overrides a purpose in the other. */
  readonly unblock?: CrawlerNames | undefined;
  /** Absolute sitemap URLs to add. */
  readonly sitemaps?: OneOrMore<string> | undefined;
}
