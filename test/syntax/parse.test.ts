import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { getWarnings, parse, selectGroup } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const rulesOf = (input, dialect?) =>
  parse(input, { dialect }).groups.flatMap((group) =>
    group.rules.map((rule) => `${rule.line} ${rule.type} ${rule.pattern}`),
  );

test("gives plain data, with patterns as written and rules stored once", () => {
  const source = lines(
    "User-agent: a",
    "User-agent: B/1",
    "Crawl-delay: x",
    "Allow: /é%2a",
    "Sitemap: https://a.example/s",
    "User-agent: c",
  );
  expect(parse(source)).toStrictEqual({
    format: 2,
    dialect: "auto",
    source,
    groups: [
      {
        agents: [
          { name: "a", line: 1 },
          { name: "B/1", line: 2 },
        ],
        rules: [{ type: "allow", pattern: "/é%2a", line: 4 }],
        extensions: [{ type: "crawl-delay", value: "x", line: 3 }],
      },
      { agents: [{ name: "c", line: 6 }], rules: [], extensions: [] },
    ],
    sitemaps: [{ url: "https://a.example/s", line: 5 }],
  });
});

test("a stored copy in format 1 opens", () => {
  const stored = `{"format":1,"dialect":"rfc9309","groups":[{"agents":[{"name":"*","line":1}],"rules":[{"type":"disallow","pattern":"/a","line":3}],"extensions":[{"type":"crawl-delay","value":"2","line":2}]}],"sitemaps":[],"source":"User-agent: *\\nCrawl-delay: 2\\nDisallow: /a"}`;
  expect(selectGroup(JSON.parse(stored), "Bot")).toMatchObject({
    crawlDelay: 2,
    rules: [{ pattern: "/a", line: 3 }],
  });
});

test.each([
  ["LF, CRLF and CR", "User-agent: *\r\n\rDisallow: /a\n\r\nAllow: /b\r", ["3 disallow /a", "5 allow /b"]],
  ["LF then CR", "User-agent: *\n\rDisallow: /a", ["3 disallow /a"]],
  ["blanks", " \tuser-AGENT\t: *\n DISALLOW \t:\t /A b \t", ["2 disallow /A b"]],
  [
    "comments",
    "#a\nUser-agent: *#b\nDisallow: /a #c\n # Allow: /\nDisallow: /#d\nAllow#: /e",
    ["3 disallow /a", "5 disallow /"],
  ],
  ["a byte order mark", "\ufeffUser-agent: *\nDisallow: /a", ["2 disallow /a"]],
  ["a damaged mark", "\ufffdUser-agent: *\nDisallow: /a", ["2 disallow /a"]],
  ["a mark later on", "User-agent: *\n\ufeffDisallow: /a", []],
  ["rules above the first agent", "Disallow: /a\nUser-agent: *\nAllow: /b", ["3 allow /b"]],
  [
    "patterns with no effect",
    "User-agent: *\nDisallow:\nDisallow: a/\nDisallow: https://a.example/\nAllow: *a",
    ["5 allow *a"],
  ],
  [
    "unreadable lines",
    "User-agent: *\nDisalow: /a\nDisallow /b\nDisallowed: /c\nAllow\nAllo\n:\nAllow: /d",
    ["8 allow /d"],
  ],
])("reads %s", (_, text, expected) => {
  expect(rulesOf(text)).toEqual(expected);
  expect(parse(new TextEncoder().encode(text))).toEqual(parse(text));
});

test("lines above the first User-agent belong to no group", () => {
  expect(parse("Crawl-delay: 1\nUser-agent: *").groups).toEqual([
    { agents: [{ name: "*", line: 2 }], rules: [], extensions: [] },
  ]);
  expect(parse("Disallow: /").groups).toEqual([]);
});

test.each(["", "Sitemap: https://a.example/", "Crawl-delay: 1", "Content-Signal: search=no", "Host: a"])(
  "%j does not end a stack of User-agent lines",
  (line) => expect(parse(lines("User-agent: a", line, "User-agent: b")).groups).toHaveLength(1),
);

test.each(["Allow:", "Disallow:", "Disallow: x"])("%j ends a stack of User-agent lines", (line) => {
  expect(parse(lines("User-agent: a", line, "User-agent: b", "User-agent: c")).groups).toHaveLength(2);
});

test("lists absolute sitemaps once each", () => {
  const values = [
    "http://a.example/1",
    "/2",
    "a.example/3",
    "HTTPS://a.example/4",
    "http://a.example/1",
    "https://",
    "https:///5",
    "see http://a.example",
    "ftp://a",
  ];
  expect(
    parse(lines(...values.map((value) => `Sitemap: ${value}`))).sitemaps.map(({ line }) => line),
  ).toEqual([1, 4, 9]);
});

