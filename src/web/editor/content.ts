/*
 * CodeMirror holds lines, while crawlers get bytes: a byte order mark and CRLF line ends count towards Google's
 * size limit. So the file as it was opened stays beside the lines, and follows them through undo and redo.
 */
import { invertedEffects, undoDepth } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, StateField, Text, Transaction } from "@codemirror/state";

/** A file exactly as it is judged and downloaded. */
export interface Content {
  readonly source: string;
  /** The bytes of an opened file that `source` cannot give back, one character for each. */
  readonly bytes?: string | undefined;
}

interface Original {
  readonly content: Content;
  readonly doc: Text;
}

const BOM = "\ufeff";

export function originalOf(content: Content): Original {
  const { source } = content;
  return { content, doc: Text.of(source.slice(source.startsWith(BOM) ? 1 : 0).split(/\r\n?|\n/)) };
}

export const setOriginal = StateEffect.define<Original>();

export const original = StateField.define<Original>({
  create: (): Original => originalOf({ source: "" }),
  update: (value, { effects }): Original =>
    effects.findLast((effect) => effect.is(setOriginal))?.value ?? value,
});

/** Typing keeps the original's byte order mark and its kind of line end. */
export function contentOf(state: EditorState): Content {
  const { content, doc } = state.field(original);
  if (state.doc.eq(doc)) return content;
  const mark = content.source.startsWith(BOM) ? BOM : "";
  const lineEnd = /\r\n?|\n/.exec(content.source)?.[0];
  return { source: mark + state.doc.sliceString(0, state.doc.length, lineEnd) };
}

/** Whether a change leaves nothing of the text, as pasting over all of it does. */
export function replacesAll({ changes, docChanged, startState }: Transaction): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => (kept += length));
  return docChanged && kept === 0 && startState.doc.length > 0;
}

export function keepsContent(first: Original, example: string): Extension {
  return [
    original.init(() => first),
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setOriginal)) ? [setOriginal.of(startState.field(original))] : [],
    ),
    EditorState.transactionExtender.of((transaction) => {
      const { startState } = transaction;
      const pasted =
        (transaction.isUserEvent("input") || transaction.isUserEvent("delete")) && replacesAll(transaction);
      if (!pasted && !transaction.isUserEvent("open")) return null;
      // The user's own file is where undoing ends. Nobody wants the example back in its place.
      const overExample = undoDepth(startState) === 0 && startState.doc.toString() === example;
      return {
        effects: pasted ? setOriginal.of(originalOf({ source: "" })) : [],
        annotations: overExample ? Transaction.addToHistory.of(false) : [],
      };
    }),
  ];
}
