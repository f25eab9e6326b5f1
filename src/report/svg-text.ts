/* Text in a picture. SVG does not wrap, so the picture uses a fixed-width font and lines are broken here. */
import { escapeControls } from "./describe.js";

/** Outside the Latin, Greek and Cyrillic range, a font may fall back to glyphs of twice the width. */
const widthOf = (character: string): number => (character > "\u052f" && character !== "…" ? 2 : 1);

/** Breaks text into at most `maxLines` lines of `columns` columns, at a space where one is near. */
export function wrap(text: string, columns: number, maxLines: number): string[] {
  const lines: string[] = [];
  let line = "";
  let width = 0;
  for (const character of escapeControls(text.slice(0, columns * maxLines * 2 + 2).toWellFormed())) {
    if (width + widthOf(character) > columns) {
      if (lines.length === maxLines - 1) return [...lines, `${Array.from(line).slice(0, -1).join("")}…`];
      const space = line.lastIndexOf(" ");
      const cut = space > line.length * 0.6 ? space + 1 : line.length;
      lines.push(line.slice(0, cut));
      line = line.slice(cut);
      width = Array.from(line, widthOf).reduce((sum, one) => sum + one, 0);
    }
    line += character;
    width += widthOf(character);
  }
  return [...lines, line];
}

export const LINE_HEIGHT = 18;

/** One `text` element for each line, the first with its baseline at `y`. */
export function textLines(lines: readonly string[], x: number, y: number, attributes: string): string {
  return lines
    .map((line, index) => {
      const escaped = line.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
      return `<text x="${x}" y="${y + index * LINE_HEIGHT}" ${attributes}>${escaped}</text>`;
    })
    .join("");
}
