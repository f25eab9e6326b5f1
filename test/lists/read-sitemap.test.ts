import { expect, test } from "vitest";
import { checkUrls, parse, readSitemap, readUrlList, sitemapLimits } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

const [A, B] = ["https://example.com/a?x=1&y=2", "https://example.com/é"];
const ESCAPED = A.replace("&", "&amp;");
const urlset = (...locs) => `<urlset>${locs.map((loc) => `<url><loc>${loc}</loc></url>`).join("")}</urlset>`;

test.each([
  ["entities and character references", urlset(ESCAPED, "https://example.com/&#xe9;")],
  ["CDATA", urlset(`<![CDATA[${A}]]>`, ` <![CDATA[https://]]>example.com/&#233;`)],
  ["a bare ampersand", urlset(A, B)],
  ["white space around a URL", urlset(`\r\n  ${ESCAPED}\r\n`, `\t${B} `)],
  [
    "a prolog",
    `\ufeff\n<?xml version="1.0"?><?xml-stylesheet href="/a.xsl"?><!DOCTYPE urlset>${urlset(A, B)}`,
  ],
  ["an entry in a comment", urlset(A, B).replace("<url>", "<!-- <url><loc>/old</loc></url> --><url>")],
  ["a prefix on every element", urlset(A, B).replace(/<(\/?)/g, "<$1sm:")],
  ["attributes that hold a bracket", urlset(A, B).replace("<urlset", `<urlset xmlns="a>b"\n c='d'`)],
  [
    "images and translations",
    urlset(A, B).replace(
      "</url>",
      '<image:image><image:loc>/i.png</image:loc></image:image><image><loc>/j.png</loc></image><xhtml:link href="/de"/></url>',
    ),
  ],
  ["two documents joined", `${urlset(A)}\n<?xml version="1.0"?>${urlset(B)}`],
  [
    "an RSS feed",
    `<rss><channel><link>/</link><item><link>${ESCAPED}</link></item><item><link>${B}</link></item></channel></rss>`,
  ],
  [
    "an Atom feed",
    `<feed><link href="/"/><entry><link rel="edit" href="/e"/><link href="${ESCAPED}"/></entry><entry><link href='${B}' rel="alternate"/></entry></feed>`,
  ],
  ["text", `\ufeff${A}\r\n\r\n ${B} \n`],
])("reads a sitemap with %s", (_, text) => {
  expect(readSitemap(text)).toEqual({ kind: "pages", urls: [A, B] });
  expect(readUrlList(text)).toEqual([A, B]);
});

test("an index gives its sitemaps, and is never taken for a list of pages", () => {
  const index = `<sitemapindex><sitemap><loc>${B}</loc><lastmod>2026-01-01</lastmod></sitemap></sitemapindex>`;
  expect(readSitemap(index)).toEqual({ kind: "index", urls: [B] });
  expect(refusal(() => readUrlList(index))).toMatchObject({
    choices: [B],
    message: expect.stringContaining("index"),
  });
});

test.each([
  ["no loc", "<url><lastmod>2026</lastmod></url>"],
  ["an empty loc", "<url><loc/></url>"],
  ["a URL without its loc", `<url>${B}</url>`],
  ["an unknown entity", "<url><loc>https://example.com/&eacute;</loc></url>"],
  ["two URLs", "<url><loc>/a\n/b</loc></url>"],
])("an entry with %s is one error row", (_, entry) => {
  const urls = readUrlList(urlset(B).replace("<url>", `${entry}<url>`));
  expect(checkUrls(parse(""), "MyBot", urls).totals).toEqual({ allowed: 1, blocked: 0, errors: 1 });
});

test.each([
  [urlset(A, B).slice(0, -9), "cut short"],
  [urlset(A, B).slice(0, -3), "cut short"],
  ["<urlset>\n<url><loc>/a</url></urlset>", 'Line 2: "url" is closed while "loc" is open'],
  [`<urlset>${B}</urlset>`, "outside"],
  [`<urlset><URLs><page>${B}</page></URLs></urlset>`, "outside"],
  ['<!doctype html><html lang="en"><body>Not found', "HTML page"],
  ["<Error><Code>AccessDenied</Code></Error>", "no sitemap"],
  ["Not found", "neither XML nor a list"],
  [" \n", "empty"],
  [`<!DOCTYPE urlset [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${urlset("/&b;")}`, "declares entities"],
  [`<urlset>${"<a>".repeat(1000)}`, "not closed"],
])("refuses %j", (text, cause) => {
  expect(refusal(() => readSitemap(text))).toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining(cause),
  });
});

test("keeps to the limits of sitemaps.org", () => {
  const full = `<urlset>${`<url><loc>${B}</loc></url>`.repeat(50_000)}</urlset>`;
  expect(readSitemap(full).urls).toHaveLength(50_000);
  for (const text of [full + urlset(B), `${B}\n`.repeat(50_001), "<urlset/>".padEnd(sitemapLimits.bytes + 1)])
    expect(refusal(() => readSitemap(text)).code).toBe("input-too-large");
});