describe("the Google dialect departs from RFC 9309", () => {
  test.each([
    "dissallow:",
    "Dissalow:",
    "disalow:",
    "diasllow:",
    "disallaw:",
    "Disallowed here :",
    "Disallow",
    "disalow \t",
  ])("%j is Disallow", (name) => {
    expect(rulesOf(`User-agent: *\n ${name} /a.b`, "google")).toEqual(["2 disallow /a.b"]);
    expect(rulesOf(`User-agent: *\n ${name} /a.b`)).toEqual([]);
  });

  test.each(["useragent: a", "User agent: a", "User-agents: a", "user-agent a"])(
    "%j starts a group",
    (line) => {
      expect(parse(line, { dialect: "google" }).groups[0].agents).toEqual([{ name: "a", line: 1 }]);
    },
  );

  test("site-map is Sitemap", () => {
    expect(parse("Site-map: https://a.example/", { dialect: "google" }).sitemaps).toHaveLength(1);
  });

  test.each(["Disallow /a /b", "Disallow/a", "xdisalow: /a", "Disallow /a:b", "x Disallow /a"])(
    "%j is still no rule",
    (line) => {
      expect(rulesOf(`User-agent: *\n${line}`, "google")).toEqual([]);
    },
  );

  test.each(["\n", "\r"])("only whole lines in the first 512,000 bytes count, ended by %j", (end) => {
    const file = (extra) =>
      ["User-agent: *", `#${"é".repeat(255_985)}${"x".repeat(extra)}`, "Disallow: /a", "Allow: /b"].join(end);
    expect(Buffer.from(file(1)).indexOf("Allow: /b")).toBe(512_000);
    expect(rulesOf(file(1), "google")).toEqual(["3 disallow /a"]);
    expect(rulesOf(file(2), "google")).toEqual([]);
    expect(rulesOf(file(2))).toHaveLength(2);
  });

  test("a first line that runs past the limit leaves nothing", () => {
    expect(parse(`User-agent: ${"a".repeat(512_000)}`, { dialect: "google" }).groups).toEqual([]);
  });

  test("a line is cut at 16,663 bytes", () => {
    const length = (character, dialect) =>
      parse(`User-agent: *\nDisallow: /${character.repeat(17_000)}`, { dialect }).groups[0].rules[0].pattern
        .length;
    expect([length("a", "google"), length("é", "google"), length("a", "rfc9309")]).toEqual([
      16_653, 8327, 17_001,
    ]);
    expect(
      parse(`User-agent: *\nAllow: /${"ツ".repeat(6000)}`, { dialect: "google" }).groups[0].rules[0].pattern,
    ).toHaveLength(5552);
  });
});

describe("bad input", () => {
  test("maxBytes counts bytes of UTF-8", () => {
    for (const input of ["ツツ", new TextEncoder().encode("ツツ")]) {
      expect(parse(input, { maxBytes: 6 }).source).toBe("ツツ");
      expect(refusal(() => parse(input, { maxBytes: 5 }))).toMatchObject({
        code: "input-too-large",
        message: expect.stringMatching(/5 bytes.*maxBytes/),
      });
    }
    expect(parse("", { maxBytes: 0 }).source).toBe("");
    expect(parse("a", { maxBytes: Infinity }).source).toBe("a");
  });

  test("the default limit is 8 MiB", () => {
    expect(parse("#".repeat(8 * 2 ** 20)).groups).toEqual([]);
    expect(refusal(() => parse("#".repeat(8 * 2 ** 20 + 1))).code).toBe("input-too-large");
  });

  test("bytes from another realm are bytes", () => {
    expect(parse(runInNewContext("new Uint8Array([97])")).source).toBe("a");
  });

  test.each([undefined, null, 5, {}, [["a"]], Symbol("a")])("refuses the input %o", (input) => {
    expect(refusal(() => parse(input))).toMatchObject({
      name: "RobotsError",
      code: "invalid-input",
      message: expect.stringContaining("Uint8Array"),
    });
  });

  test.each([
    [{ dialect: "bing" }, 'Invalid dialect "bing": use auto, rfc9309 or google.'],
    [{ dialect: "toString" }, "toString"],
    [{ maxBytes: -1 }, "Invalid maxBytes -1: use 0 or more."],
    [{ maxBytes: NaN }, "NaN"],
    [{ maxBytes: "9" }, '"9"'],
    [{ dialekt: "google" }, 'Invalid options key "dialekt": use dialect or maxBytes.'],
    ["google", '"google"'],
    [null, "null"],
  ])("refuses the options %j", (options, message) => {
    expect(refusal(() => parse("", options))).toMatchObject({
      code: "invalid-option",
      message: expect.stringContaining(message),
    });
  });
});

test.each(["Disallow  :  /a", "Disallow:/a"])(
  "Google: %j, cut anywhere, reads as the first 16,663 bytes do",
  (rule) => {
    const groupsWith = (line) => parse(`User-agent: a\n${line}\nUser-agent: b`, { dialect: "google" }).groups;
    for (let kept = 0; kept <= rule.length; kept++)
      expect(groupsWith(" ".repeat(16_663 - kept) + rule)).toEqual(groupsWith(rule.slice(0, kept)));
  },
);

test("Google: without a colon, the last two of three words are no rule, and part no groups", () => {
  expect(
    parse("User-agent: a\nPlease Disallow /a\nUser-agent: b", { dialect: "google" }).groups,
  ).toMatchObject([{ rules: [] }]);
});

test("Google: a file with no line end in its first 512,000 bytes has no line to warn of", () => {
  const warnings = getWarnings(parse("#".repeat(600_000), { dialect: "google" }));
  expect(warnings).toMatchObject([{ code: "file-too-large", line: 1, column: 1 }]);
});

test("Google: a skipped line is kept whole for the warnings", () => {
  expect(getWarnings(parse("<html>", { dialect: "google" }))).toMatchObject([{ code: "html-content" }]);
});

test("input of another type is named as the input", () => {
  expect(refusal(() => parse(5)).message).toBe("Invalid input 5: use a string or Uint8Array.");
});
