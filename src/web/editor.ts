import { defaultKeymap, history, historyKeymap, isolateHistory, undo, undoDepth } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Warning } from "../index.js";

const markLine = StateEffect.define<number>();

const markedLine = StateField.define<DecorationSet>({
  create: (): DecorationSet => Decoration.none,
  update(marks, { effects, docChanged }): DecorationSet {
    const effect = effects.find((candidate) => candidate.is(markLine));
    if (effect) return Decoration.set(Decoration.line({ class: "marked" }).range(effect.value));
    return docChanged ? Decoration.none : marks;
  },
  provide: (self): Extension => EditorView.decorations.from(self),
});

const tokens = new MatchDecorator({
  regexp: /#.*|^\s*[\w-]+(?=\s*:)/g,
  decoration: ([text]): Decoration =>
    Decoration.mark({
      class: text.startsWith("#") ? "comment" : /agent/i.test(text) ? "agent" : "directive",
    }),
});

const colouring = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin): DecorationSet => plugin.marks },
);

/** A text editor that draws only its visible lines, and so stays quick on a file of any size. */
export class Editor {
  readonly #view: EditorView;
  readonly #listeners: (() => void)[] = [];
  #flattened: [Text, string] | undefined;

  constructor(parent: HTMLElement, labelId: string, kind: "robots" | "list", text: string) {
    const extensions = [
      history(),
      // Tab is left unbound, so that it moves on to the next control.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": labelId, tabindex: "0" }),
      // A dropped file replaces the text, which `acceptFiles` does.
      EditorView.domEventHandlers({ drop: (event): boolean => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) for (const listener of this.#listeners) listener();
      }),
      kind === "robots" ? [lintGutter(), lineNumbers(), markedLine, colouring] : [],
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    const { doc } = this.#view.state;
    if (this.#flattened?.[0] !== doc) this.#flattened = [doc, doc.toString()];
    return this.#flattened[1];
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Replaces the text as one step to undo. Only the part that differs changes, so the view keeps its place. */
  replace(text: string): void {
    const old = this.text;
    const most = Math.min(old.length, text.length);
    let from = 0;
    while (from < most && old[from] === text[from]) from++;
    let kept = 0;
    while (kept < most - from && old[old.length - 1 - kept] === text[text.length - 1 - kept]) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.#view);
  }

  /** Highlights a line and brings it into view. */
  mark(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(line, doc.lines));
    this.#view.dispatch({
      effects: [markLine.of(from), EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 })],
    });
  }

  /** Marks errors and warnings of the current text in the gutter. */
  showWarnings(warnings: readonly Warning[]): void {
    const { state } = this.#view;
    const diagnostics = warnings.flatMap(({ severity, line, column, endColumn, message }) => {
      if (severity === "hint") return [];
      const { from, to } = state.doc.line(line);
      const start = from - 1 + (line === 1 && /^[\ufeff\ufffd]/.test(this.text) ? 1 : 0);
      return { severity, message, from: Math.min(start + column, to), to: Math.min(start + endColumn, to) };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }
}
