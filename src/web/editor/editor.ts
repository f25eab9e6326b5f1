import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import type { ChangeSpec, SelectionRange, StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { Warning } from "../../index.js";
import { byId } from "../dom.js";
import { colouring } from "./colouring.js";
import {
  type Content,
  contentOf,
  keepsContent,
  original,
  originalOf,
  replacesAll,
  setOriginal,
} from "./content.js";
import { type Coverage, coverageGutter, setCoverage } from "./coverage.js";
import { changedLines, markedLine } from "./line-marks.js";

export interface ReplaceOptions {
  /** The content is a file that the user opened. */
  readonly opened?: boolean;
  /** The lines of the new content to highlight. The first is brought into view. */
  readonly changed?: readonly number[];
}

/** `isNew` tells another text from an edit of the same one. */
type Listener = (isNew: boolean) => void;

/** Only the part that differs changes, so the view keeps its place. */
function difference(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) from++;
  let kept = 0;
  while (kept < most - from && old[old.length - 1 - kept] === text[text.length - 1 - kept]) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** Centres a line in the editor alone. CodeMirror would scroll the page too, away from what was pressed. */
function centreWithin(view: EditorView, { head }: SelectionRange, { y }: { y: string }): boolean {
  if (y !== "center") return false;
  const { top } = view.lineBlockAt(head);
  view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 3;
  return true;
}

/** A text editor that draws only its visible lines, and so stays quick on a file of any size. */
export class Editor {
  readonly #view: EditorView;
  readonly #listeners: Listener[] = [];
  #content: Content | undefined;

  /** Fills the element `<name>-editor`, which `<name>-label` names. */
  constructor(
    readonly name: string,
    kind: "robots" | "list",
    example: string,
    content: Content,
  ) {
    const first = originalOf(content);
    const extensions = [
      history(),
      keepsContent(first, example),
      // Tab is left unbound, so that it moves on to the next control.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": `${name}-label`, tabindex: "0" }),
      // A dropped file replaces the text, which `acceptFiles` does.
      EditorView.domEventHandlers({ drop: (event): boolean => !!event.dataTransfer?.files.length }),
      EditorView.scrollHandler.of(centreWithin),
      EditorView.updateListener.of((update) => {
        this.#announce(update);
      }),
      kind === "robots" ? [lintGutter(), coverageGutter, changedLines.extension, colouring] : [],
      lineNumbers(),
      markedLine.extension,
    ];
    this.#view = new EditorView({ parent: byId(`${name}-editor`), doc: first.doc, extensions });
  }

  /** The same object until the text changes. */
  get content(): Content {
    return (this.#content ??= contentOf(this.#view.state));
  }

  get firstLine(): string {
    return this.#view.state.doc.line(1).text;
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Replaces the content as one step to undo. Gives false if it was the same already. */
  replace(content: Content, { opened = false, changed = [] }: ReplaceOptions = {}): boolean {
    if (content.source === this.content.source && content.bytes === this.content.bytes) return false;
    const next = originalOf(content);
    this.#view.dispatch({
      changes: difference(this.#view.state.doc.toString(), next.doc.toString()),
      effects: [setOriginal.of(next), changedLines.set(changed)],
      annotations: isolateHistory.of("full"),
      userEvent: opened ? "open" : "replace",
    });
    const shown = opened ? 1 : changed[0];
    if (shown) this.#view.dispatch({ effects: this.#scrollTo(shown) });
    return true;
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  /** Highlights a line and brings it into view. */
  mark(line: number): void {
    this.#view.dispatch({ effects: [markedLine.set([line]), this.#scrollTo(line)] });
  }

  /** Highlights a line, and scrolls the page too if the editor is out of sight, as it is on a phone. */
  reveal(line: number): void {
    this.#view.dom.scrollIntoView({ block: "nearest" });
    this.mark(line);
  }

  unmark(): void {
    this.#view.dispatch({ effects: markedLine.set([]) });
  }

  showCoverage(coverage: Coverage): void {
    this.#view.dispatch({ effects: setCoverage.of(coverage) });
  }

  /** Marks errors and warnings of the current text in the gutter. */
  showWarnings(warnings: readonly Warning[]): void {
    const { state } = this.#view;
    // Columns do not count a byte order mark, which is on show only if it was pasted or is damaged.
    const showsMark =
      /^[\ufeff\ufffd]/.test(this.firstLine) && this.content.source.startsWith(this.firstLine);
    const diagnostics = warnings.flatMap(({ severity, line, column, endColumn, message }) => {
      if (severity === "hint") return [];
      const { from, to } = state.doc.line(line);
      const start = from - 1 + (line === 1 && showsMark ? 1 : 0);
      return { severity, message, from: Math.min(start + column, to), to: Math.min(start + endColumn, to) };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  #announce({ docChanged, state, startState, transactions }: ViewUpdate): void {
    const replaced = state.field(original) !== startState.field(original);
    if (!docChanged && !replaced) return;
    this.#content = undefined;
    for (const listener of this.#listeners) listener(replaced || transactions.some(replacesAll));
  }

  #scrollTo(line: number): StateEffect<unknown> {
    const { doc } = this.#view.state;
    return EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from, { y: "center" });
  }
}
