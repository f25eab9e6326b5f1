/* A file's errors, warnings and hints, shown alike for both editors. */
import { countSeverities, escapeControls, type Severity, type Suggestion, type Warning } from "../index.js";
import { ask, refresher } from "./ask.js";
import { badge, button, byId, element, type Tone } from "./dom.js";
import type { Editor } from "./editor/editor.js";
import type { Findings } from "./jobs/lint.js";
import { fileIn } from "./page.js";
import { rewrite } from "./rewrite.js";
import { counted } from "./wording.js";

const BADGES: Record<Severity, [Tone, string]> = {
  error: ["bad", "Error"],
  warning: ["caution", "Warning"],
  hint: ["note", "Hint"],
};

export const isProblem = ({ severity }: Warning): boolean => severity !== "hint";

/** Green is only for a file that has something to check. */
export function statusOf({ warnings, hasGroups }: Findings): [Tone, string] {
  const { error, warning } = countSeverities(warnings);
  if (error + warning > 0)
    return [error > 0 ? "bad" : "caution", `${counted(error, "error")}, ${counted(warning, "warning")}`];
  return hasGroups ? ["good", "No errors or warnings"] : ["note", "No rules: everything is allowed"];
}

/** `home` takes the keyboard's place after a fix, when the button that was pressed goes. */
export function findingItem(warning: Warning, editor: Editor, home: HTMLElement): HTMLElement {
  const { severity, line, code, message, fix, suggestions = [] } = warning;
  const { content } = editor;
  const offer = (className: string, label: string, edit: Warning | Suggestion, done: string): HTMLElement =>
    button(className, escapeControls(label), () => {
      // A finding fits only the text that it was found in.
      if (editor.content !== content) return;
      home.focus({ preventScroll: true });
      void rewrite(editor, done, ask("applyOne", { ...fileIn(editor), edit }));
    });
  const mend = fix && offer("small", "Fix", warning, `Fixed line ${line}`);
  if (mend) mend.ariaLabel = `Fix line ${line}`;
  const choices = suggestions.map((suggestion) =>
    offer("choice", suggestion.label, suggestion, "Applied the suggestion"),
  );
  const place = button("link", `Line ${line}`, () => {
    editor.reveal(line);
  });
  return element(
    "li",
    "",
    element("div", "bar", badge(...BADGES[severity]), place, element("span", "muted grow", code), mend),
    element("p", "", escapeControls(message)),
    choices.length > 0 && element("div", "choices", ...choices),
  );
}

export interface FindingsPlace {
  /** The line under the editor. */
  readonly status: HTMLElement;
  /** A button that leads to the whole list. */
  readonly seeThem: HTMLElement;
  readonly onFindings: (findings: Findings) => void;
  readonly onFailure: (message: string) => void;
}

/** Makes the function that checks an editor's file, and shows the result in its gutter and under it. */
export function checker(
  editor: Editor,
  { status, seeThem, onFindings, onFailure }: FindingsPlace,
): () => void {
  const check = async (): Promise<void> => {
    const { content } = editor;
    const findings = await ask("lint", fileIn(editor));
    // After more typing, these places are out of date, and the next run is already due.
    if (editor.content !== content) return;
    const { warnings } = findings;
    const first = warnings.find(({ severity }) => severity === "error");
    status.replaceChildren(
      badge(...statusOf(findings)),
      warnings.some(isProblem) ? seeThem : "",
      first ? element("p", "muted", escapeControls(`Line ${first.line}: ${first.message}`)) : "",
    );
    editor.showWarnings(warnings);
    onFindings(findings);
  };
  return refresher(byId(`${editor.name}-problem`), status, check, (failure) => {
    const message = `Not checked. ${failure.message}`;
    status.replaceChildren();
    editor.showWarnings([]);
    onFailure(message);
    return message;
  });
}
