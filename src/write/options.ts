import type { CrawlerPurpose } from "../crawlers/table.js";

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

/** The rules and signal of a group. */
export interface RuleOptions {
  /** Paths to close. A missing leading slash is added, and `*` and a final `$` keep their meaning. */
  readonly disallow?: readonly string[] | undefined;
  /** Paths to open. */
  readonly allow?: readonly string[] | undefined;
  /** Usage preferences. */
  readonly contentSignal?: SignalOptions | undefined;
}

/** A group for named crawlers. Its own rule drops each inherited opposite rule that it covers. */
export interface GroupOptions extends RuleOptions {
  /** Product tokens. `"*"` makes this the group of all crawlers that are not named. */
  readonly agents: readonly string[];
  /** Seconds between requests. */
  readonly crawlDelay?: number | undefined;
  /** Whether the group repeats the shared rules and signal. The default is true. */
  readonly inherit?: boolean | undefined;
}

/** Options for {@link generate}. The rules and signal at this level are shared by all groups. */
export interface GenerateOptions extends RuleOptions {
  /** What holds for a path that no rule names. The default is `"allow"`. */
  readonly defaultPolicy?: "allow" | "disallow" | undefined;
  /** Crawler purposes or known tokens to close the whole site to. */
  readonly block?: readonly (CrawlerPurpose | (string & {}))[] | undefined;
  /** Groups for named crawlers. */
  readonly groups?: readonly GroupOptions[] | undefined;
  /** Absolute sitemap URLs. */
  readonly sitemaps?: readonly string[] | undefined;
}
