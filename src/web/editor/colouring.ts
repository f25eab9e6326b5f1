import {
  Decoration,
  type DecorationSet,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const tokens = new MatchDecorator({
  regexp: /#.*|^\s*[\w-]+(?=\s*:)/g,
  decoration: ([text]): Decoration =>
    Decoration.mark({
      class: text.startsWith("#") ? "comment" : /agent/i.test(text) ? "agent" : "directive",
    }),
});

/** Colours the names and comments of the visible lines. */
export const colouring = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update: ViewUpdate): void {
      // `updateDeco` does not move its marks after a change above the visible lines.
      if (update.docChanged || update.viewportChanged) this.marks = tokens.createDeco(update.view);
    },
  }),
  { decorations: (plugin): DecorationSet => plugin.marks },
);
