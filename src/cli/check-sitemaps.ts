/* Follows a robots.txt or an index to its sitemaps, and visits each once. */
import { resolve } from "node:path";
import { readSitemapStream, RobotsError, type SitemapContents } from "../index.js";
import { type Access, openSitemap, textOf } from "./check-download.js";
import { LocalSitemaps } from "./check-local-sitemaps.js";
import type { UrlStore } from "./check-store.js";
import { Failure } from "./command.js";
import { STANDARD_INPUT } from "./files.js";
import { isUrl, labelOf } from "./robots-input.js";
import { progress } from "./terminal.js";

export const MAX_SITEMAPS = 5000;

/** Enough to hide the wait for each answer, and few enough to be polite. */
const AT_ONCE = 4;

/** What came of one sitemap. */
export interface SitemapVisit {
  readonly location: string;
  /** How many pages it gave. An index gives none. */
  readonly urls: number;
  /** Why it could not be read. */
  readonly problem?: string;
}

interface Listed {
  /** A URL, or a local file that stands for it. */
  readonly location: string;
  /** The URL of the file that names it, if that was fetched. */
  readonly listedBy: string | undefined;
}

interface Loaded extends SitemapContents {
  readonly foundAt: string;
}

function keyOf(location: string): string {
  return isUrl(location) && URL.canParse(location)
    ? labelOf(new URL(location).href).replace(/#.*/, "")
    : resolve(location);
}

/** The credentials that opened an index open the sitemaps on its origin too. */
function withCredentialsOf(listedBy: string | undefined, listed: string): string {
  const url = new URL(listed);
  const { origin, username, password } = new URL(listedBy ?? listed);
  return origin === url.origin && (username || password)
    ? Object.assign(url, { username, password }).href
    : listed;
}

export class SitemapWalk {
  readonly visits: SitemapVisit[] = [];
  readonly #store: UrlStore;
  readonly #access: Access;
  readonly #local: LocalSitemaps = new LocalSitemaps();
  readonly #seen: Set<string> = new Set();
  readonly #waiting: Listed[] = [];

  constructor(store: UrlStore, access: Access) {
    this.#store = store;
    this.#access = access;
  }

  /** Whether a file or URL is met for the first time. */
  isNew(location: string): boolean {
    const key = keyOf(location);
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    return true;
  }

  /** Reads the sitemaps that a file or URL names, and those that they name. */
  async follow(urls: readonly string[], listing: string): Promise<void> {
    this.#list(urls, listing);
    const started: [Listed, Promise<Loaded>][] = [];
    for (;;) {
      for (const listed of this.#waiting.splice(0, AT_ONCE - started.length)) {
        const loading = this.#load(listed);
        // A failure is heard of when its turn comes.
        loading.catch(() => undefined);
        started.push([listed, loading]);
      }
      const next = started.shift();
      if (!next) return;
      await this.#visit(next[0].location, next[1]);
      progress(this.visits.length, this.visits.length + started.length + this.#waiting.length, "sitemaps");
    }
  }

  #list(urls: readonly string[], listing: string): void {
    const listedBy = isUrl(listing) ? listing : undefined;
    for (const url of urls) {
      // This is what keeps a file's text from being taken for a local path.
      if (!isUrl(url) || !URL.canParse(url)) {
        const problem = `${labelOf(listing)} lists it, but it is no http or https URL.`;
        this.visits.push({ location: labelOf(url), urls: 0, problem });
        continue;
      }
      const isInBuild = !listedBy && listing !== STANDARD_INPUT;
      const location =
        (isInBuild && this.#local.find(new URL(url), listing)) || withCredentialsOf(listedBy, url);
      if (this.isNew(location)) this.#waiting.push({ location, listedBy });
    }
    if (this.#seen.size > MAX_SITEMAPS)
      throw new Failure(
        `There are more than ${MAX_SITEMAPS} sitemaps, the limit of one run. Give a part of them with --urls.`,
      );
  }

  async #load({ location, listedBy }: Listed): Promise<Loaded> {
    const source = openSitemap(location, listedBy, this.#access);
    const contents = await readSitemapStream(textOf(source));
    return { ...contents, foundAt: source.foundAt };
  }

  async #visit(location: string, loading: Promise<Loaded>): Promise<void> {
    let loaded;
    try {
      loaded = await loading;
    } catch (error) {
      if (!(error instanceof Failure || error instanceof RobotsError)) throw error;
      this.visits.push({ location: labelOf(location), urls: 0, problem: error.message });
      return;
    }
    const { kind, urls, foundAt } = loaded;
    this.visits.push({ location: labelOf(location), urls: kind === "pages" ? urls.length : 0 });
    if (kind === "pages") this.#store.addPacked(urls);
    else this.#list(urls, foundAt);
  }
}
