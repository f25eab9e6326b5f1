import type { Reading } from "./dialect.js";
import { readSource } from "./read-source.js";
import type { Group, PinnedRobots, Robots } from "./robots.js";

/** The reading that a file gives to a crawler whose own is `own`. */
export function readingFor(robots: Robots, own: Reading): Reading {
  return robots.dialect === "auto" ? own : robots.dialect;
}

/** The groups in a reading that `readingFor` gave. */
export function groupsIn(robots: Robots, reading: Reading): readonly Group[] {
  return (reading === "google" && robots.googleGroups) || robots.groups;
}

/** The file as `parse` gives it with this reading pinned. It is read again only where that can differ. */
export function pinned(robots: Robots, reading: Reading): PinnedRobots {
  const { dialect, source, googleGroups } = robots;
  const isAtHand = dialect === reading || (dialect === "auto" && (reading === "rfc9309" || !googleGroups));
  const { groups, sitemaps } = isAtHand ? robots : readSource(source, reading);
  return { format: 2, dialect: reading, groups, sitemaps, source };
}
