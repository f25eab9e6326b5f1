import { quote } from "../../errors.js";
import { readDelay, startsLikePath } from "../../syntax/values.js";
import type { Draft } from "./draft.js";
import type { DirectiveLine, Layout } from "./layout.js";
import { refuseFile } from "./refusals.js";

/** Records that only some crawlers read, and that belong to the group they stand in. */
const GROUP_RECORD = /^([ \t]*)(?:noindex|nofollow|noarchive|request-rate|visit-time)[ \t]*:[^#]*(.*)/is;

/**
 * The lines that no remaining name would get: those with no User-agent line of their group left above them, which
 * would fall to the group before, and a removed name's own delay in a stack where the names above have theirs.
 */
function orphansIn({ blocks }: Layout, removed: ReadonlySet<number>): Set<number> {
  const orphans = new Set<number>();
  for (const { lines } of blocks) {
    let hasAgent = false;
    let hasDelay = false;
    let followsRemoved = false;
    for (const { line, directive, value } of lines) {
      if (directive === "user-agent") {
        followsRemoved = removed.has(line);
        hasAgent ||= !followsRemoved;
        hasDelay &&= followsRemoved;
      }
      if (!hasAgent || (directive === "crawl-delay" && hasDelay && followsRemoved)) orphans.add(line);
      hasDelay ||= directive === "crawl-delay" && readDelay(value) !== undefined;
    }
  }
  return orphans;
}

function removeGroupRecords(draft: Draft, orphans: ReadonlySet<number>): void {
  const { lines } = draft.layouts.google;
  for (const orphan of orphans) {
    for (let line = orphan + 1; !lines.has(line) && draft.textOf(line)?.trim(); line++) {
      const [, indent, tail = ""] = GROUP_RECORD.exec(draft.textOf(line) ?? "") ?? [];
      if (indent !== undefined) draft.remove({ line, indent, tail });
    }
  }
}

/** A rule that one reading still needs has to stay. In the other it would fall to the group above. */
function checkNoRuleMoves(layout: Layout, orphans: ReadonlySet<number>, removed: ReadonlySet<number>): void {
  const moved = layout.blocks
    .slice(1)
    .flatMap(({ rules }) => rules)
    .find(({ line, value }) => orphans.has(line) && !removed.has(line) && startsLikePath(value));
  if (!moved) return;
  refuseFile(
    `${quote(moved.head + moved.value)} would pass to other crawlers, since a misspelt line gives Google other groups than the rest. Lint the file first.`,
  );
}

/** Takes User-agent lines out, and with them the lines that were theirs alone. */
export function removeAgents(draft: Draft, agents: readonly DirectiveLine[]): void {
  const { rfc9309, google } = draft.layouts;
  const removed = new Set(agents.map(({ line }) => line));
  const [strict, lenient] = [orphansIn(rfc9309, removed), orphansIn(google, removed)];
  const orphans = new Set<number>();
  // Google reads every line that the RFC does.
  for (const line of google.lines.values()) {
    const isUnusedByRfc = strict.has(line.line) || !rfc9309.lines.get(line.line)?.block;
    if (!removed.has(line.line) && !(lenient.has(line.line) && isUnusedByRfc)) continue;
    draft.remove(line);
    if (lenient.has(line.line)) orphans.add(line.line);
  }
  checkNoRuleMoves(rfc9309, strict, orphans);
  checkNoRuleMoves(google, lenient, orphans);
  removeGroupRecords(draft, orphans);
}
