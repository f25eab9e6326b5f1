/*
 * About how many bytes the parts of a cached file take in V8, with the indexes that checks will build for them.
 * The `cache` benchmark holds these figures against the heap, for many shapes of file.
 */
import type { SelectedGroup } from "../select/selected-group.js";
import type { Robots, Rule } from "../syntax/robots.js";
import type { Signal } from "../syntax/signals.js";
import type { Entry } from "./entry.js";

const ENTRY = 1200;
const PARSED_FILE = 600;
const GROUP = 200;
const LINE = 80;
const SELECTION = 600;
const INDEXED_RULE = 24;
const REWRITTEN_RULE = 100;
const SIGNAL_PAIR = 140;
const USAGE_INDEXES = 2000;
const USAGE_LINE = 300;

function sum<Item>(items: readonly Item[], bytesOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + bytesOf(item), 0);
}

/** One character past Latin-1 makes every character of a text, and perhaps of its parts, take two bytes. */
export function widthOf({ copy }: Entry): number {
  return /[\u0100-\uffff]/.test(copy?.source ?? "") ? 2 : 1;
}

export function entryBytes({ copy, problem }: Entry, width: number): number {
  const headers = [problem, copy?.url, copy?.etag, copy?.lastModified, copy?.cacheControl];
  return ENTRY + (copy?.source.length ?? 0) * width + sum(headers, (text) => text?.length ?? 0);
}

export function robotsBytes({ groups, googleGroups = [], sitemaps }: Robots, width: number): number {
  const inGroups = sum(
    [...groups, ...googleGroups],
    ({ agents, rules, extensions }) =>
      GROUP +
      sum(agents, ({ name }) => LINE + name.length * width) +
      sum(rules, ({ pattern }) => LINE + pattern.length * width) +
      sum(extensions, ({ value }) => LINE + value.length * width),
  );
  return PARSED_FILE + inGroups + sum(sitemaps, ({ url }) => LINE + url.length * width);
}

/** A pattern that is not in normal form is kept a second time, where one character can become nine. */
function normalFormBytes(pattern: string, width: number): number {
  if (!/[^\w/.*?=&-]|\/index\.htm|\?.*\//.test(pattern.replace(/\$$/, ""))) return 0;
  const plain = pattern.replace(/[^!-~]+/g, "").length;
  const escaped = new TextEncoder().encode(pattern).length - plain;
  return REWRITTEN_RULE + (plain + escaped * 3) * width;
}

export function indexBytes(rules: readonly Rule[], width: number): number {
  return sum(rules, ({ pattern }) => INDEXED_RULE + normalFormBytes(pattern, width));
}

export function signalBytes(signal: Signal | undefined, width: number): number {
  return sum(
    Object.entries(signal ?? {}),
    ([key, value]) => SIGNAL_PAIR + (key.length + value.length) * 2 * width,
  );
}

export function selectionBytes({ lines, extensions, contentSignal }: SelectedGroup, width: number): number {
  return SELECTION + (lines.length + extensions.length) * 12 + signalBytes(contentSignal, width);
}

/** What `getUsage` builds for a group, but for its answers. */
export function usageBytes({ extensions, trainingRules = [] }: SelectedGroup, width: number): number {
  const lines = sum(extensions, ({ value }) => USAGE_LINE + normalFormBytes(value, width));
  return (extensions.length > 0 ? USAGE_INDEXES : 0) + lines + indexBytes(trainingRules, width);
}
