import { type Crawler, crawlers, describeObedience } from "../../index.js";
import { button, element } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { AuditRow } from "../jobs/audit.js";
import { crawlerFacts } from "./crawler-row.js";

/** Blocks or unblocks a purpose or a token. `label` is its name in a sentence. */
export type Turn = (name: string, label: string, blocked: boolean) => void;

interface Item {
  readonly crawler: Crawler;
  readonly toggle: HTMLInputElement;
  readonly facts: HTMLElement;
  readonly line: HTMLElement;
}

const isClosed = ({ access }: AuditRow): boolean => access === "closed";

function blockSwitch(name: string, label: string, turn: Turn): HTMLInputElement {
  const created = Object.assign(element("input", ""), { type: "checkbox", role: "switch" });
  created.ariaLabel = `Block ${label}`;
  created.addEventListener("change", () => {
    turn(name, label, created.checked);
  });
  return created;
}

function describeCount(rows: readonly AuditRow[]): string {
  const closed = rows.filter(isClosed);
  const doubtful = closed.filter(({ crawler }) => describeObedience(crawler)).length;
  return `${closed.length} of ${rows.length} closed${doubtful > 0 ? `, of which ${doubtful} may not obey` : ""}`;
}

/** The crawlers of one purpose. Its rows and switches stay, so the keyboard keeps its place while the file changes. */
export class PurposeCard {
  readonly card: HTMLElement;
  /** Leads to the card, which may be far down. */
  readonly link: HTMLElement;
  readonly #toggle: HTMLInputElement;
  readonly #count: HTMLElement = element("span", "muted");
  readonly #more: HTMLElement;
  readonly #items: readonly Item[];
  #showsAll: boolean = false;

  constructor(purpose: string, heading: string, turn: Turn, refresh: () => void) {
    this.#toggle = blockSwitch(purpose, `all in ${heading}`, turn);
    this.#items = crawlers
      .filter((crawler) => crawler.purpose === purpose)
      .map((crawler) => {
        const [toggle, facts] = [blockSwitch(crawler.token, crawler.token, turn), element("div", "")];
        const line = element("li", "crawler", element("label", "", toggle, "Block"), facts);
        return { crawler, toggle, facts, line };
      });
    this.#more = button("small", "", () => {
      this.#showsAll = !this.#showsAll;
      refresh();
    });
    const title = element("h2", "grow", heading, " ", this.#count);
    title.tabIndex = -1;
    this.link = button("link", heading, () => {
      this.card.scrollIntoView();
      title.focus();
    });
    const list = (main: boolean): HTMLElement =>
      element(
        "ul",
        "list",
        ...this.#items.filter(({ crawler }) => crawler.main === main).map(({ line }) => line),
      );
    // The button stands above the rest, so that it stays where it is and the keyboard goes on into them.
    this.card = element(
      "div",
      "card",
      element("div", "bar", title, element("label", "inline", "Block all", this.#toggle)),
      list(true),
      this.#more,
      list(false),
    );
  }

  /** Shows the main crawlers, unless the user asked for all or looks for one. */
  show(audit: ReadonlyMap<string, AuditRow>, sought: string, editor: Editor): void {
    const rows = this.#items.map(({ crawler, toggle, facts, line }) => {
      const { token, operator, main } = crawler;
      const row = audit.get(token) as AuditRow;
      toggle.checked = isClosed(row);
      line.hidden = sought
        ? !`${token} ${operator}`.toLowerCase().includes(sought)
        : !main && !this.#showsAll;
      facts.replaceChildren(line.hidden ? "" : crawlerFacts(row, editor));
      return row;
    });
    const rest = rows.filter(({ crawler }) => !crawler.main).length;
    this.#toggle.checked = rows.every(isClosed);
    this.#count.textContent = describeCount(rows);
    this.#more.textContent = this.#showsAll ? `Hide these ${rest}` : `Show ${rest} more`;
    this.#more.hidden = rest === 0 || sought !== "";
    this.card.hidden = sought !== "" && this.#items.every(({ line }) => line.hidden);
    this.link.hidden = this.card.hidden;
  }
}
