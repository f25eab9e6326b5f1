/* Gathers the URLs to check: from arguments, lists and sitemaps. */
import { getWarnings, readUrlList, RobotsError, type SkippedLine } from "../index.js";
import { type Access, openSitemap, textOf } from "./check-download.js";
import { type SitemapVisit, SitemapWalk } from "./check-sitemaps.js";
import { UrlStore } from "./check-store.js";
import { counted, Failure } from "./command.js";
import {
  isUrl,
  labelOf,
  namesFile,
  readLocal,
  type RobotsInput,
  withoutCredentials,
} from "./robots-input.js";
import { notify } from "./terminal.js";

const MAX_LIST_MIB = 500;

/** More skipped lines than this are only counted. */
const MAX_TOLD = 5;

export interface Sources {
  /** The robots.txt, as it was typed. */
  readonly location: string;
  readonly urls: readonly string[];
  readonly lists: readonly string[];
  readonly column: string | undefined;
  readonly useSitemaps: boolean;
}

export interface Gathered {
  readonly store: UrlStore;
  readonly visits: readonly SitemapVisit[];
}

/** A page's address, given for its site, is checked too. The bare site is, if nothing else is asked. */
function pageIn({ location, urls, lists, useSitemaps }: Sources): string[] {
  if (!isUrl(location)) return [];
  const url = new URL(location);
  const hasOthers = urls.length > 0 || lists.length > 0 || useSitemaps;
  return namesFile(url) || (hasOthers && url.pathname === "/" && !url.search) ? [] : [url.href];
}

function tellSkipped(label: string, first: readonly SkippedLine[], count: number): void {
  const told = first.map(({ line, text, reason }) => {
    const shown = withoutCredentials(text);
    return `line ${line} (${reason.replace("-", " ")}) ${JSON.stringify(shown.length > 40 ? `${shown.slice(0, 40)}...` : shown)}`;
  });
  const more = count > told.length ? ` and ${count - told.length} more` : "";
  if (count > 0) notify(`${label}: skipped ${told.join(", ")}${more}.`);
}

function readEntries(text: string, label: string, column: string | undefined): string[] {
  const skipped: SkippedLine[] = [];
  let count = 0;
  const urls = readUrlList(text, {
    column: column && /^\d+$/.test(column) ? Number(column) : column,
    onSkip: (line) => {
      if (++count <= MAX_TOLD) skipped.push(line);
    },
  });
  tellSkipped(label, skipped, count);
  return urls;
}

/** A library error in the command's words. */
function explain(error: Failure | RobotsError): string {
  if (!(error instanceof RobotsError) || error.option !== "column") return error.message;
  const { code, problem = "", choices: [first] = [] } = error;
  if (code === "invalid-option") return `Invalid --column ${problem}`;
  return `${problem} Choose a --column, such as --column ${JSON.stringify(first)}.`;
}

interface Index {
  readonly sitemaps: readonly string[];
  /** The file or URL that names them. */
  readonly listing: string;
}

/** Adds a list's URLs to the store. If it is a sitemap index, gives the sitemaps that it names. */
async function readList(
  location: string,
  column: string | undefined,
  store: UrlStore,
  access: Access,
): Promise<Index | undefined> {
  const label = labelOf(location);
  const source = isUrl(location)
    ? openSitemap(location, undefined, access)
    : { chunks: [await readLocal(location, MAX_LIST_MIB)], foundAt: location };
  try {
    let text = "";
    for await (const piece of textOf(source)) text += piece;
    const urls = readEntries(text, label, column);
    if (urls.length === 0) throw new Failure("It holds no URLs.");
    store.add(urls);
    return undefined;
  } catch (error) {
    if (!(error instanceof Failure || error instanceof RobotsError)) throw error;
    const sitemaps = error instanceof RobotsError && !error.option ? error.choices : undefined;
    if (sitemaps?.length) return { sitemaps, listing: source.foundAt };
    throw new Failure(
      `${label}: ${sitemaps ? "This index lists no sitemaps." : withoutCredentials(explain(error))}`,
    );
  }
}

/** A Sitemap line without an absolute URL names pages too, which must not pass as checked. */
function unusableSitemapLines({ robots, label }: RobotsInput): SitemapVisit[] {
  const usable = new Set(robots.sitemaps.map(({ line }) => line));
  return getWarnings(robots)
    .filter(({ code, line }) => code === "invalid-sitemap" && !usable.has(line))
    .map(({ line, message }) => ({
      location: `${label}:${line}`,
      urls: 0,
      problem: withoutCredentials(message),
    }));
}

export async function gatherUrls(sources: Sources, input: RobotsInput, access: Access): Promise<Gathered> {
  const store = new UrlStore();
  const walk = new SitemapWalk(store, access);
  store.add([...pageIn(sources), ...sources.urls]);

  const follow = async (sitemaps: readonly string[], listing: string): Promise<void> => {
    const [countBefore, visitsBefore] = [store.count, walk.visits.length];
    await walk.follow(sitemaps, listing);
    const visits = walk.visits.slice(visitsBefore);
    if (visits.length > 0 && store.count === countBefore && !visits.some(({ problem }) => problem))
      throw new Failure(`${labelOf(listing)} leads to ${counted(visits.length, "sitemap")} and no URLs.`);
  };

  for (const list of sources.lists) {
    if (isUrl(list) && !URL.canParse(list)) throw new Failure(`${labelOf(list)} is not a valid URL.`);
    const index = walk.isNew(list) && (await readList(list, sources.column, store, access));
    if (index) await follow(index.sitemaps, index.listing);
  }
  if (sources.useSitemaps) {
    const named = input.robots.sitemaps.map(({ url }) => url);
    walk.visits.push(...unusableSitemapLines(input));
    if (named.length === 0 && !walk.visits.some(({ problem }) => problem))
      throw new Failure(`${input.label} names no sitemap. Give one with --urls.`);
    await follow(named, input.fetched?.url ?? sources.location);
  }
  return { store, visits: walk.visits };
}
