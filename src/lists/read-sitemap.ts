import { quote, refuse, RobotsError } from "../errors.js";
import { detached } from "../syntax/detached.js";
import { doubtful } from "./doubts.js";
import { doubtOnCell } from "./url-end.js";
import { decodeXml, type XmlListener, XmlScanner } from "./xml-tokens.js";

/** What a sitemap lists. */
export interface SitemapContents {
  /** An index lists other sitemaps. */
  readonly kind: "pages" | "index";
  /** One entry for each page or sitemap, in order. As in {@link readUrlList}, one that is no URL is kept. */
  readonly urls: string[];
}

/** The limits of sitemaps.org for one sitemap or index. */
export const sitemapLimits: {
  /** Its entries. */
  readonly urls: number;
  /** Its size, unpacked. */
  readonly bytes: number;
} = /* @__PURE__ */ Object.freeze({ urls: 50_000, bytes: 52_428_800 });

/** Far deeper than any sitemap or feed. */
const MAX_DEPTH = 100;

interface Format {
  readonly kind: SitemapContents["kind"];
  /** The element of one entry, and the one in it that has the URL. */
  readonly entry: string;
  readonly address: string;
}

/** By root element. sitemaps.org also accepts RSS and Atom feeds. */
const FORMATS: Readonly<Record<string, Format>> = {
  urlset: { kind: "pages", entry: "url", address: "loc" },
  sitemapindex: { kind: "index", entry: "sitemap", address: "loc" },
  rss: { kind: "pages", entry: "item", address: "link" },
  feed: { kind: "pages", entry: "entry", address: "link" },
};

/** Whether a text starts with markup. `<https://example.com/>` is a URL in brackets. */
export function isXml(text: string): boolean {
  return (
    /^\s*<(?:[?!]|[a-z][\w.-]*(?::[a-z][\w.-]*)?(?:\s|\/?>))/i.test(text) &&
    !/^\s*<[\w-]+\.[\w.-]+>/.test(text)
  );
}

function tooLarge(what: string): never {
  const message = `The sitemap has more than ${what}, the limit of sitemaps.org. Split it, and list the parts in an index.`;
  throw new RobotsError("input-too-large", message);
}

/** The size in UTF-8, counted piece by piece: a sitemap is too large to encode whole for that. */
function byteLength(text: string): number {
  const encoder = new TextEncoder();
  const piece = new Uint8Array(Math.min(text.length * 3, 2 ** 16));
  let bytes = 0;
  for (let at = 0; at < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + piece.length), piece);
    at += read;
    bytes += written;
  }
  return bytes;
}

function attributeOf(attributes: string, pattern: RegExp): string | undefined {
  return pattern.exec(attributes)?.[2];
}

class SitemapListener implements XmlListener {
  readonly urls: string[] = [];
  format: Format | undefined;
  readonly scanner: XmlScanner = new XmlScanner(this);
  readonly #open: string[] = [];
  /** The root's prefix. An element with another one, such as `image:loc`, is an extension and no page. */
  #prefix: string = "";
  #entry: { readonly at: number; readonly start: string; readonly countBefore: number } | undefined;
  #address: { text: string; isUnknown: boolean } | undefined;

