/* A gutter that shows beside each rule how many verdicts it decided. */
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { gutter, GutterMarker } from "@codemirror/view";
import { element } from "../dom.js";
import { counted } from "../wording.js";

/** A count for the line of each rule. */
export type Coverage = ReadonlyMap<number, number>;

export const setCoverage = StateEffect.define<Coverage>();

const counts = StateField.define<Coverage>({
  create: (): Coverage => new Map(),
  update(value, { effects, newDoc, startState }): Coverage {
    const given = effects.find((effect) => effect.is(setCoverage))?.value;
    // Within a line, typing keeps the counts until new ones come, so that they do not flicker.
    return given ?? (newDoc.lines === startState.doc.lines ? value : new Map());
  },
});

const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

class Count extends GutterMarker {
  constructor(readonly count: number) {
    super();
  }

  override eq(other: Count): boolean {
    return other.count === this.count;
  }

  override toDOM(): Node {
    const label = element("span", this.count > 0 ? "used" : "unused", `${short.format(this.count)}×`);
    label.title = `This rule decided ${counted(this.count, "verdict")}`;
    return label;
  }
}

export const coverageGutter: Extension = [
  counts,
  gutter({
    class: "coverage",
    lineMarker({ state }, { from }): GutterMarker | null {
      const count = state.field(counts).get(state.doc.lineAt(from).number);
      return count === undefined ? null : new Count(count);
    },
    lineMarkerChange: ({ state, startState }): boolean => state.field(counts) !== startState.field(counts),
  }),
];
