import { crawlers, describeSummary, describeVerdict, type Row } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { badge, button, byId, code, counted, element, field } from "../dom.js";
import { download, toPng } from "../downloads.js";
import { Editor } from "../editor.js";
import { EXAMPLE_URLS } from "../examples.js";
import type { TestInput, TestResult } from "../jobs.js";
import { acceptFiles } from "../open-file.js";
import type { Page } from "../page.js";

const ROWS_AT_ONCE = 100;
const SITEMAPS_SHOWN = 5;

function summary({ crawler, sitemaps }: TestResult): HTMLElement[] {
  const more = sitemaps.length > SITEMAPS_SHOWN && `and ${sitemaps.length - SITEMAPS_SHOWN} more`;
  const links = element(
    "span",
    "stack",
    ...sitemaps.slice(0, SITEMAPS_SHOWN).map(({ url }) => code(url)),
    more,
  );
  const facts: [string, string | HTMLElement][] = [
    ["Token read", code(crawler.token)],
    ...describeSummary(crawler),
    ["Sitemaps", sitemaps.length > 0 ? links : "none"],
  ];
  return facts.flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]);
}

function tableRow(row: Row, editor: Editor): HTMLElement {
  const cells = (verdict: HTMLElement, reason: HTMLElement | string): HTMLElement =>
    element(
      "tr",
      "",
      element("td", "", verdict),
      element("td", "", code(row.url)),
      element("td", "reason", reason),
    );
  if (row.status === "error") return cells(badge("caution", "Error"), row.message);
  const verdict = row.allowed ? badge("good", "Allowed") : badge("bad", "Blocked");
  const { rule } = row;
  if (!rule) return cells(verdict, describeVerdict(row));
  // The button makes the row reachable by keyboard. Its click bubbles up to the row.
  const created = cells(verdict, element("button", "link", describeVerdict(row).slice(0, 200)));
  created.className = "pointing";
  created.addEventListener("click", () => {
    editor.mark(rule.line);
  });
  return created;
}

export function testView(page: Page): () => void {
  const urls = new Editor(byId("urls-editor"), "urls-label", "list", EXAMPLE_URLS);
  acceptFiles("urls", urls);
  byId("known-crawlers").append(...crawlers.map(({ token, operator }) => new Option(operator, token)));
  const input = (): TestInput => ({
    ...page.file(),
    agent: field("agent").value,
    urls: urls.text,
    column: field("column").value.trim(),
  });
  let limit = ROWS_AT_ONCE;

  const explain = (message: string): string => {
    if (message.includes("column")) byId("column-field").hidden = false;
    return field("agent").value.trim()
      ? message
      : "Type a crawler's token, such as Googlebot, or paste its User-Agent string.";
  };
  const refresh = refresher(
    byId("test-problem"),
    byId("test-output"),
    async () => {
      const result = await ask("test", { ...input(), status: field("filter").value as Row["status"], limit });
      const { rows } = result.crawler;
      byId("summary").replaceChildren(...summary(result));
      byId("rows").replaceChildren(...rows.map((row) => tableRow(row, page.editor)));
      byId("rows-note").replaceChildren(
        rows.length === 0
          ? "No URLs to show."
          : rows.length < result.matching
            ? `Showing ${rows.length} of ${counted(result.matching, "URL")}. `
            : "",
        rows.length < result.matching ? showMore : "",
      );
    },
    explain,
  );
  const showMore = button("", "Show more", () => {
    limit += ROWS_AT_ONCE;
    refresh();
  });

  urls.onChange(refresh);
  for (const id of ["agent", "column", "filter"]) byId(id).addEventListener("input", refresh);
  const offer = (type: string, make: () => Promise<Blob>): void => {
    byId(`download-${type}`).addEventListener("click", () => {
      make().then(
        (blob) => {
          download(`robots-check.${type}`, blob);
        },
        (error: unknown) => (byId("test-problem").textContent = (error as Error).message),
      );
    });
  };
  offer("csv", async () => new Blob([await ask("csv", input())], { type: "text/csv" }));
  offer("png", async () => toPng(await ask("svg", input())));
  return refresh;
}
