import { crawlerPurposes, crawlers, extractToken } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { button, byId, element, field, fill } from "../dom.js";
import { offerDownload, toPng } from "../downloads.js";
import { editorCard } from "../editor-card.js";
import type { Editor } from "../editor/editor.js";
import { EXAMPLE_URLS } from "../examples.js";
import type { Failure } from "../jobs/failure.js";
import type { TestInput } from "../jobs/test.js";
import { fileIn, type Page } from "../page.js";
import { Pager } from "../pager.js";
import { shortened } from "../wording.js";
import { showColumns, type Table, tableLine } from "./test-rows.js";
import { showSummary, skippedItem } from "./test-summary.js";

const COLUMNS_OFFERED = 12;

function offerCrawlers(): void {
  byId("known-crawlers").append(...crawlers.map(({ token, operator }) => new Option(operator, token)));
  const menu = field("add-agent");
  for (const [purpose, label] of Object.entries(crawlerPurposes)) {
    const main = crawlers.filter((crawler) => crawler.main && crawler.purpose === purpose);
    const options = main.map(({ token }) => new Option(token));
    if (main.length > 0) menu.append(Object.assign(element("optgroup", "", ...options), { label }));
  }
  menu.addEventListener("change", () => {
    const typed = field("agent").value.replace(/[\s,]+$/, "");
    // A User-Agent string cannot stand in a list.
    const names = typed.includes("(") ? extractToken(typed) : typed;
    fill("agent", names ? `${names}, ${menu.value}` : menu.value);
    menu.value = "";
  });
}

function askForColumn({ option, choices = [] }: Partial<Failure>): void {
  const isAsked = option === "column";
  const isInUse = field("column").value !== "" || field("column") === document.activeElement;
  const buttons = (isAsked ? choices.slice(0, COLUMNS_OFFERED) : []).map((choice) =>
    button("", shortened(choice, 40), () => {
      fill("column", choice);
      field("column").focus();
    }),
  );
  byId("column-field").hidden = !isAsked && !isInUse;
  byId("column-choices").replaceChildren(...buttons);
}

/** A chosen column belongs to its list, which another text or another first line ends. */
function dropColumnWithList(urls: Editor): void {
  let { firstLine } = urls;
  urls.onChange((isNew) => {
    if ((isNew || urls.firstLine !== firstLine) && field("column").value !== "") fill("column", "");
    ({ firstLine } = urls);
  });
}

export function testView({ editor }: Page): () => void {
  const urls = editorCard("urls", "list", EXAMPLE_URLS);
  offerCrawlers();
  dropColumnWithList(urls);
  const input = (): TestInput => ({
    ...fileIn(editor),
    agents: field("agent").value,
    urls: urls.content.source,
    column: field("column").value.trim(),
    filter: field("filter").value as TestInput["filter"],
  });

  async function check(): Promise<void> {
    const asked = input();
    const result = await ask("test", { ...asked, limits: { lines: lines.limit, skipped: skipped.limit } });
    const tokens = result.crawlers.map(({ token }) => token);
    const table: Table = { tokens, editor, explain: (url) => ask("explain", { ...asked, url }) };
    // The rows are new, and the one that marked a line is gone.
    editor.unmark();
    showColumns(tokens);
    lines.show(
      result.lines.items.map((rows) => tableLine(rows, table)),
      result.lines.total,
    );
    skipped.show(
      result.skipped.items.map((line) => skippedItem(line, urls)),
      result.skipped.total,
    );
    byId("results").hidden = result.lines.total === 0;
    showSummary(result);
    askForColumn({});
    if (asked.text === editor.content.source) editor.showCoverage(result.coverage);
  }
  function explainFailure(failure: Failure): string {
    askForColumn(failure);
    editor.unmark();
    editor.showCoverage(new Map());
    byId("coverage").textContent = "";
    if (!/[^\s,;]/.test(field("agent").value))
      return "Type a crawler's token, such as Googlebot, or paste its User-Agent string.";
    return failure.message;
  }
  const refresh = refresher(byId("test-problem"), byId("test-output"), check, explainFailure);
  const lines = new Pager("rows", "URL", refresh);
  const skipped = new Pager("skipped", "line", refresh, 20);
  const startOver = (): void => {
    lines.reset();
    skipped.reset();
    refresh();
  };

  urls.onChange(startOver);
  for (const id of ["agent", "column", "filter"]) byId(id).addEventListener("input", startOver);
  const exported = (format: "csv" | "svg"): Promise<string> => ask("exportResults", { ...input(), format });
  offerDownload(
    "download-csv",
    "robots-check.csv",
    async () => new Blob([await exported("csv")], { type: "text/csv" }),
  );
  offerDownload("download-png", "robots-check.png", async () => toPng(await exported("svg")));
  return refresh;
}
