/* A file as lines, with the changes that one step of an edit wants. Line numbers stay those of the text it was made from. */
import { DIALECTS, type Reading } from "../../syntax/dialect.js";
import type { Directive } from "../../syntax/directives.js";
import { bomLength } from "../../syntax/scanner.js";
import { refuseSize } from "./refusals.js";
import { type DirectiveLine, type Layout, readLayout } from "./layout.js";
import { commonest, spellingsOf } from "./spelling.js";

interface Row {
  /** `undefined` once the line is removed. */
  text: string | undefined;
  readonly end: string;
  readonly above: string[];
  readonly below: string[];
}

const isBlank = (text: string | undefined): boolean => text?.trim() === "";

function rowsOf(body: string): Row[] {
  const rows: Row[] = [];
  for (const [whole, text = "", end = ""] of body.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    if (whole !== "") rows.push({ text, end, above: [], below: [] });
  }
  return rows;
}

export class Draft {
  readonly source: string;
  readonly layouts: Readonly<Record<Reading, Layout>>;
  readonly #rows: Row[];
  readonly #spellings: Readonly<Record<Directive, string>>;
  readonly #newGroups: string[][] = [];
  readonly #lastParagraph: string[] = [];
  #addedLength: number = 0;
  #hasChangedRow: boolean = false;

  constructor(source: string) {
    this.source = source;
    this.layouts = { rfc9309: readLayout(source, "rfc9309"), google: readLayout(source, "google") };
    this.#rows = rowsOf(source.slice(bomLength(source)));
    this.#spellings = spellingsOf(this.layouts.rfc9309);
  }

  get isChanged(): boolean {
    return this.#hasChangedRow || this.#newGroups.length > 0 || this.#lastParagraph.length > 0;
  }

  /** A new line, spelt as the file spells its others. */
  spell(directive: Directive, value: string): string {
    const text = (this.#spellings[directive] + value).trimEnd();
    this.#addedLength += text.length;
    if (this.#addedLength > DIALECTS.google.fileBytes) refuseSize("would be");
    return text;
  }

  /** The text of a line, or `undefined` if there is none. */
  textOf(line: number): string | undefined {
    return this.#rows[line - 1]?.text;
  }

  insertBelow({ line, indent }: DirectiveLine, text: string): void {
    this.#rowToChange(line).below.push(indent + text);
  }

  insertAbove({ line, indent }: DirectiveLine, text: string): void {
    this.#rowToChange(line).above.push(indent + text);
  }

  /** Gives a line other content. Its indent and its comment stay. */
  rewrite({ line, indent, tail }: DirectiveLine, text: string): void {
    this.#rowToChange(line).text = indent + text + (tail.startsWith("#") ? ` ${tail}` : tail);
  }

  /** Takes a line out. Its comment stays. */
  remove({ line, indent, tail }: Pick<DirectiveLine, "line" | "indent" | "tail">): void {
    this.#rowToChange(line).text = tail.includes("#") ? indent + tail.trimStart() : undefined;
  }

  /** Adds a group below all others. It must have a rule. */
  addGroup(lines: string[]): void {
    if (this.#newGroups.push(lines) > 1) return;
    // A last group without a rule would take the new names into its stack, and the new rules with them.
    const open = Object.values(this.layouts).flatMap(({ blocks }) => {
      const last = blocks.at(-1);
      return last?.rules.length === 0 ? last.lines.slice(-1) : [];
    });
    const [lastLine] = open.sort((a, b) => b.line - a.line);
    if (lastLine) this.insertBelow(lastLine, this.spell("disallow", ""));
  }

  /** Adds a line to a paragraph at the very end. */
  append(text: string): void {
    this.#lastParagraph.push(text);
  }

  toString(): string {
    const usualEnd = commonest(this.#rows.flatMap(({ end }) => end || [])) ?? "\n";
    const written: [text: string, end: string][] = [];
    const addParagraph = (lines: readonly string[]): void => {
      const gap = lines.length > 0 && written.length > 0 && !isBlank(written.at(-1)?.[0]) ? [""] : [];
      for (const text of [...gap, ...lines]) written.push([text, usualEnd]);
    };
    const addRows = (rows: readonly Row[]): void => {
      let followsRemoval = false;
      for (const { text, end, above, below } of rows) {
        for (const added of above) written.push([added, end || usualEnd]);
        // A paragraph that is removed takes one of the blank lines around it along.
        const isSpare = followsRemoval && isBlank(text) && isBlank(written.at(-1)?.[0] ?? "");
        if (text !== undefined && !isSpare) written.push([text, end]);
        for (const added of below) written.push([added, end || usualEnd]);
        followsRemoval = text === undefined;
      }
      if (followsRemoval && isBlank(written.at(-1)?.[0])) written.pop();
    };

    const split = this.#newGroups.length > 0 ? this.#closingSitemapsStart() : this.#rows.length;
    addRows(this.#rows.slice(0, split));
    this.#newGroups.forEach(addParagraph);
    if (split < this.#rows.length) written.push(["", usualEnd]);
    addRows(this.#rows.slice(split));
    addParagraph(this.#lastParagraph);
    const body = written.map(
      ([text, end], index) => text + (end || (index < written.length - 1 ? usualEnd : "")),
    );
    return this.source.slice(0, bomLength(this.source)) + body.join("");
  }

  #rowToChange(line: number): Row {
    this.#hasChangedRow = true;
    return this.#rows[line - 1] as Row;
  }

  /** Where the last paragraph starts if it only lists sitemaps, which people keep at the end. Else the end. */
  #closingSitemapsStart(): number {
    const rows = this.#rows;
    const last = rows.findLastIndex(({ text }) => !isBlank(text));
    const start = rows.findLastIndex(({ text }, index) => index < last && isBlank(text)) + 1;
    const isSitemap = (index: number): boolean =>
      this.layouts.rfc9309.lines.get(index + 1)?.directive === "sitemap";
    const onlySitemaps = rows
      .slice(start, last + 1)
      .every(({ text }, offset) => isSitemap(start + offset) || text?.trimStart().startsWith("#"));
    return start > 0 && isSitemap(last) && onlySitemaps ? start : rows.length;
  }
}
