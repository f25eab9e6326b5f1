import fc from "fast-check";
import { expect, test } from "vitest";
import { readSitemap, readSitemapStream } from "../../src/index.js";

const sound = fc.constantFrom(
  "<url><loc>https://example.com/é?a&amp;b</loc></url>\r\n",
  `<url><loc><![CDATA[https://example.com/<${"a".repeat(300)}>]]></loc></url>`,
  `<url note="a > b"><lastmod>${"1".repeat(250)}</lastmod></url>\n`,
  `<!-- ${"<url><loc>/hidden</loc></url>".repeat(20)} -->`,
  "<?note <url> ?>",
  "\r".repeat(300),
);
const broken = fc.constantFrom("", "", "", "<url>", "</url>", "<!--", "<a <", "https://example.com/stray");
const xml = fc
  .tuple(fc.constantFrom("", "\ufeff \n"), fc.array(sound), broken, fc.array(sound))
  .map(
    ([start, before, fault, after]) => `${start}<urlset>${before.join("")}${fault}${after.join("")}</urlset>`,
  );
const other = fc.constantFrom("", "https://example.com/a\nhttps://example.com/b", "<html>", "<a.example>");

test("a sitemap in pieces of any size gives the entries, or the error and line, of the whole text", async () => {
  const outcome = (read) => Promise.resolve().then(read).catch(String);
  const texts = fc.oneof({ arbitrary: xml, weight: 9 }, other);
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 400 }), async (text, size) => {
      const pieces = text.match(new RegExp(`.{1,${size}}`, "gs")) ?? [];
      expect(await outcome(() => readSitemapStream(pieces))).toEqual(await outcome(() => readSitemap(text)));
    }),
    { numRuns: 400 },
  );
});

test("the pieces of a sitemap count together against 50 MB, in bytes", async () => {
  const pieces = Array(26).fill("é".repeat(2 ** 20));
  await expect(readSitemapStream(pieces)).rejects.toMatchObject({ code: "input-too-large" });
});
