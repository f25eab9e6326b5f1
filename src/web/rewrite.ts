/* Puts the result of a fix or a switch into an editor, and shows what it changed. */
import { element, whileBusy } from "./dom.js";
import { replaceText } from "./editor-card.js";
import type { Editor } from "./editor/editor.js";
import type { ChangedLine } from "./jobs/line-changes.js";
import type { Rewrite } from "./jobs/rewrite.js";
import { notify } from "./notice.js";
import { counted, shortened } from "./wording.js";

const LINES_SHOWN = 200;

function describeLines(lines: readonly ChangedLine[] | undefined): string {
  if (!lines) return "too many lines changed to list";
  const added = lines.filter(({ before }) => before === undefined).length;
  const removed = lines.filter(({ after }) => after === undefined).length;
  return Object.entries({ changed: lines.length - added - removed, added, removed })
    .flatMap(([kind, count]) => (count > 0 ? `${counted(count, "line")} ${kind}` : []))
    .join(", ");
}

function detailsOf({ lines = [], effects }: Rewrite): HTMLElement {
  const items = lines
    .slice(0, LINES_SHOWN)
    .flatMap(({ line, before, after }) => [
      before !== undefined && element("del", "bad", `${line} − ${shortened(before)}`),
      after !== undefined && element("ins", "good", `${line} + ${shortened(after)}`),
    ]);
  const rest = lines.length - LINES_SHOWN;
  const details = element(
    "div",
    "changes",
    ...effects.map((effect) => element("p", "", shortened(effect, 600))),
    ...items,
    rest > 0 && `And ${counted(rest, "more line")}, marked in the editor.`,
  );
  // It scrolls, so the keyboard has to reach it.
  details.tabIndex = 0;
  return details;
}

/** `done` opens the notice, as in "Fixed line 3". Gives whether the text changed. */
export async function rewrite(editor: Editor, done: string, job: Promise<Rewrite>): Promise<boolean> {
  const { content } = editor;
  let result: Rewrite;
  try {
    result = await whileBusy(document.body, job);
  } catch (error) {
    notify(`Nothing changed. ${(error as Error).message}`);
    return false;
  }
  if (editor.content !== content) {
    notify("The text changed in the meantime, so that was not applied. Try it again.");
    return false;
  }
  const { text, lines, effects } = result;
  if (text === content.source) {
    notify(["Nothing changed.", ...effects].join(" "));
    return false;
  }
  replaceText(editor, { source: text }, `${done}: ${describeLines(lines)}.`, {
    changed: lines?.flatMap(({ line, after }) => (after === undefined ? [] : line)) ?? [],
    details: detailsOf(result),
  });
  return true;
}
