import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { applyFixes } from "../../src/index.js";
import { DIALECTS, lines } from "../support/helpers.js";
import { fixed, found, inGroup, lint } from "./lint.js";

test.each([
  inGroup(
    "Disallow: /Private/",
    "disallow:",
    "# note: a colon",
    "Disallow: /a # why",
    "Disallow: /b# why",
    "Allow: *.css$",
  ),
  "\ufeffUser-agent: *\r\nDisallow: /a\r\n\r\nSitemap: https://a.example/s.xml\r\n",
  lines(
    "User-Agent: *",
    "Content-Signal: search=yes,ai-train=no, use=reference",
    "Allow: /",
    "",
    "User-agent: GPTBot",
    "Disallow: /",
    "",
    "User-agent: *",
    "Disallow: /admin/",
  ),
  inGroup(
    "Content-Usage: /ai-ok/ train-ai=y, other=n;p=1",
    "Content-Signal: /blog/ ai-train=no, new-key=1",
    "License: https://a.example/l.xml",
  ),
  lines(
    "User-agent: __usage_ai-training",
    "User-agent: CCBot/2.0",
    "User-agent: Mediapartners-Google*",
    "User-agent: Sogou web spider",
    "Disallow: /",
  ),
  inGroup(
    "Disallow: /l’été",
    "Disallow: /2019–2020",
    "Disallow: /wiki/Sitemap:Help",
    "Disallow: /https:/*",
    "Disallow: */[image]",
    "Disallow: /*?tx[id]=",
    "Disallow: /*%2B*",
    "Disallow: /می\u200cخواهم",
    "Disallow: /my%20docs/",
    "\u00a0",
    "\ufeff# joined files",
  ),
  "User-agent: a\n\nUser-agent: b\n\nDisallow: /\n\n",
  lines("# one", "User-agent: a", "# two", "User-agent: b", "Disallow: /"),
  lines("User-agent: a", "User-agent: b", "", "User-agent: c", "Disallow: /"),
  inGroup("Disallow: /", "Allow: /$", "Disallow: /a$b", "Disallow: /a%24b", "Disallow: /<b>"),
  "",
])("a valid file raises nothing: %j", (text) => {
  for (const dialect of DIALECTS) expect(lint(text, { dialect })).toEqual([]);
});

