import { readFileSync, statSync } from "node:fs";
import {
  describeChange,
  diff,
  type DiffSection,
  type OtherChange,
  parse,
  type RankedChange,
  summarizeDiff,
} from "../index.js";
import { writeAtomically } from "./files.js";
import { notify } from "./terminal.js";

/** The report is read at a glance. The `diff` command gives all of it. */
const MAX_LINES = 10;
const MAX_ITEMS = 6;

export function listed(items: readonly string[]): string {
  const shown = items.length > MAX_ITEMS + 1 ? items.slice(0, MAX_ITEMS) : items;
  return shown.join(", ") + (shown.length < items.length ? ` and ${items.length - shown.length} more` : "");
}

function placeOf({ reach, example }: RankedChange): string {
  return reach === "site" ? "the whole site" : example.slice(0, 80);
}

function sectionLines({ agents, followers, mayNotObey, changes }: DiffSection): string[] {
  const who = listed(agents.map((agent) => (agent === "*" ? "* (every crawler without a group)" : agent)));
  const following = followers.length > 0 ? `, and through their group ${listed(followers)}` : "";
  return [false, true].flatMap((allowed) => {
    const places = new Set(changes.filter(({ after }) => after.allowed === allowed).map(placeOf));
    if (places.size === 0) return [];
    const doubt = !allowed && mayNotObey.length > 0 ? ` (${listed(mayNotObey)} may not obey)` : "";
    return `Newly ${allowed ? "opened" : "blocked"} for ${who}${following}: ${listed([...places])}${doubt}`;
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

function capped(lines: readonly string[]): string[] {
  const more = lines.length - MAX_LINES;
  return more > 1 ? [...lines.slice(0, MAX_LINES), `... and ${more} more like these.`] : [...lines];
}

function reportLines(before: Uint8Array, after: string): string[] {
  const options = { maxBytes: Infinity };
  const result = diff(parse(before, options), parse(after, options));
  return [
    ...(result.equivalent ? ["Nothing became blocked or open."] : []),
    ...capped(summarizeDiff(result).sections.flatMap(sectionLines)),
    ...capped(otherLines(result.otherChanges)),
    ...(result.complete ? [] : ["The comparison was cut short at its work limit, so more may have changed."]),
  ];
}

/** What stands at the path now, if it can be read. Whether it can be replaced is for the write to find out. */
function oldContent(path: string): Buffer | "none" | "unreadable" {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return "none";
    return stats.isFile() && stats.size <= 2 ** 24 ? readFileSync(path) : "unreadable";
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