  open(name: string, attributes: string, at: number): void {
    if (this.#open.length === 0) this.#openRoot(name, at);
    if (this.#address) this.scanner.refuse(at, `a URL holds the element ${quote(name)}`);
    const isInPlace = this.#open.length === 1 || this.#is(this.#open.at(-1) ?? "", "entry");
    if (this.#open.push(name) > MAX_DEPTH) this.scanner.refuse(at, "its elements are not closed");
    if (this.#is(name, "entry")) {
      this.#entry = { at, start: this.scanner.excerpt(at), countBefore: this.urls.length };
    } else if (this.format === FORMATS.feed) {
      if (this.#entry && isInPlace && this.#is(name, "address")) this.#addAtomLink(attributes);
    } else if (this.#is(name, "address") && (isInPlace || (this.format?.address === "loc" && !this.#entry))) {
      this.#address = { text: "", isUnknown: false };
    }
  }

  close(name: string, at: number): void {
    const expected = this.#open.pop();
    if (name !== expected)
      this.scanner.refuse(
        at,
        `${quote(name)} is closed ${expected ? `while ${quote(expected)} is open` : "twice"}`,
      );
    if (this.#address) this.#addAddress(this.#address.text, this.#address.isUnknown);
    this.#address = undefined;
    if (!this.#entry || !this.#is(name, "entry")) return;
    if (this.urls.length === this.#entry.countBefore)
      this.#add(doubtful("no URL", this.#entry.start.slice(0, at - this.#entry.at).trim()));
    this.#entry = undefined;
  }

  text(text: string, isLiteral: boolean, at: number): void {
    if (this.#address) {
      const decoded = isLiteral ? text : decodeXml(text);
      this.#address.text += decoded ?? text;
      this.#address.isUnknown ||= decoded === undefined;
    } else if (!this.#entry && this.format?.address !== "link" && text.includes("://")) {
      this.scanner.refuse(at + text.indexOf("://"), "a URL stands outside the sitemap's entries");
    }
  }

  end(lastPiece: string): SitemapContents {
    this.scanner.end(lastPiece);
    const open = this.#open.at(-1);
    if (open)
      this.scanner.refuse(this.scanner.length, `the file ends inside ${quote(open)}, so it is cut short`);
    if (!this.format) return this.scanner.refuse(this.scanner.length, "this XML has no sitemap in it");
    return { kind: this.format.kind, urls: this.urls };
  }

  #is(name: string, part: "entry" | "address"): boolean {
    const local = name.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : name;
    return local.toLowerCase() === this.format?.[part];
  }

  #openRoot(name: string, at: number): void {
    this.#prefix = name.slice(0, name.indexOf(":") + 1);
    const local = name.slice(this.#prefix.length).toLowerCase();
    const format = Object.hasOwn(FORMATS, local) ? FORMATS[local] : undefined;
    if (local === "html") this.scanner.refuse(at, "this is an HTML page, not a sitemap");
    if (!format)
      this.scanner.refuse(at, `this XML is no sitemap: it has ${quote(name)} in place of "urlset"`);
    if (this.format && format !== this.format)
      this.scanner.refuse(at, "a second kind of sitemap starts here");
    this.format = format;
  }

  /** An Atom entry has links of several kinds. The one to its page has no `rel`, or `alternate`. */
  #addAtomLink(attributes: string): void {
    const href = attributeOf(attributes, /\shref\s*=\s*(["'])(.*?)\1/s);
    const rel = attributeOf(attributes, /\srel\s*=\s*(["'])(.*?)\1/s) ?? "alternate";
    if (href === undefined || rel !== "alternate") return;
    const decoded = decodeXml(href);
    this.#addAddress(decoded ?? href, decoded === undefined);
  }

  #addAddress(text: string, isUnknown: boolean): void {
    const url = text.trim();
    if (url === "" && this.#entry) return;
    // Nothing but white space can part two URLs here.
    const doubt = isUnknown ? "unknown entity" : /\s/.test(url) && doubtOnCell(url);
    this.#add(doubt ? doubtful(doubt, url) : url);
  }

  #add(entry: string): void {
    if (this.urls.push(detached(entry)) > sitemapLimits.urls) tooLarge("50,000 URLs");
  }
}

/**
 * Reads a sitemap or a sitemap index: XML, an RSS or Atom feed, or text with one URL a line. It fetches nothing and
 * expands no declared entity. The addresses of images, videos and translations are not entries.
 *
 * @throws {@link RobotsError} for an HTML page, XML that is broken or cut short, and past {@link sitemapLimits}.
 * @example
 * ```js
 * import { readSitemap } from "robotstxt-kit";
 *
 * const { kind, urls } = readSitemap("<urlset><url><loc>https://example.com/?a&amp;b</loc></url></urlset>");
 * console.log(kind, urls); // => pages [ 'https://example.com/?a&b' ]
 * ```
 */
export function readSitemap(text: string): SitemapContents {
  checkText(text);
  if (byteLength(text) > sitemapLimits.bytes) tooLarge("50 MB");
  return isXml(text) ? new SitemapListener().end(text) : { kind: "pages", urls: readTextSitemap(text) };
}

/** {@link readSitemap} for a text that comes in pieces. Of XML, only the URLs are kept in memory. */
export async function readSitemapStream(
  pieces: AsyncIterable<string> | Iterable<string>,
): Promise<SitemapContents> {
  let listener: SitemapListener | undefined;
  let head = "";
  let lookAtLength = 0;
  let bytes = 0;
  for await (const piece of pieces) {
    checkText(piece);
    if ((bytes += byteLength(piece)) > sitemapLimits.bytes) tooLarge("50 MB");
    if (listener) {
      listener.scanner.write(piece);
    } else if ((head += piece).length >= lookAtLength) {
      lookAtLength = head.length * 2;
      if (isXml(head)) (listener = new SitemapListener()).scanner.write(head);
    }
  }
  return listener ? listener.end("") : readSitemap(head);
}

function checkText(text: unknown): void {
  if (typeof text !== "string") refuse("invalid-input", "sitemap", text, "a string");
}

/** A text sitemap holds URLs and nothing else, so a server's message in its place is refused whole. */
function readTextSitemap(text: string): string[] {
  const urls: string[] = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    if (urls.push(line.trimEnd()) > sitemapLimits.urls) tooLarge("50,000 URLs");
  }
  const [first] = urls;
  if (first !== undefined && /^https?:\/\//i.test(first) && !text.includes("\0")) return urls;
  const problem =
    first === undefined
      ? "is empty"
      : `is neither XML nor a list of URLs in UTF-8: it starts with ${quote(first)}`;
  throw new RobotsError("invalid-input", `The sitemap ${problem}.`);
}