test.each([
  ["  Disalow : /a # why", "unknown-directive", "Disalow", "  Disallow : /a # why"],
  ["Alow: /a", "unknown-directive", "Alow", "Allow: /a"],
  ["Site map: https://a.example/", "unknown-directive", "Site map", "Sitemap: https://a.example/"],
  ["Dallow: /a", "unknown-directive", "Dallow", undefined],
  ["Unallow: /a", "unknown-directive", "Unallow", undefined],
  ["Block: /a", "unknown-directive", "Block", undefined],
  ["disallow  /a", "missing-colon", "disallow", "disallow:  /a"],
  ["Disalow /a", "missing-colon", "Disalow", "Disallow: /a"],
  ["Disallow; /a", "missing-colon", "Disallow", "Disallow: /a"],
  ["Disallow=/a", "missing-colon", "Disallow", "Disallow:/a"],
  ["Disallow： /a", "missing-colon", "Disallow", "Disallow: /a"],
  ["Sitemap https://a.example/", "missing-colon", "Sitemap", "Sitemap: https://a.example/"],
  ["Allow all crawlers", "missing-colon", "Allow", undefined],
  ["https://a.example/s.xml", "missing-colon", "https://a.example/s.xml", undefined],
  ["Disallow:\tprivate/ ", "invalid-pattern-start", "private/", "Disallow:\t/private/ "],
  ["Disallow: index.php/a", "invalid-pattern-start", "index.php/a", "Disallow: /index.php/a"],
  ...["https://a.example/b", "www.a.example", "a.example/b", ".pdf", "?id=", "all", '"/a"'].map((value) => [
    `Disallow: ${value}`,
    "invalid-pattern-start",
    value,
    undefined,
  ]),
  ["Disallow:\u00a0/a", "invisible-character", "\u00a0", "Disallow: /a"],
  ["\ufeffDisallow: /a", "invisible-character", "\ufeff", "Disallow: /a"],
  ["Disallow: /🙂\u200bb", "invisible-character", "\u200b", undefined],
  ["Disallow: /🙂\u200b", "invisible-character", "\u200b", "Disallow: /🙂"],
  ["Crawl\u2013delay: 1", "invisible-character", "\u2013", "Crawl-delay: 1"],
  ["Content-Signal: ai\u2011train=no", "invisible-character", "\u2011", "Content-Signal: ai-train=no"],
  ["ï»¿Disallow: /a", "invisible-character", "ï»¿", "Disallow: /a"],
  ["Disallow: /https://example.com/a", "url-in-pattern", "/https://example.com/a", undefined],
  ...["/users/[id]/", "/users/:id", "/{lang}/admin", "/docs/[...slug]$"].map((value) => [
    `Disallow: ${value}`,
    "placeholder-in-pattern",
    value,
    undefined,
  ]),
  ...["/\\d+/", "/p-[0-9]/", "/(en|de)/"].map((value) => [
    `Disallow: ${value}`,
    "regex-in-pattern",
    value,
    undefined,
  ]),
  ["License: /license.xml", "invalid-license", "/license.xml", undefined],
  ["Schemamap: https://a.example/m.xml", "vendor-directive", "Schemamap", undefined],
  ["Agentmap: https://a.example/m.json", "vendor-directive", "Agentmap", undefined],
  ["Disallow: “/a”", "invisible-character", "“/a”", "Disallow: /a"],
  ["Disallow: /a””", "invisible-character", "””", "Disallow: /a"],
  ["Disallow: /a”\xa0", "invisible-character", "”\xa0", "Disallow: /a"],
  ["Disallow: /a\u00a0b", "invisible-character", "\u00a0", undefined],
  ["Disallow:\u00a0/", "invisible-character", "\u00a0", undefined],
  ["Disallow: /a/, /b/", "multiple-paths", "/a/, /b/", undefined],
  ["Disallow: /a/;/b/", "multiple-paths", "/a/;/b/", undefined],
  ["Disallow: /a$b", "misplaced-dollar", "$", undefined],
  ["Disallow: /app#/admin", "hash-in-pattern", "#", undefined],
  ["Sitemap: /s.xml", "invalid-sitemap", "/s.xml", undefined],
  [
    "Sitemap: https://a.example/1 https://a.example/2",
    "invalid-sitemap",
    "https://a.example/1 https://a.example/2",
    undefined,
  ],
  ["Crawl-delay: 5s", "invalid-crawl-delay", "5s", undefined],
  ...["ai-train=n", "train-ai=no", "ai_train=no", "use=all", "no"].map((value) => [
    `Content-Signal: ${value}`,
    "invalid-content-signal",
    value,
    undefined,
  ]),
  ...["ai-train=n", "train-ai=no", "Search=y"].map((value) => [
    `Content-Usage: ${value}`,
    "invalid-content-signal",
    value,
    undefined,
  ]),
  ["Noindex: /a", "vendor-directive", "Noindex", undefined],
  ["User-agent:", "empty-user-agent", "User-agent:", undefined],
  ...["a, b", "a;b", "Googlebot bingbot", "*bot", '"a"', "Mozilla/5.0 (compatible; a)"].map((value) => [
    `User-agent: ${value}`,
    "invalid-user-agent",
    value,
    undefined,
  ]),
])("%j raises %s at %j", (row, code, marked, mended) => {
  const text = inGroup("Disallow: /other", row);
  for (const dialect of DIALECTS) {
    const warnings = lint(text, { dialect });
    expect(warnings).toMatchObject([{ code, line: 3 }]);
    expect(row.slice(warnings[0].column - 1, warnings[0].endColumn - 1)).toBe(marked);
    expect(applyFixes(text, warnings)).toBe(inGroup("Disallow: /other", mended ?? row));
  }
});

