/* The lines that differ between two texts, by Myers's shortest edit script. */

/** An added line has no `before`, and a removed one no `after`. */
export interface ChangedLine {
  /** In the new text. For a removed line, the line that now stands in its place. */
  line: number;
  before?: string;
  after?: string;
}

interface Step {
  readonly line: number;
  readonly kind: "added" | "removed";
  readonly text: string;
}

/** Time and memory grow with the square of the changes. */
const MAX_CHANGES = 2000;

/** A way through both texts: how many lines of each it has passed, and its steps, last first. */
interface Way {
  readonly old: number;
  readonly next: number;
  readonly step?: Step;
  readonly previous?: Way;
}

function stepsOf(last: Way): Step[] {
  const steps: Step[] = [];
  for (let way: Way | undefined = last; way?.step; way = way.previous) steps.push(way.step);
  return steps.reverse();
}

/** A line that is added where one was removed is one changed line. */
function paired(steps: readonly Step[]): ChangedLine[] {
  const changes: ChangedLine[] = [];
  let unpaired: ChangedLine[] = [];
  for (const { line, kind, text } of steps) {
    if (unpaired[0]?.line !== line) unpaired = [];
    if (kind === "removed") {
      const change = { line, before: text };
      changes.push(change);
      unpaired.push(change);
      continue;
    }
    const replaced = unpaired.shift();
    if (replaced) replaced.after = text;
    else changes.push({ line, after: text });
    for (const change of unpaired) change.line++;
  }
  return changes;
}

/** Gives undefined if the changes are too many to list. */
export function lineChanges(before: string, after: string): ChangedLine[] | undefined {
  const [oldLines, newLines] = [before.split(/\r\n?|\n/), after.split(/\r\n?|\n/)];
  const pastEqualLines = (way: Way): Way => {
    let { old, next } = way;
    while (old < oldLines.length && oldLines[old] === newLines[next]) [old, next] = [old + 1, next + 1];
    return { ...way, old, next };
  };
  const extended = (way: Way | undefined, kind: Step["kind"]): Way | undefined => {
    const text = way && (kind === "added" ? newLines[way.next] : oldLines[way.old]);
    if (!way || text === undefined) return undefined;
    const { old, next } = way;
    const passed = kind === "added" ? { old, next: next + 1 } : { old: old + 1, next };
    return { ...passed, step: { line: next + 1, kind, text }, previous: way };
  };

  // After n changes, `ways[i]` is the way with i removals that has come furthest.
  let ways: (Way | undefined)[] = [pastEqualLines({ old: 0, next: 0 })];
  while (ways.length <= MAX_CHANGES) {
    const done = ways.find((way) => way?.old === oldLines.length && way.next === newLines.length);
    if (done) return paired(stepsOf(done));
    ways = [...ways, undefined].map((way, index, all) => {
      const [adding, removing] = [extended(way, "added"), extended(all[index - 1], "removed")];
      const further = adding && (!removing || adding.old >= removing.old) ? adding : removing;
      return further && pastEqualLines(further);
    });
  }
  return undefined;
}
