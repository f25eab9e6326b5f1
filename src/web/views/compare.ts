import { ask, refresher } from "../ask.js";
import { button, byId, element, field, onClick } from "../dom.js";
import { offerDownload } from "../downloads.js";
import { replaceText } from "../editor-card.js";
import type { Editor } from "../editor/editor.js";
import { checker, findingItem, isProblem } from "../findings.js";
import type { CompareInput, Comparison } from "../jobs/compare.js";
import { fileIn, type Page } from "../page.js";
import { Pager } from "../pager.js";
import { currentView } from "../tabs.js";
import { counted, listCrawlers, shortened } from "../wording.js";
import { changeRow, sectionItem } from "./compare-rows.js";

/** The proposed file gets the same findings as the live one, in a list that unfolds under it. */
function afterChecker(after: Editor): () => void {
  const list = byId("after-problems");
  const seeThem = button("link", "See them", () => {
    list.hidden = !list.hidden;
    seeThem.ariaExpanded = String(!list.hidden);
  });
  seeThem.ariaExpanded = "false";
  return checker(after, {
    status: byId("after-status"),
    seeThem,
    onFindings({ warnings }): void {
      list.replaceChildren(...warnings.filter(isProblem).map((warning) => findingItem(warning, after, list)));
    },
    onFailure(): void {
      list.replaceChildren();
    },
  });
}

function offerAgents({ sections }: Comparison): void {
  const choice = field("changes-agent");
  const chosen = choice.value;
  const options = sections.items.map((section) => {
    const [agent] = section.agents;
    return new Option(listCrawlers(section.agents, 2), agent, false, agent === chosen);
  });
  choice.replaceChildren(new Option("All crawlers", ""), ...options);
}

export function compareView(page: Page): () => void {
  const { editor, after } = page;
  const input = (): CompareInput => ({
    ...fileIn(editor),
    after: after.content.source,
    agent: field("changes-agent").value,
    kind: field("changes-kind").value as CompareInput["kind"],
    search: field("changes-search").value,
  });

  const refresh = refresher(byId("compare-problem"), byId("compare-output"), async () => {
    const asked = input();
    const limits = { sections: sections.limit, others: others.limit, rows: rows.limit };
    const result = await ask("compare", { ...asked, limits });
    const { headline, complete, unfiltered } = result;
    byId("changes-title").textContent = complete ? headline : `${headline} More may have changed.`;
    editor.unmark();
    after.unmark();
    sections.show(
      result.sections.items.map((section) => sectionItem(section, page)),
      result.sections.total,
    );
    others.show(
      result.others.items.map((text) => element("li", "", shortened(text))),
      result.others.total,
    );
    rows.show(
      result.rows.items.map((row) => changeRow(row, page)),
      result.rows.total,
    );
    offerAgents(result);
    // The chosen crawler is no longer on offer, so the rows must not be filtered by it.
    if (field("changes-agent").value !== asked.agent) refresh();
    byId("other-changes-title").hidden = result.others.total === 0;
    byId("changes-card").hidden = unfiltered + result.others.total === 0;
    byId("changes-table").hidden = result.rows.total === 0;
    byId("changes-filtered").textContent =
      result.rows.total < unfiltered
        ? `The filter leaves ${result.rows.total} of ${counted(unfiltered, "row")}.`
        : "";
  });
  const sections = new Pager("by-crawler", "group", refresh, 20);
  const others = new Pager("other-changes", "change", refresh, 10);
  const rows = new Pager("changes", "row", refresh);
  const checkAfter = afterChecker(after);
  const refreshAll = (): void => {
    if (currentView() !== "compare") return;
    refresh();
    checkAfter();
  };

  after.onChange(refreshAll);
  for (const id of ["changes-agent", "changes-kind", "changes-search"]) {
    byId(id).addEventListener("input", () => {
      rows.reset();
      refreshAll();
    });
  }
  onClick("after-copy", () => {
    replaceText(after, editor.content, "Replaced After with a copy of Before.");
  });
  for (const [format, ending] of [
    ["csv", "csv"],
    ["markdown", "md"],
  ] as const) {
    offerDownload(
      `changes-${format}`,
      `robots-changes.${ending}`,
      async () => new Blob([await ask("exportChanges", { ...input(), format })], { type: `text/${format}` }),
    );
  }
  return refreshAll;
}
