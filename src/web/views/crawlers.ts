import { crawlerPurposes } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { byId, field, whileBusy } from "../dom.js";
import { fileIn, type Page } from "../page.js";
import { rewrite } from "../rewrite.js";
import { PurposeCard, type Turn } from "./purpose-card.js";

export function crawlersView({ editor }: Page): () => void {
  let last: { name: string; blocked: boolean; before: string; after: string } | undefined;
  let turns = Promise.resolve();

  async function editFile(name: string, label: string, blocked: boolean): Promise<void> {
    const file = fileIn(editor);
    // Turning a switch straight back restores the crawler's own rules, which unblocking would drop.
    const turnsBack = last?.name === name && last.blocked !== blocked && last.after === file.text;
    const job = ask("switchCrawlers", {
      ...file,
      name,
      blocked,
      earlier: turnsBack ? last?.before : undefined,
    });
    if (await rewrite(editor, `${blocked ? "Blocked" : "Unblocked"} ${label}`, job))
      last = { name, blocked, before: file.text, after: editor.content.source };
    // The switch shows the file, also where the file did not change.
    else refresh();
  }
  const turn: Turn = (name, label, blocked) => {
    // One after the other, so that each starts from the file that the last one left.
    turns = turns.then(() => editFile(name, label, blocked));
    void whileBusy(byId("crawlers"), turns);
  };

  const refresh = refresher(byId("crawlers-problem"), byId("crawlers-output"), async () => {
    const rows = await ask("audit", fileIn(editor));
    const audit = new Map(rows.map((row) => [row.crawler.token, row]));
    const sought = field("crawler-search").value.trim().toLowerCase();
    editor.unmark();
    for (const card of cards) card.show(audit, sought, editor);
    byId("crawlers-note").textContent = cards.every(({ card }) => card.hidden)
      ? "No known crawler has that name. The Test view takes any name."
      : "";
  });
  const cards = Object.entries(crawlerPurposes).map(
    ([purpose, heading]) => new PurposeCard(purpose, heading, turn, refresh),
  );
  byId("crawlers-output").append(...cards.map(({ card }) => card));
  byId("purposes").append(...cards.map(({ link }) => link));
  byId("crawler-search").addEventListener("input", refresh);
  return refresh;
}
