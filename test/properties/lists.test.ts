import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkUrls, parse, readSitemap, readUrlList, RobotsError } from "../../src/index.js";
import { runs } from "../support/seed.js";

/** `@` stands for a URL that no other cell has. */
const CELLS = [
  "@",
  "@",
  "@",
  "@.pdf",
  "URL",
  "Top pages",
  "Keyword",
  "Crawl of May",
  "#N/A",
  "# note",
  "200",
  "0.5",
  "",
  "1. @",
  "Basket @",
  '"@"',
  '"a, b"',
  "```",
  "caf\ufffd",
];

const lists = fc
  .record({
    rows: fc.array(fc.array(fc.constantFrom(...CELLS), { minLength: 1, maxLength: 3 }), { maxLength: 7 }),
    separator: fc.constantFrom(",", ";", "\t", "|", " "),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    host: fc.constantFrom("https://example.com", "www.example.com", ""),
  })
  .map(({ rows, separator, lineEnd, host }) => {
    const lines = rows.map((cells, row) =>
      cells.map((cell, column) => cell.replace("@", `${host}/r${row}c${column}`)).join(separator),
    );
    return { lines, text: lines.join(lineEnd) };
  });

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof RobotsError) return undefined;
    throw error;
  }
}

test("every line of a list is an entry or a reported skip, and only a comment may hide a URL", () => {
  fc.assert(
    fc.property(lists, ({ lines, text }) => {
      const skipped = [];
      const entries = unlessRefused(() => readUrlList(text, { onSkip: (skip) => skipped.push(skip) }));
      fc.pre(entries !== undefined);
      for (const { line, text, reason } of skipped) {
        expect(text).toBe(lines[line - 1].trim());
        if (/\/r\d/.test(text)) expect([reason, text.slice(0, 6)]).toEqual(["comment", "# note"]);
      }
      const kept = lines.filter(
        (line, index) => line.trim() && !skipped.some((skip) => skip.line === index + 1),
      );
      expect(entries).toHaveLength(kept.length);
      // A verdict is on one URL, which stands in that line.
      checkUrls(parse(""), "MyBot", entries).crawlers[0].rows.forEach((row, index) => {
        if (row.status === "error") return;
        const urls = row.path.match(/\/r\dc\d/g);
        expect(urls).toHaveLength(1);
        expect(kept[index]).toContain(urls[0]);
      });
    }),
    runs(3000),
  );
});

const PIECES = [
  "<urlset>",
  "</urlset>",
  "<url>",
  "</url>",
  "<loc>",
  "</loc>",
  "<a b='",
  '"',
  "'",
  "<",
  ">",
  "/>",
  "<!--",
  "-->",
  "<![CDATA[",
  "]]>",
  "<?",
  "?>",
  "<!DOCTYPE a [",
  "&",
  "&a;",
  "&#xd800;",
  "&#9999999;",
  " ",
  "\n",
  ",",
  "https://example.com/",
];

test("a damaged sitemap is read or refused, and a cut one is always refused", () => {
  const whole = `<urlset>${"<url><loc>https://example.com/a</loc></url>".repeat(3)}</urlset>`;
  const damage = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(8), fc.constantFrom(...PIECES)), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(damage, (edits) => {
      const text = edits.reduce(
        (all, [at, length, piece]) => all.slice(0, at) + piece + all.slice(at + length),
        whole,
      );
      const urls = unlessRefused(() => readSitemap(text).urls) ?? [];
      expect(urls.length).toBeLessThanOrEqual(3 + edits.length);
    }),
    runs(3000),
  );
  for (let end = 1; end < whole.length; end++)
    expect(() => readSitemap(whole.slice(0, end))).toThrow(RobotsError);
});

test("megabytes of any few pieces, over and over, are read or refused within a cap on time and memory", () => {
  const [library] = buildSync({
    entryPoints: ["src/lists/exports.ts"],
    bundle: true,
    globalName: "kit",
    write: false,
  }).outputFiles;
  const starts = fc.constantFrom(
    "",
    "<urlset>",
    "<urlset><url><loc>",
    "<urlset><url a",
    "<feed><entry><link ",
  );
  const cases = fc.sample(
    fc.tuple(starts, fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })),
    runs(150),
  );
  const script = `${library.text}
    let done = 0;
    for (const [start, pieces] of ${JSON.stringify(cases)}) {
      const unit = pieces.join("");
      try { kit.readSitemap(start + unit.repeat(2e6 / unit.length)); } catch (error) { if (error.name !== "RobotsError") throw error; }
      done++;
    }
    console.log(done);`;
  // Work that grew with the square of the input would take hours.
  const output = execFileSync(process.execPath, ["--max-old-space-size=128"], {
    input: script,
    timeout: 100_000,
  });
  expect(Number(output)).toBe(cases.length);
});
