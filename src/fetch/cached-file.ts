import { type CrawlerInput, searchOrder } from "../crawlers/search-order.js";
import { indexFor } from "../match/rule-index/index-cache.js";
import type { SelectedGroup } from "../select/selected-group.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Robots } from "../syntax/robots.js";
import { getUsage, type Usage } from "../usage/get-usage.js";
import type { Entry } from "./entry.js";
import * as footprint from "./footprint.js";
import { type FetchedRobots, groupOf, robotsOf, toFetchedRobots } from "./open-file.js";
import type { ClientSettings } from "./options.js";

/** Callers choose the names, so a file keeps the groups of only this many. */
const MAX_NAMES = 64;

/** What has been worked out from a file's text. It grows with each new name and each new usage answer. */
interface Parsed {
  readonly robots: Robots;
  readonly groups: Map<string, SelectedGroup>;
  /** Names often share their rules, which then count once. */
  readonly counted: WeakSet<object>;
  bytes: number;
}

function keyOf(agent: CrawlerInput): string {
  if (typeof agent === "string") return agent;
  const { reading, token, names } = searchOrder(agent);
  // A name with a comma is refused, so none looks like this.
  return `,${reading},${token},${names.join()}`;
}

/** The matcher keeps the last list of rules that it was asked about, so it is asked about an empty one. */
function releaseLastRules(): void {
  indexFor([], DIALECTS.rfc9309);
}

/** One origin in a client's cache. It keeps count of the memory that it takes, and tells when that has changed. */
export class CachedFile {
  readonly entry: Entry;
  /** When the next check must renew it. */
  expiresAt: number;
  onResize: (() => void) | undefined;
  readonly #settings: ClientSettings;
  readonly #width: number;
  readonly #textBytes: number;
  #held: Parsed | undefined;
  /** What would not fit in the whole cache is held only until memory is collected, and then parsed again. */
  #oversized: WeakRef<Parsed> | undefined;
  #ownGroup: SelectedGroup | undefined;

  constructor(entry: Entry, settings: ClientSettings) {
    this.entry = entry;
    this.expiresAt = entry.expiresAt;
    this.#settings = settings;
    this.#width = footprint.widthOf(entry);
    this.#textBytes = footprint.entryBytes(entry, this.#width);
  }

  get bytes(): number {
    return this.#textBytes + (this.#held?.bytes ?? 0);
  }

  /** Without a name, the group of the client's own. */
  group(agent?: CrawlerInput): SelectedGroup {
    if (agent !== undefined) return this.#select(agent);
    if (this.#ownGroup) return this.#ownGroup;
    const group = this.#select(this.#settings.agent);
    if (this.#held) this.#ownGroup = group;
    return group;
  }

  fetched(agent?: CrawlerInput): FetchedRobots {
    const group = this.group(agent);
    return toFetchedRobots(this.entry, this.#parsed().robots, group);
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

  #parsed(): Parsed {
    if (this.#held) return this.#held;
    const oversized = this.#oversized?.deref();
    if (oversized) queueMicrotask(releaseLastRules);
    return oversized ?? this.#startFrom(robotsOf(this.entry, this.#settings.dialect));
  }

  #startFrom(robots: Robots): Parsed {
    const bytes = footprint.robotsBytes(robots, this.#width);
    this.#ownGroup = undefined;
    return (this.#held = { robots, groups: new Map(), counted: new WeakSet(), bytes });
  }

  #select(agent: CrawlerInput): SelectedGroup {
    const key = keyOf(agent);
    let parsed = this.#parsed();
    const known = parsed.groups.get(key);
    if (known) return known;
    if (parsed.groups.size === MAX_NAMES) parsed = this.#startFrom(parsed.robots);
    const group = groupOf(this.entry, parsed.robots, agent);
    parsed.groups.set(key, group);
    this.#count(group.rules, () => footprint.indexBytes(group.rules, this.#width));
    this.#count(group, () => footprint.selectionBytes(group, this.#width));
    return group;
  }

  #count(part: object, bytesOf: () => number): void {
    const held = this.#held;
    if (!held || held.counted.has(part)) return;
    held.counted.add(part);
    held.bytes += bytesOf();
    if (this.bytes > this.#settings.maxCacheBytes) {
      this.#oversized = new WeakRef(held);
      this.#held = undefined;
      this.#ownGroup = undefined;
      queueMicrotask(releaseLastRules);
    }
    this.onResize?.();
  }
}
