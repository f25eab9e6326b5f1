/* An editor with the buttons around it. Its text is kept for the tab, and whatever replaces it says so. */
import { byId, field, onClick } from "./dom.js";
import { copy, downloadRobots } from "./downloads.js";
import type { Content } from "./editor/content.js";
import { Editor, type ReplaceOptions } from "./editor/editor.js";
import { keep, recall } from "./kept.js";
import { dismissNotice, notify } from "./notice.js";
import { acceptFiles, readList, readRobots } from "./open-file.js";

function undo(editor: Editor): void {
  editor.undo();
  notify("Undone.", { action: ["Redo", redo.bind(null, editor)] });
}

function redo(editor: Editor): void {
  editor.redo();
  notify("Redone.", { action: ["Undo", undo.bind(null, editor)] });
}

export function replaceText(
  editor: Editor,
  content: Content,
  message: string,
  options: ReplaceOptions & { readonly details?: HTMLElement } = {},
): void {
  if (!editor.replace(content, options)) {
    notify("Nothing changed: the text is the same.", { brief: true });
    return;
  }
  const action = editor.canUndo ? (["Undo", undo.bind(null, editor)] as const) : undefined;
  notify(message, { action, details: options.details, brief: !action });
}

function addHistoryButtons(editor: Editor): void {
  const [back, forth] = [field(`${editor.name}-undo`), field(`${editor.name}-redo`)];
  // A button that is `disabled` would drop the keyboard's place.
  const update = (): void => {
    back.ariaDisabled = String(!editor.canUndo);
    forth.ariaDisabled = String(!editor.canRedo);
  };
  onClick(back.id, () => {
    if (editor.canUndo) undo(editor);
  });
  onClick(forth.id, () => {
    if (editor.canRedo) redo(editor);
  });
  editor.onChange(update);
  update();
}

/** Sets up the elements whose ids start with `name`. */
export function editorCard(name: string, kind: "robots" | "list", example: string): Editor {
  const initial = { source: example };
  const editor = new Editor(name, kind, example, recall<Content>(name, initial));
  editor.onChange(
    keep<Content>(name, {
      initial,
      blank: { source: "" },
      get: () => editor.content,
      set: (content) => editor.replace(content),
    }),
  );
  editor.onChange(() => {
    dismissNotice();
    byId(`${name}-refusal`).textContent = "";
  });
  acceptFiles(name, async (file) => {
    const content = await (kind === "robots" ? readRobots(file) : readList(file));
    replaceText(editor, content, `Opened ${file.name} in place of the earlier text.`, { opened: true });
  });
  addHistoryButtons(editor);
  if (kind === "robots") {
    onClick(`${name}-clipboard`, () => {
      copy(editor.content.source);
    });
    onClick(`${name}-download`, () => {
      downloadRobots(editor.content);
    });
  }
  return editor;
}
