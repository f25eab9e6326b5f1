/* What the findings on single lines offer in their place. */
import { expect, test } from "vitest";
import { choices, found, inGroup, lint } from "./lint.js";

test.each([
  ["User-agent: GPTBot Disallow: /", "User-agent: GPTBot\nDisallow: /"],
  ["Disallow: /c/ Sitemap: https://example.com/s.xml", "Disallow: /c/\nSitemap: https://example.com/s.xml"],
  ["Allow: /User-agent: adidxbot", "Allow: /\nUser-agent: adidxbot"],
  ["Disallow: /aDisallow: /b allow:/c # why", "Disallow: /a\nDisallow: /b\nallow:/c # why"],
  ["Host: a.exampleSitemap: https://a.example/", "Host: a.example\nSitemap: https://a.example/"],
  ["Disallow: Disallow: /a", "Disallow: /a"],
])("%j holds joined directives", (row, parted) => {
  expect(found(inGroup(row))).toEqual(["2 joined-directives"]);
  expect(choices(inGroup(row))).toEqual([inGroup(parted)]);
});

test("parting joined directives says what closes, and for whom", () => {
  expect(lint("User-agent: GPTBot Disallow: /")[0].suggestions[0].label).toContain(
    "closes the whole site to GPTBot",
  );
});

test.each([
  ["/maps/news.xml", "https://example.com/maps/news.xml"],
  ["sitemap-de.xml.gz", "https://example.com/sitemap-de.xml.gz"],
  ["www.shop.example/s.xml", "https://www.shop.example/s.xml"],
  ["//shop.example/s.xml", "https://shop.example/s.xml"],
  ["http:/shop.example/s.xml", "http://shop.example/s.xml"],
  ["https://https://shop.example/s.xml", "https://shop.example/s.xml"],
  ["https://shop.example/https://shop.example/s.xml", "https://shop.example/s.xml"],
  ['"https://shop.example/s.xml"', "https://shop.example/s.xml"],
  ["https://shop.example/1.xml, https://shop.example/2.xml", "https://shop.example/1.xml"],
  ...["http://localhost:3000", "localhost:3000", "http://127.0.0.1", "http://[::1]", "https://undefined"].map(
    (origin) => [`${origin}/map.xml`, "https://example.com/map.xml"],
  ),
])("the example for the sitemap %j is %j", (value, example) => {
  expect(lint(`Sitemap: ${value}`)).toMatchObject([
    { code: "invalid-sitemap", message: expect.stringContaining(`"Sitemap: ${example}"`) },
  ]);
});

test.each([
  "https://a.example/s?from=https://b.example/",
  "https://10.example.com/s.xml",
  "http://93.184.216.34/s.xml",
])("%j is a good sitemap", (url) => expect(lint(`Sitemap: ${url}`)).toEqual([]));

test.each([
  ["LLM-Policy: /llms.txt", "warning"],
  ["Disalow: /a", "error"],
  ["Disallow-all: /a", "error"],
  ["see also: the docs", "error"],
])("the unknown directive in %j is of the severity %s", (row, severity) => {
  expect(lint(inGroup(row))).toMatchObject([{ code: "unknown-directive", severity }]);
});

test("bytes that are not UTF-8 are only a hint in a comment", () => {
  const bytes = Buffer.from(inGroup("Disallow: /a # für alle"), "latin1");
  expect(lint(bytes)).toEqual([]);
  expect(lint(bytes, { hints: true })).toMatchObject([
    { code: "invalid-encoding", severity: "hint", line: 2 },
  ]);
});

test.each(["auto", "google"])("a line that Google cuts is reported under %s", (dialect) => {
  const line = (bytes) => inGroup("Disallow: /".padEnd(bytes, "a"));
  expect([found(line(16_663), { dialect }), found(line(16_664), { dialect })]).toEqual([
    [],
    ["2 file-too-large"],
  ]);
});
