import type { Warning } from "../../index.js";
import { ask } from "../ask.js";
import { button, byId, field, onClick } from "../dom.js";
import { checker, findingItem, isProblem, statusOf } from "../findings.js";
import { fileIn, type Page } from "../page.js";
import { rewrite } from "../rewrite.js";
import { currentView, show } from "../tabs.js";

/** Runs in every view, since the editor's gutter and the line under it show its results too. */
export function validateView({ editor }: Page): () => void {
  const title = byId("problems-title");
  const item = (warning: Warning): HTMLElement => findingItem(warning, editor, title);
  const showFailure = (message: string): void => {
    byId("validate-problem").textContent = message;
    byId("validate-output").hidden = message !== "";
  };

  onClick("fix-all", () => {
    field("fix-all").disabled = true;
    title.focus({ preventScroll: true });
    void rewrite(editor, "Fixed all that is certain", ask("fixEverything", fileIn(editor))).then(check);
  });
  const check = checker(editor, {
    status: byId("file-status"),
    seeThem: button("link", "See them", () => {
      show("validate");
    }),
    onFindings(findings): void {
      if (currentView() !== "validate") return;
      const { warnings } = findings;
      const hints = warnings.filter((warning) => !isProblem(warning));
      showFailure("");
      title.textContent = statusOf(findings)[1];
      byId("problems").replaceChildren(...warnings.filter(isProblem).map(item));
      byId("hints").replaceChildren(...hints.map(item));
      byId("hints-card").hidden = hints.length === 0;
      field("fix-all").disabled = !warnings.some(({ fix }) => fix);
    },
    onFailure: showFailure,
  });
  return check;
}
