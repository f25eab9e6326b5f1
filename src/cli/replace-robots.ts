import { readFileSync, statSync } from "node:fs";
import {
  describeChange,
  diff,
  type DiffSection,
  type OtherChange,
  parse,
  type RankedChange,
  type Robots,
  type Rule,
  selectGroup,
  summarizeDiff,
} from "../index.js";
import { writeAtomically } from "./files.js";
import { notify } from "./terminal.js";

/** The report is read at a glance. The `diff` command gives all of it. */
const MAX_ENTRIES = 10;
const MAX_ITEMS = 6;

const MAX_COMPARED_BYTES = 2 ** 24;

export function listed(items: readonly string[]): string {
  const shown = items.length > MAX_ITEMS + 1 ? items.slice(0, MAX_ITEMS) : items;
  return shown.join(", ") + (shown.length < items.length ? ` and ${items.length - shown.length} more` : "");
}

/** A change that reaches the whole site stands for the smaller ones, but a longer rule may still hold against it. */
function placesOf(changes: readonly RankedChange[], rules: readonly Rule[]): string {
  const site = changes.find(({ reach }) => reach === "site");
  if (!site) return listed([...new Set(changes.map(({ example }) => example.slice(0, 80)))]);
  const rank = site.after.rule?.pattern.length ?? 0;
  const exceptions = rules.filter(
    ({ type, pattern }) => (type === "allow") !== site.after.allowed && pattern.length > rank,
  );
  const patterns = new Set(exceptions.map(({ pattern }) => pattern.slice(0, 80)));
  return patterns.size > 0 ? `the whole site but for ${listed([...patterns])}` : "the whole site";
}

function sectionLines({ agents, followers, mayNotObey, changes }: DiffSection, after: Robots): string[] {
  const who = listed(agents.map((agent) => (agent === "*" ? "* (every crawler without a group)" : agent)));
  const following = followers.length > 0 ? `, and through their group ${listed(followers)}` : "";
  const { rules } = selectGroup(after, agents[0] ?? "*");
  return [false, true].flatMap((allowed) => {
    const own = changes.filter((change) => change.after.allowed === allowed);
    if (own.length === 0) return [];
    const doubt = !allowed && mayNotObey.length > 0 ? ` (${listed(mayNotObey)} may not obey)` : "";
    return `Newly ${allowed ? "opened" : "blocked"} for ${who}${following}: ${placesOf(own, rules)}${doubt}`;
  });
}

/** Agents with the same changed delay or signal share a line. */
function otherLines(changes: readonly OtherChange[]): string[] {
  const alike = new Map<string, { change: OtherChange; agents: string[] }>();
  for (const change of changes) {
    const key = JSON.stringify({ ...change, agent: undefined });
    const entry = alike.get(key) ?? { change, agents: [] };
    if ("agent" in change) entry.agents.push(change.agent);
    alike.set(key, entry);
  }
  return [...alike.values()].map(({ change, agents }) =>
    describeChange("agent" in change ? { ...change, agent: listed(agents) } : change),
  );
}

function capped<Item>(items: readonly Item[], linesOf: (item: Item) => string | string[]): string[] {
  const rest = items.length > MAX_ENTRIES ? [`... and ${items.length - MAX_ENTRIES} more like these.`] : [];
  return [...items.slice(0, MAX_ENTRIES).flatMap(linesOf), ...rest];
}

function reportLines(old: Uint8Array, text: string): string[] {
  const options = { maxBytes: Infinity };
  const after = parse(text, options);
  const result = diff(parse(old, options), after);
  return [
    ...(result.equivalent ? ["Nothing became blocked or open."] : []),
    ...capped(summarizeDiff(result).sections, (section) => sectionLines(section, after)),
    ...capped(otherLines(result.otherChanges), (line) => line),
    ...(result.complete ? [] : ["The comparison was cut short at its work limit, so more may have changed."]),
  ];
}

/** What stands at the path now, if it can be read. Whether it can be replaced is for the write to find out. */
function oldContent(path: string): Buffer | "none" | "unreadable" {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return "none";
    return stats.isFile() && stats.size <= MAX_COMPARED_BYTES ? readFileSync(path) : "unreadable";
  } catch {
    return "unreadable";
  }
}

/** Replaces a robots.txt in one step, with its owner and mode, and says on standard error what became blocked or open. */
export function replaceRobots(path: string, text: string): void {
  const old = oldContent(path);
  if (typeof old !== "string" && old.equals(Buffer.from(text))) {
    notify(`${path}: Nothing to change.`);
    return;
  }
  writeAtomically(path, text);
  if (old === "none") return;
  const lines =
    old === "unreadable" ? ["Replaced, but the old file could not be compared."] : reportLines(old, text);
  for (const line of lines) notify(`${path}: ${line}`);
}
