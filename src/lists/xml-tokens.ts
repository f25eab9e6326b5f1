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

export function refuseXml(xml: string, at: number, problem: string): never {
  const line = xml.slice(0, at).split(LINE_BREAK).length;
  throw new RobotsError("invalid-input", `The sitemap cannot be read. Line ${line}: ${problem}.`, { line });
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

export function scanXml(xml: string, listener: XmlListener): void {
  const endOf = (mark: string, from: number): number => {
    const found = xml.indexOf(mark, from);
    return found < 0
      ? refuseXml(xml, from, `the file ends before ${mark}, so it is cut short`)
      : found + mark.length;
  };

  /** Reads the markup that starts at an offset, and gives the offset after it. */
  const readMarkup = (at: number): number => {
    TAG.lastIndex = at;
    const [tag, slash, name = "", attributes = ""] = TAG.exec(xml) ?? [];
    if (tag) {
      if (!slash) listener.open(name, attributes, at);
      if (slash || attributes.endsWith("/")) listener.close(name, at);
      return at + tag.length;
    }
    if (xml.startsWith("<?", at)) return endOf("?>", at);
    if (xml.startsWith("<!--", at)) return endOf("-->", at + 4);
    const end = endOf(xml.startsWith("<![CDATA[", at) ? "]]>" : ">", at);
    const markup = xml.slice(at, end);
    if (markup.startsWith("<![CDATA[")) listener.text(markup.slice(9, -3), true, at);
    else if (!/^<!doctype/i.test(markup)) refuseXml(xml, at, "a tag is broken");
    else if (markup.includes("["))
      refuseXml(xml, at, "it declares entities or types of its own, which are not read");
    return end;
  };

  for (let at = 0; at < xml.length;) {
    const found = xml.indexOf("<", at);
    const start = found < 0 ? xml.length : found;
    if (start > at) listener.text(xml.slice(at, start), false, at);
    at = found < 0 ? start : readMarkup(start);
  }
}
