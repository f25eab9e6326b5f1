import { applyFixes, escapeControls, type Warning } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { badge, button, byId, counted, element, field } from "../dom.js";
import type { Page } from "../page.js";

const BADGES = { error: ["bad", "Error"], warning: ["caution", "Warning"], hint: ["note", "Hint"] } as const;

/** Runs in every view, since the editor's gutter and the line under it show its results too. */
export function validateView({ editor, file, show }: Page): () => void {
  let linted = { text: "", warnings: [] as Warning[] };

  const fix = (warnings: readonly Warning[]): void => {
    if (editor.text !== linted.text) return;
    editor.replace(applyFixes(linted.text, warnings));
    field("undo").disabled = false;
    // The button that was pressed is about to go.
    byId("undo").focus({ preventScroll: true });
  };
  const item = (warning: Warning): HTMLElement => {
    const { severity, line, code, message } = warning;
    const place = button("link", `Line ${line}`, () => {
      editor.mark(line);
    });
    const mend =
      warning.fix &&
      button("small", "Fix", () => {
        fix([warning]);
      });
    if (mend) mend.ariaLabel = `Fix line ${line}`;
    const head = element(
      "div",
      "bar",
      badge(BADGES[severity][0], BADGES[severity][1]),
      place,
      element("span", "muted grow", code),
      mend,
    );
    return element("li", "", head, element("p", "", escapeControls(message)));
  };

  function render(): void {
    const { warnings } = linted;
    const count = (wanted: Warning["severity"]): number =>
      warnings.reduce((sum, { severity, omitted = 1 }) => sum + (severity === wanted ? omitted : 0), 0);
    const problems = warnings.filter(({ severity }) => severity !== "hint");
    const status =
      problems.length > 0
        ? `${counted(count("error"), "error")}, ${counted(count("warning"), "warning")}`
        : "No errors or warnings";
    const tone = count("error") > 0 ? "bad" : problems.length > 0 ? "caution" : "good";
    const firstError = problems.find(({ severity }) => severity === "error");
    byId("file-status").replaceChildren(
      badge(tone, status),
      problems.length > 0 ? seeProblems : "",
      firstError
        ? element("p", "muted", escapeControls(`Line ${firstError.line}: ${firstError.message}`))
        : "",
    );
    byId("problems-title").textContent = status;
    byId("problems").replaceChildren(...problems.map(item));
    byId("hints").replaceChildren(...warnings.filter(({ severity }) => severity === "hint").map(item));
    byId("hints-card").hidden = count("hint") === 0;
    field("fix-all").disabled = !warnings.some((warning) => warning.fix);
    field("undo").disabled = !editor.canUndo;
    editor.showWarnings(warnings);
  }

  const seeProblems = button("link", "See them", () => {
    show("validate");
  });
  byId("fix-all").addEventListener("click", () => {
    fix(linted.warnings);
  });
  byId("undo").addEventListener("click", () => {
    editor.undo();
  });
  return refresher(byId("robots-problem"), byId("validate-output"), async () => {
    const input = file();
    const warnings = await ask("lint", input);
    // After more typing, these places are out of date, and the next run is already due.
    if (input.text !== editor.text) return;
    linted = { text: input.text, warnings };
    render();
  });
}