test("a finding is plain data, with columns that leave out the byte order mark", () => {
  expect(lint("\ufeffUser agent: a")).toStrictEqual([
    {
      code: "unknown-directive",
      severity: "error",
      line: 1,
      column: 1,
      endColumn: 11,
      message:
        '"User agent" is no known directive. Google obeys it as User-agent, but other crawlers skip it. Write "User-agent: a".',
      fix: { line: 1, column: 1, endColumn: 11, text: "User-agent" },
    },
  ]);
});

test.each([
  ["Disalow: /a", true],
  ["Disallop: /a", false],
  ["Disallow /a", true],
  ["Disallow /a /b", false],
  ["Crawl-delay 5", false],
  ["Sitemap https://a.example/", false],
  ["Disallow = /a", false],
])("the message on %j says whether Google obeys it", (row, obeys) =>
  expect(lint(inGroup(row))[0].message.includes("Google obeys")).toBe(obeys),
);

describe("groups-joined", () => {
  test.each(["\n", "\r\n", "\r"])("is parted or kept by choice, with the file's line end %j", (end) => {
    const file = (...added) =>
      ["User-agent: *", "Crawl-delay: 5 # slow", ...added, "", "User-agent: b", "Disallow: /"].join(end);
    expect(found(file())).toEqual(["2 crawl-delay", "4 groups-joined", "5 blocks-search"]);
    expect(fixed(file())).toBe(file());
    const [parted, together] = lint(file())[1].suggestions.map((choice) => applyFixes(file(), [choice]));
    expect(parted).toBe(file("Disallow:"));
    expect(found(together)).toEqual(["2 crawl-delay", "6 blocks-search"]);
  });

  test.each([
    [["User-agent: a", "", "User-agent: b", "Disallow: /"], true],
    [["User-agent: Googlebot", "User-agent: b", "", "User-agent: c", "Disallow: /"], true],
    [["User-agent: a", "", "User-agent: Bingbot", "", "User-agent: c", "Disallow: /"], true],
    [["User-agent: *", "Sitemap: https://a.example/", "User-agent: b", "Disallow: /"], true],
    [["User-agent: a", "Crawl-delay: 1", "", "User-agent: b", "Content-Signal: search=no"], true],
    [["User-agent: a", "Crawl-delay: 1", "", "User-agent: b", "Crawl-delay: 2"], false],
    [["User-agent: a", "Crawl-delay: 1", "", "User-agent: A", "Disallow: /"], false],
  ])("in %j: %s", (rows, joined) => {
    expect(lint(lines(...rows)).some(({ code }) => code === "groups-joined")).toBe(joined);
  });
});

