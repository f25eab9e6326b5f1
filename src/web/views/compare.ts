import { type Change, describeChange, describeVerdict, escapeControls, type Verdict } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { badge, button, byId, code, counted, element } from "../dom.js";
import { Editor } from "../editor.js";
import { EXAMPLE_AFTER } from "../examples.js";
import { acceptFiles } from "../open-file.js";
import type { Page } from "../page.js";

const CHANGES_AT_ONCE = 100;

function reasonCell(label: string, verdict: Verdict, editor: Editor): HTMLElement {
  const text = describeVerdict(verdict).slice(0, 200);
  const { rule } = verdict;
  const reason = rule
    ? button("link", text, () => {
        editor.mark(rule.line);
      })
    : text;
  return element("td", "reason", element("span", "narrow-only", label), reason);
}

export function compareView(page: Page): () => void {
  const after = new Editor(byId("after-editor"), "after-label", "robots", EXAMPLE_AFTER);
  acceptFiles("after", after);
  let limit = CHANGES_AT_ONCE;

  const row = (change: Change): HTMLElement =>
    element(
      "tr",
      "",
      element("td", "", change.after.allowed ? badge("good", "Now open") : badge("bad", "Now blocked")),
      element("td", "", code(change.example)),
      element("td", "", change.agent === "*" ? "All without a group" : change.agent),
      reasonCell("Before: ", change.before, page.editor),
      reasonCell("After: ", change.after, after),
    );
  const refresh = refresher(byId("compare-problem"), byId("compare-output"), async () => {
    const { changes, otherChanges, count, complete, equivalent, error } = await ask("compare", {
      ...page.file(),
      after: after.text,
      limit,
    });
    byId("changes-title").textContent = equivalent
      ? "No verdict changes: the rules are equivalent"
      : `${counted(count, "change")} of verdict${complete ? "" : " so far. The search hit its work limit, so there may be more"}`;
    byId("after-status").replaceChildren(
      ...(error
        ? [
            badge("bad", "Has errors"),
            element("p", "muted", escapeControls(`Line ${error.line}: ${error.message}`)),
          ]
        : []),
    );
    byId("changes-table").hidden = count === 0;
    byId("changes").replaceChildren(...changes.map(row));
    byId("other-changes").replaceChildren(
      ...otherChanges
        .slice(0, limit)
        .map((change) => element("li", "", escapeControls(describeChange(change)))),
    );
    byId("more-changes").hidden = Math.max(count, otherChanges.length) <= limit;
  });

  after.onChange(refresh);
  byId("more-changes").addEventListener("click", () => {
    limit += CHANGES_AT_ONCE;
    refresh();
  });
  byId("after-copy").addEventListener("click", () => {
    after.replace(page.editor.text);
  });
  return refresh;
}
