/* The lines that differ between two texts, by Myers's shortest edit script. */

/** An added line has no `before`, and a removed one no `after`. */
export interface ChangedLine {
  /** In the new text. For a removed line, the line that now stands in its place. */
  line: number;
  before?: string;
  after?: string;
}

/** Time and memory grow with the square of the changes. */
const MAX_CHANGES = 2000;

/** A way through both texts: how many lines of each it has passed, its last change, and the way up to that. */
interface Way {
  old: number;
  next: number;
  readonly removes: boolean;
  readonly previous: Way | undefined;
}

interface Step {
  readonly line: number;
  readonly removes: boolean;
  readonly text: string;
}

function stepsOf(last: Way, oldLines: readonly string[], newLines: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (let way = last; way.previous; way = way.previous) {
    const { removes, previous } = way;
    const text = removes ? oldLines[previous.old] : newLines[previous.next];
    steps.push({ line: previous.next + 1, removes, text: text ?? "" });
  }
  return steps.reverse();
}

/** A line that is added where one was removed is one changed line. */
function paired(steps: readonly Step[]): ChangedLine[] {
  const changes: ChangedLine[] = [];
  let unpaired: ChangedLine[] = [];
  for (const { line, removes, text } of steps) {
    if (unpaired[0]?.line !== line) unpaired = [];
    if (removes) {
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
    while (way.old < oldLines.length && oldLines[way.old] === newLines[way.next]) {
      way.old++;
      way.next++;
    }
    return way;
  };

  // After n changes, `ways[i]` is the way with i removals that has come furthest.
  let ways = [pastEqualLines({ old: 0, next: 0, removes: false, previous: undefined })];
  while (ways.length <= MAX_CHANGES) {
    const done = ways.find(({ old, next }) => old >= oldLines.length && next >= newLines.length);
    if (done) return paired(stepsOf(done, oldLines, newLines));
    ways = [...ways, undefined].map((adding, index, all) => {
      const removing = all[index - 1];
      const removes = !adding || (removing !== undefined && removing.old >= adding.old);
      const previous = (removes ? removing : adding) as Way;
      const [old, next] = [previous.old + (removes ? 1 : 0), previous.next + (removes ? 0 : 1)];
      return pastEqualLines({ old, next, removes, previous });
    });
  }
  return undefined;
}