describe("rule-never-applies", () => {
  test("looks across merged groups, and names the line and the agent", () => {
    const [warning, ...rest] = lint(
      lines("User-agent: a", "Allow: /", "User-agent: b", "User-agent: a", "Disallow: /"),
    );
    expect([warning.line, rest]).toEqual([5, []]);
    expect(warning.message).toContain('never applies to a: "Allow: /" on line 2');
  });

  test.each([
    [["Disallow: */a", "Allow: /*/a"], []],
    [["Disallow: */a", "Allow: /*/a", "Allow: /a*"], [2]],
    [["Disallow: /?/p", "Allow: /*/p*"], []],
    [["Disallow: /?/p", "Allow: /?%2Fp"], [2]],
    [[`Disallow: /?${"/".repeat(40)}`, `Allow: /?${"/".repeat(40)}`], [2]],
    [["Disallow: /*%2F/a?", "Allow: /*%2F/a?"], [2]],
    [["Disallow: /%61", "Allow: /a"], [2]],
    [["Allow: /robots.txt$", "Disallow: /robots.txt**"], []],
  ])("in %j finds %j", (rows, expected) =>
    expect(lint(inGroup(...rows)).map(({ line }) => line)).toEqual(expected),
  );

  test("follows Google's reading of an index page", () => {
    expect(found(inGroup("Allow: /d/index.html", "Disallow: /d/$"), { dialect: "google" })).toEqual([
      "2 readings-differ",
      "3 rule-never-applies",
    ]);
    const text = inGroup("Allow: /d/index.html", "Disallow: /d/index.html*");
    expect([found(text), found(text, { dialect: "google" })]).toEqual([["2 rule-never-applies"], []]);
  });

  test("reads a Google crawler's group as Google does", () => {
    const rules = ["Disallow: /%61", "Allow: /a"];
    expect(found(lines("User-agent: bingbot", ...rules))).toEqual(["2 rule-never-applies"]);
    expect(found(lines("User-agent: Googlebot-Image", ...rules))).toEqual([]);
    expect(found(lines("User-agent: Googlebot", "Disallow: /a", "Allow /a"))).toContain(
      "2 rule-never-applies",
    );
  });

  test("is exact among thousands of wildcard rules", () => {
    const rows = Array.from(
      { length: 6000 },
      (_, index) => `${index % 2 ? "Allow" : "Disallow"}: *ab${index}x`,
    );
    expect(found(inGroup(...rows, "Allow: *b5000x*"))).toEqual(["5002 rule-never-applies"]);
  });

  test("says so where the work limit ends the check", () => {
    const query = `/?${"/".repeat(40)}`;
    expect(lint(inGroup(`Disallow: ${query}`, `Allow: ${"*".repeat(50)}`))).toMatchObject([
      { code: "check-incomplete", line: 1, message: expect.stringContaining("rule-never-applies") },
    ]);
  });
});

describe("a file of another kind gives one finding", () => {
  const page = `<!DOCTYPE html>\n<html><body>\n${"color: red\nsome words\n".repeat(300)}`;
  const utf16 = Buffer.from(inGroup("Disallow: /a", "Allow: /b"), "utf16le");
  test.each([
    [page, "html-content", "everything is allowed"],
    [`Warning: failed\n${page}`, "html-content", "HTML page"],
    [`${page}User-agent: *\nDisallow: /`, "html-content", "obey only"],
    [inGroup("Disallow: /a", page), "html-content", "from here on"],
    [inGroup("Disallow: /a<br />", "Disallow: /b<br />"), "html-content", "from here on"],
    [utf16, "invalid-encoding", "UTF-16"],
    [Buffer.from(utf16).swap16(), "invalid-encoding", "UTF-16"],
    [Buffer.concat([Buffer.from([255, 254]), utf16]), "invalid-encoding", "UTF-16"],
    [
      Buffer.from("\ufeff# 日本語の説明\nUser-agent: *\nDisallow: /", "utf16le"),
      "invalid-encoding",
      "UTF-16",
    ],
    [gzipSync(page), "invalid-encoding", "binary"],
    [Buffer.from(inGroup("Disallow: /é", "Disallow: /à"), "latin1"), "invalid-encoding", "not UTF-8"],
  ])("case %#", (input, code, cause) => {
    expect(lint(input)).toMatchObject([{ code, message: expect.stringContaining(cause) }]);
  });
});

test("file-too-large marks the first line that Google does not read", () => {
  const text = inGroup(`#${"x".repeat(511_971)}`, "Disallow: /a", "Disallow: /b");
  for (const dialect of DIALECTS) expect(found(text, { dialect })).toEqual(["4 file-too-large"]);
  expect(found(text.slice(0, 512_000))).toEqual([]);
});

