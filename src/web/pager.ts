import { byId, onClick } from "./dom.js";
import { counted } from "./wording.js";

/** Shows a long list a part at a time, with the button `<id>-more` and the note `<id>-note`. */
export class Pager {
  #pages = 1;
  #firstNew: number | undefined;

  constructor(
    readonly id: string,
    readonly noun: string,
    refresh: () => void,
    readonly pageSize: number = 100,
  ) {
    onClick(`${id}-more`, () => {
      this.#firstNew = this.limit;
      this.#pages++;
      refresh();
    });
  }

  get limit(): number {
    return this.#pages * this.pageSize;
  }

  reset(): void {
    this.#pages = 1;
    this.#firstNew = undefined;
  }

  /** After "Show more", the keyboard goes on from the first new item. */
  show(items: readonly HTMLElement[], total: number): void {
    const hasMore = items.length < total;
    byId(this.id).replaceChildren(...items);
    byId(`${this.id}-note`).textContent = hasMore
      ? `Showing ${items.length.toLocaleString("en")} of ${counted(total, this.noun)}.`
      : "";
    byId(`${this.id}-more`).hidden = !hasMore;
    const next = this.#firstNew === undefined ? undefined : items[this.#firstNew];
    if (!next) return;
    this.#firstNew = undefined;
    next.tabIndex = -1;
    next.focus();
  }
}
