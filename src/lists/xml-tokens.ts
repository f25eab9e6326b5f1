/*
 * As much of XML as a sitemap needs, in one pass. Browsers' workers and Node have no XML parser, and one that read
 * a document type could be made to expand entities without end: this refuses them.
 */
import { RobotsError } from "../errors.js";
import { LINE_BREAK } from "./table-rows.js";

/** Hears of a document's parts in order. `at` is an offset in the text. */
export interface XmlListener {
  open(name: string, attributes: string, at: number): void;
  close(name: string, at: number): void;
  /** `isLiteral` is true in a CDATA section, where `&` is itself. */
  text(text: string, isLiteral: boolean, at: number): void;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const REFERENCE = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z][\w.-]{0,40}));/gi;

/** The text with its references resolved, or `undefined` if one is unknown. A bare `&`, as many sites write, stays. */
export function decodeXml(text: string): string | undefined {
  if (!text.includes("&")) return text;
  const unknown: string[] = [];
  const decoded = text.replace(REFERENCE, (found, decimal?: string, hex?: string, name: string = "") => {
    if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name] ?? "";
    const code = hex ? parseInt(hex, 16) : Number(decimal);
    if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
    unknown.push(found);
    return found;
  });
  return unknown.length > 0 ? undefined : decoded;
}

/** A quoted value may hold a `>`. Real tags have a handful of attributes. */
const TAG = /<(\/?)([^\s<>/"'!?]+)((?:\s[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,100})?\/?)>/y;

/** How much of the text from an element's start a listener can quote. */
const EXCERPT = 200;

const UNFINISHED = -1;

/** Reads a document piece by piece, and keeps only what it has not read yet. */
export class XmlScanner {
  readonly #listener: XmlListener;
  #xml: string = "";
  /** The offset and the line at which `#xml` starts. */
  #offset: number = 0;
  #line: number = 1;
  /** A part that spans many pieces is looked at again only when it has doubled. */
  #scanAtLength: number = 0;

  constructor(listener: XmlListener) {
    this.#listener = listener;
  }

  /** The offset after the text so far. */
  get length(): number {
    return this.#offset + this.#xml.length;
  }

  write(piece: string): void {
    this.#xml += piece;
    if (this.#xml.length < this.#scanAtLength) return;
    // A tag holds no `<`, so each one before that is whole.
    const read = this.#scan(this.#xml.lastIndexOf("<", this.#xml.length - EXCERPT), false);
    this.#line = this.#lineAt(read);
    this.#offset += read;
    this.#xml = this.#xml.slice(read);
    this.#scanAtLength = this.#xml.length * 2;
  }

  end(lastPiece: string): void {
    this.#xml += lastPiece;
    this.#scan(this.#xml.length, true);
  }

  /** The text from the start of the part that the listener is hearing of. */
  excerpt(at: number): string {
    return this.#xml.slice(at - this.#offset, at - this.#offset + EXCERPT);
  }

  refuse(at: number, problem: string): never {
    const line = this.#lineAt(at - this.#offset);
    throw new RobotsError("invalid-input", `The sitemap cannot be read. Line ${line}: ${problem}.`, { line });
  }

  #lineAt(index: number): number {
    return this.#line + this.#xml.slice(0, index).split(LINE_BREAK).length - 1;
  }

  /** Reads the parts that start before `limit`, and gives the index of the first one that is left. */
  #scan(limit: number, isLast: boolean): number {
    const xml = this.#xml;
    let at = 0;
    while (at < limit) {
      const found = xml.indexOf("<", at);
      const start = found < 0 ? xml.length : found;
      if (start > at) this.#listener.text(xml.slice(at, start), false, this.#offset + at);
      at = start < limit ? this.#readMarkup(start, isLast) : start;
      if (at === UNFINISHED) return start;
    }
    return at;
  }

  /** Reads the markup that starts at an index, and gives the index after it. */
  #readMarkup(index: number, isLast: boolean): number {
    const xml = this.#xml;
    const at = this.#offset + index;
    TAG.lastIndex = index;
    const [tag, slash, name = "", attributes = ""] = TAG.exec(xml) ?? [];
    if (tag) {
      if (!slash) this.#listener.open(name, attributes, at);
      if (slash || attributes.endsWith("/")) this.#listener.close(name, at);
      return index + tag.length;
    }
    const endOf = (mark: string, from: number = index): number => {
      const found = xml.indexOf(mark, from);
      if (found >= 0) return found + mark.length;
      return isLast ? this.refuse(at, `the file ends before ${mark}, so it is cut short`) : UNFINISHED;
    };
    if (xml.startsWith("<?", index)) return endOf("?>");
    if (xml.startsWith("<!--", index)) return endOf("-->", index + 4);
    const end = endOf(xml.startsWith("<![CDATA[", index) ? "]]>" : ">");
    if (end === UNFINISHED) return end;
    const markup = xml.slice(index, end);
    if (markup.startsWith("<![CDATA[")) this.#listener.text(markup.slice(9, -3), true, at);
    else if (!/^<!doctype/i.test(markup)) this.refuse(at, "a tag is broken");
    else if (markup.includes("["))
      this.refuse(at, "it declares entities or types of its own, which are not read");
    return end;
  }
}
