import { quote, refuse, RobotsError } from "../errors.js";
import { withinBytes } from "../syntax/byte-limit.js";
import { doubtful } from "./doubts.js";
import { doubtOnCell } from "./url-end.js";
import { decodeXml, refuseXml, scanXml, type XmlListener } from "./xml-tokens.js";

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

function attributeOf(attributes: string, pattern: RegExp): string | undefined {
  return pattern.exec(attributes)?.[2];
}

class SitemapListener implements XmlListener {
  readonly urls: string[] = [];
  format: Format | undefined;
  readonly #xml: string;
  readonly #open: string[] = [];
  /** The root's prefix. An element with another one, such as `image:loc`, is an extension and no page. */
  #prefix: string = "";
  #entry: { readonly at: number; readonly countBefore: number } | undefined;
  #address: { text: string; isUnknown: boolean } | undefined;

  constructor(xml: string) {
    this.#xml = xml;
  }

  open(name: string, attributes: string, at: number): void {
    if (this.#open.length === 0) this.#openRoot(name, at);
    if (this.#address) refuseXml(this.#xml, at, `a URL holds the element ${quote(name)}`);
    const isInPlace = this.#open.length === 1 || this.#is(this.#open.at(-1) ?? "", "entry");
    if (this.#open.push(name) > MAX_DEPTH) refuseXml(this.#xml, at, "its elements are not closed");
    if (this.#is(name, "entry")) {
      this.#entry = { at, countBefore: this.urls.length };
    } else if (this.format === FORMATS.feed) {
      if (this.#entry && isInPlace && this.#is(name, "address")) this.#addAtomLink(attributes);
    } else if (this.#is(name, "address") && (isInPlace || (this.format?.address === "loc" && !this.#entry))) {
      this.#address = { text: "", isUnknown: false };
    }
  }

  close(name: string, at: number): void {
    const expected = this.#open.pop();
    if (name !== expected)
      refuseXml(
        this.#xml,
        at,
        `${quote(name)} is closed ${expected ? `while ${quote(expected)} is open` : "twice"}`,
      );
    if (this.#address) this.#addAddress(this.#address.text, this.#address.isUnknown);
    this.#address = undefined;
    if (!this.#entry || !this.#is(name, "entry")) return;
    if (this.urls.length === this.#entry.countBefore)
      this.#add(
        doubtful("no URL", this.#xml.slice(this.#entry.at, Math.min(at, this.#entry.at + 200)).trim()),
      );
    this.#entry = undefined;
  }

  text(text: string, isLiteral: boolean, at: number): void {
    if (this.#address) {
      const decoded = isLiteral ? text : decodeXml(text);
      this.#address.text += decoded ?? text;
      this.#address.isUnknown ||= decoded === undefined;
    } else if (!this.#entry && this.format?.address !== "link" && text.includes("://")) {
      refuseXml(this.#xml, at + text.indexOf("://"), "a URL stands outside the sitemap's entries");
    }
  }

  end(): void {
    const open = this.#open.at(-1);
    if (open)
      refuseXml(this.#xml, this.#xml.length, `the file ends inside ${quote(open)}, so it is cut short`);
  }

  #is(name: string, part: "entry" | "address"): boolean {
    const local = name.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : name;
    return local.toLowerCase() === this.format?.[part];
  }

  #openRoot(name: string, at: number): void {
    this.#prefix = name.slice(0, name.indexOf(":") + 1);
    const local = name.slice(this.#prefix.length).toLowerCase();
    const format = Object.hasOwn(FORMATS, local) ? FORMATS[local] : undefined;
    if (local === "html") refuseXml(this.#xml, at, "this is an HTML page, not a sitemap");
    if (!format)
      refuseXml(this.#xml, at, `this XML is no sitemap: it has ${quote(name)} in place of "urlset"`);
    if (this.format && format !== this.format)
      refuseXml(this.#xml, at, "a second kind of sitemap starts here");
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
    if (this.urls.push(entry) > sitemapLimits.urls) tooLarge("50,000 URLs");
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
  if (typeof text !== "string") refuse("invalid-input", "sitemap", text, "a string");
  if (withinBytes(text, sitemapLimits.bytes) !== text) tooLarge("50 MB");
  if (!isXml(text)) return { kind: "pages", urls: readTextSitemap(text) };
  const listener = new SitemapListener(text);
  scanXml(text, listener);
  listener.end();
  if (!listener.format) refuseXml(text, text.length, "this XML has no sitemap in it");
  return { kind: listener.format.kind, urls: listener.urls };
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
