import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import type { SelectedGroup } from "../select/selected-group.js";
import type { Robots } from "../syntax/robots.js";
import { getUsage, type Usage } from "../usage/get-usage.js";
import type { Entry } from "./entry.js";
import * as footprint from "./footprint.js";
import { type FetchedRobots, groupOf, robotsOf, toFetchedRobots } from "./open-file.js";
import type { ClientSettings } from "./options.js";

/** Callers choose the names, so a file keeps the groups of only this many. */
const MAX_NAMES = 64;
/** A parsed file that would take more of the cache than this is let go, and parsed again when it is needed. */
const MAX_SHARE = 1 / 2;

/** What has been worked out from a file. It grows with each new name and each new usage answer. */
class Derived {
  readonly groups: Map<string, SelectedGroup> = new Map();
  /** Names often share their rules, which then count once. */
  readonly counted: WeakSet<object> = new WeakSet();
  bytes: number = 0;
}

function keyOf(agent: CrawlerInput): string {
  if (typeof agent === "string") return agent;
  const { reading, token, names } = searchOrder(agent);
  // A name with a comma is refused, so none looks like this.
  return `,${reading},${token},${names.join()}`;
}

/** One origin in a client's cache. It keeps count of the memory that it takes, and tells when that has changed. */
export class CachedFile {
  readonly entry: Entry;
  /** When the next check must renew it. */
  expiresAt: number;
  onResize: (() => void) | undefined;
  readonly #settings: ClientSettings;
  readonly #width: number;
  readonly #ownBytes: number;
  readonly #robots: Robots | undefined;
  #derived: Derived = new Derived();
  #ownGroup: SelectedGroup | undefined;

  constructor(entry: Entry, settings: ClientSettings) {
    this.entry = entry;
    this.expiresAt = entry.expiresAt;
    this.#settings = settings;
    this.#width = footprint.widthOf(entry);
    const robots = robotsOf(entry, settings.dialect);
    const parsedBytes = footprint.robotsBytes(robots, this.#width);
    this.#robots = parsedBytes <= settings.maxCacheBytes * MAX_SHARE ? robots : undefined;
    this.#ownBytes = footprint.entryBytes(entry, this.#width) + (this.#robots ? parsedBytes : 0);
    this.#ownGroup = this.#select(settings.agent, robots);
  }

  get bytes(): number {
    return this.#ownBytes + this.#derived.bytes;
  }

  /** Without a name, the group of the client's own. */
  group(agent?: CrawlerInput): SelectedGroup {
    return agent === undefined
      ? (this.#ownGroup ??= this.#select(this.#settings.agent))
      : this.#select(agent);
  }

  fetched(agent?: CrawlerInput): FetchedRobots {
    return toFetchedRobots(this.entry, this.#parsed(), this.group(agent));
  }

  usage(url: string | URL, agent?: CrawlerInput): Usage {
    const group = this.group(agent);
    const usage = getUsage(group, url);
    this.#count(group.extensions, () => footprint.usageBytes(group, this.#width));
    for (const signal of [usage.contentSignal, usage.contentUsage]) {
      if (signal) this.#count(signal, () => footprint.signalBytes(signal, this.#width));
    }
    return usage;
  }

  #parsed(): Robots {
    return this.#robots ?? robotsOf(this.entry, this.#settings.dialect);
  }

  #select(agent: CrawlerInput, robots?: Robots): SelectedGroup {
    const key = keyOf(agent);
    const known = this.#derived.groups.get(key);
    if (known) return known;
    if (this.#derived.groups.size === MAX_NAMES) {
      this.#derived = new Derived();
      this.#ownGroup = undefined;
    }
    const group = groupOf(this.entry, robots ?? this.#parsed(), agent);
    const width = this.#width;
    this.#derived.groups.set(key, group);
    this.#count(group.rules, () => footprint.indexBytes(group.rules, width));
    this.#count(
      group,
      () =>
        footprint.selectionBytes(group, width) + (this.#robots ? 0 : footprint.groupLineBytes(group, width)),
    );
    return group;
  }

  #count(part: object, bytesOf: () => number): void {
    if (this.#derived.counted.has(part)) return;
    this.#derived.counted.add(part);
    this.#derived.bytes += bytesOf();
    this.onResize?.();
  }
}
