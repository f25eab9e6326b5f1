/** The start of a list. Copying all of a long one out of the worker would hold up the page. */
export interface Part<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

export function partOf<Item, Shown>(
  all: readonly Item[],
  limit: number,
  show: (item: Item) => Shown,
): Part<Shown> {
  return { items: all.slice(0, limit).map(show), total: all.length };
}
