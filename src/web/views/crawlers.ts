import { type Crawler, crawlerPurposes, crawlers } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { byId, element, field, whileBusy } from "../dom.js";
import type { AuditRow } from "../jobs/audit.js";
import { fileIn, type Page } from "../page.js";
import { rewrite } from "../rewrite.js";
import { counted } from "../wording.js";
import { crawlerFacts } from "./crawler-row.js";

const isClosed = ({ access }: AuditRow): boolean => access === "closed";

/** The main crawlers, unless the user asks for all or looks for one. */
function isWanted({ token, operator, main }: Crawler): boolean {
  const sought = field("crawler-search").value.trim().toLowerCase();
  return sought
    ? `${token} ${operator}`.toLowerCase().includes(sought)
    : main || field("all-crawlers").checked;
}

export function crawlersView({ editor }: Page): () => void {
  let last: { name: string; before: string; after: string } | undefined;
  let turns = Promise.resolve();

  async function turn(name: string, label: string, blocked: boolean): Promise<void> {
    const file = fileIn(editor);
    // Turning a switch straight back restores the crawler's own rules, which unblocking would drop.
    const earlier = last?.name === name && last.after === file.text ? last.before : undefined;
    const job = ask("switchCrawlers", { ...file, name, blocked, earlier });
    if (await rewrite(editor, `${blocked ? "Blocked" : "Unblocked"} ${label}`, job))
      last = { name, before: file.text, after: editor.content.source };
    refresh();
  }

  function blockSwitch(name: string, label: string): HTMLInputElement {
    const created = Object.assign(element("input", ""), { type: "checkbox", role: "switch" });
    created.ariaLabel = `Block ${label}`;
    created.addEventListener("change", () => {
      const { checked } = created;
      // One after the other, so that each starts from the file that the last one left.
      turns = turns.then(() => turn(name, label, checked));
      void whileBusy(byId("crawlers"), turns);
    });
    return created;
  }

  // The cards, rows and switches stay, so that the keyboard keeps its place while the file changes.
  const cards = Object.entries(crawlerPurposes).map(([purpose, heading]) => {
    const toggle = blockSwitch(purpose, `all in ${heading}`);
    const count = element("span", "muted");
    const items = crawlers
      .filter((crawler) => crawler.purpose === purpose)
      .map((crawler) => {
        const [own, facts] = [blockSwitch(crawler.token, crawler.token), element("div", "")];
        return { crawler, own, facts, item: element("li", "crawler", own, facts) };
      });
    const card = element(
      "div",
      "card",
      element(
        "div",
        "bar",
        element("h2", "grow broad", heading, " ", count),
        element("label", "inline", "Block all", toggle),
      ),
      element("ul", "list", ...items.map(({ item }) => item)),
    );
    byId("crawlers-output").append(card);
    return { card, toggle, count, items };
  });

  function render(audit: readonly AuditRow[]): void {
    const rows = new Map(audit.map((row) => [row.crawler.token, row]));
    for (const { card, toggle, count, items } of cards) {
      const all = items.map(({ crawler, own, facts, item }) => {
        const row = rows.get(crawler.token) as AuditRow;
        own.checked = isClosed(row);
        item.hidden = !isWanted(crawler);
        facts.replaceChildren(item.hidden ? "" : crawlerFacts(row, editor));
        return row;
      });
      toggle.checked = all.every(isClosed);
      count.textContent = `${all.filter(isClosed).length} of ${all.length} closed`;
      card.hidden = field("crawler-search").value.trim() !== "" && items.every(({ item }) => item.hidden);
    }
    const shown = crawlers.filter(isWanted).length;
    byId("crawlers-note").textContent = `Showing ${shown} of ${counted(crawlers.length, "known crawler")}.`;
  }

  const refresh = refresher(byId("crawlers-problem"), byId("crawlers-output"), async () => {
    render(await ask("audit", fileIn(editor)));
  });
  for (const id of ["crawler-search", "all-crawlers"]) byId(id).addEventListener("input", refresh);
  return refresh;
}
