/** The number of insertions, deletions, changes and swaps of neighbours that turn `a` into `b`, if it is within `limit`. */
export function editDistance(a: string, b: string, limit: number = Infinity): number {
  let before: number[] = [];
  let previous: number[] = [];
  for (let j = 0; j <= b.length; j++) previous.push(j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (previous[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
          ? (before[j - 2] as number) + 1
          : changed;
      row.push(Math.min(changed, swapped, (previous[j] as number) + 1, (row[j - 1] as number) + 1));
    }
    if (Math.min(...row) > limit) return Infinity;
    [before, previous] = [previous, row];
  }
  return previous[b.length] as number;
}

/** The first of the words that lie nearest to `typed`, within `limit` edits. */
export function nearestWord(typed: string, words: Iterable<string>, limit: number): string | undefined {
  let nearest: string | undefined;
  let least = limit + 1;
  for (const word of words) {
    if (Math.abs(word.length - typed.length) >= least) continue;
    const distance = editDistance(typed, word, limit);
    if (distance < least) [nearest, least] = [word, distance];
  }
  return nearest;
}
