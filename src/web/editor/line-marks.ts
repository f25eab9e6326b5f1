import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface LineMarks {
  readonly extension: Extension;
  /** Marks just these lines, until the text changes. */
  readonly set: (lines: readonly number[]) => StateEffect<readonly number[]>;
}

function lineMarks(className: string): LineMarks {
  const setLines = StateEffect.define<readonly number[]>();
  const decoration = Decoration.line({ class: className });
  const extension = StateField.define<DecorationSet>({
    create: (): DecorationSet => Decoration.none,
    update(marks, { effects, docChanged, newDoc }): DecorationSet {
      const lines = effects.find((effect) => effect.is(setLines))?.value;
      if (!lines) return docChanged ? Decoration.none : marks;
      const present = lines.filter((line) => line <= newDoc.lines);
      return Decoration.set(
        present.map((line) => decoration.range(newDoc.line(line).from)),
        true,
      );
    },
    provide: (self): Extension => EditorView.decorations.from(self),
  });
  return { extension, set: (lines) => setLines.of(lines) };
}

/** The line that a result points at. */
export const markedLine = lineMarks("marked");

/** The lines that a fix or a switch has just written. */
export const changedLines = lineMarks("changed");