test("past 100 findings of a code a last one counts the rest, and fixing again takes the next", () => {
  const text = inGroup(...Array.from({ length: 250 }, (_, index) => `Disalow: /${index}`));
  expect(lint(text)).toHaveLength(101);
  expect(lint(text).at(-1)).toMatchObject({
    code: "unknown-directive",
    line: 102,
    omitted: 150,
    message: expect.stringContaining("150 more"),
  });
  expect(lint(fixed(fixed(text)))).toHaveLength(50);
});

describe("hints", () => {
  const hints = (...rows) =>
    lint(lines(...rows), { hints: true }).map(({ code, line, message }) => `${line} ${code}: ${message}`);

  test.each([
    [
      ["User-agent: *", "Disallow: /a/*.pdf", "User-agent: b", "Allow: /"],
      /^3 wildcard-rules-not-inherited.* b may fetch "\/a\/page.pdf"/,
    ],
    [
      ["User-agent: Yandex", "Disallow: /", "User-agent: Baiduspider", "Disallow: /*"],
      /^2 blocks-everything.* to Yandex and Baiduspider\..*indexed/,
    ],
    [["User-agent: *", "Disallow: /backup/"], /^2 sensitive-path/],
    [["User-agent: *", "Disallow: /*.js$"], /^2 blocks-assets/],
    [["User-agent: *", "Disallow: /é", "User-agent: *", "Disallow: /%c3%a9"], /^4 duplicate-rule.*line 2/],
    [["User-agent: MJ12bot", "User-agent: my2bot", "User-agent: a b"], /^2 nonstandard-token.*"my".*"a b"/],
    [["User-agent: *", "Disallow: /internal-reports", "Disallow: /admin"], /^2 sensitive-path.*"\/admin"/],
    [["User-agent: *", "Disallow: /_nuxt/"], /^2 blocks-assets/],
    [["User-agent: *", "Disallow: /", "Allow: /$", "Allow: /docs/"], /^2 blocks-assets/],
    [
      ["User-agent: *", ...["a", "b", "c", "d"].map((name) => `Disallow: /${name}/js/`)],
      /^2 blocks-assets.*4 such/,
    ],
    [["User-agent: *", ...Array(6).fill("Disallow: /a")], /^3 duplicate-rule.*next 4 rules, down to line 7/],
    [
      ["User-agent: *", "Disallow: /", "User-agent: Googlebot", "User-agent: bingbot", "Allow: /"],
      /^2 blocks-everything/,
    ],
  ])("%j", (rows, expected) => {
    expect(hints(...rows)).toEqual([expect.stringMatching(expected)]);
    expect(lint(lines(...rows))).toEqual([]);
  });

  test.each([
    [["User-agent: *", "Disallow: /a", "User-agent: b", "Disallow: /b", "Disallow: /a"]],
    [["User-agent: *", "Disallow: /a", "User-agent: __usage_ai-training", "Disallow: /"]],
    [["User-agent: *", "Disallow: /", "Allow: /a", "Allow: /*.css", "Allow: /*.js"]],
    [["User-agent: GPTBot", "Disallow: /", "User-agent: MJ12bot", "Disallow: /"]],
    [
      [
        "User-agent: *",
        "Disallow: /a",
        "User-agent: Mediapartners-Google*",
        "User-agent: Twitterbot",
        "Disallow:",
      ],
    ],
    [["User-agent: *", "Disallow: /*%2B*", "Disallow: /*%2b*", "Disallow: /private-equity"]],
    [["User-agent: *", "Disallow: /_next/", "Allow: /_next/static/", "Disallow: /sub/paywall/js/"]],
    [["User-agent: *", "Disallow: /wp-admin/", "Disallow: /administration-guide", "Disallow: /*.json"]],
    [["User-agent: other", "Disallow: /css/"]],
    [["User-agent: *", "Disallow: /js/", "Allow: /js/*.js", "Allow: /js/*.css"]],
  ])("none for %j", (rows) => expect(hints(...rows)).toEqual([]));
});
