import { describeVerdict, type Verdict } from "../index.js";
import { button } from "./dom.js";
import type { Editor } from "./editor/editor.js";
import { shortened } from "./wording.js";

/** What decided a verdict. If that is a rule, a click shows its line. */
export function reasonOf(verdict: Verdict, editor: Editor): HTMLElement | string {
  const { rule } = verdict;
  const text = shortened(describeVerdict(verdict), 140);
  if (!rule) return text;
  return button("link", text, () => {
    editor.reveal(rule.line);
  });
}
