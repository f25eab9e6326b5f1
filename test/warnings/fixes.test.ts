import { describe, expect, test } from "vitest";
import { applyFixes, fixAll, isAllowed, parse } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";
import { choices, fixed, inGroup, lint } from "./lint.js";

test.each([
  ["closes the home page", "User-agent: *\nDisalow: /\nAllow: /a", /closes the whole site to every crawler/],
  ["closes only the home page", "User-agent: *\nDisallow /$", /closes the URLs that match "\/\$"/],
  ["brings a closing rule to life", "Useragent: *\nDisallow: /\nAllow: /ads.txt", /closes to every crawler/],
  [
    "closes a crawler out",
    "User-agent: GPTBot\nUseragent: CCBot\nUser-agent: ClaudeBot\nDisallow: /",
    /closes to CCBot/,
  ],
  [
    "closes a crawler out by its name",
    "User-agent: Perplexity\u2011User\nDisallow: /",
    /closes to Perplexity-User/,
  ],
  [
    "takes rules from the group above",
    "User-agent: a\nDisallow: /a\nUser-agnet: b\nDisallow: /b",
    /takes those rules from a/,
  ],
  [
    "takes a crawler out of *",
    "User-agent: *\nDisallow: /a\nUser-agent: a\nUser-agnet: b\nDisallow: /b",
    /opens to it what only/,
  ],
  ["takes a name from another crawler", "User-agent: Googlebot\u2011Image\nDisallow: /a", /from Googlebot/],
  [
    "ends a stack of agents",
    "User-agent: a\nDisalow: /a\nUser-agent: b\nDisallow: /b",
    /opens to a what the later rules close/,
  ],
  [
    "overrides the last Allow",
    "User-agent: *\nDisallow: /\nAllow: /a\nDisalow: /a*",
    /closes the URLs that start with "\/a"/,
  ],
  ["lets an Allow win", "User-agent: *\nDisallow: /a\u200b\nAllow: /*a", /may open/],
  ["closes the site in Google's reading alone", "User-agnet: *\nDisalow /", /closes to every crawler/],
])("an edit that %s is a suggestion, and says so", (_, text, label) => {
  expect(fixAll(text)).toMatchObject({ text, changes: [] });
  const { message, suggestions } = lint(text).find(({ severity }) => severity === "error");
  expect(message).toContain("Check that edit");
  expect(suggestions).toEqual([{ label: expect.stringMatching(label), fix: expect.any(Object) }]);
});

test.each([
  ["Useragent: *\nDisallow: /a", "User-agent: *\nDisallow: /a"],
  ["User-agent: *\nDisallow: /\nAlow: /a", "User-agent: *\nDisallow: /\nAllow: /a"],
  ["User-agent: Perplexity\u2011User\nDisallow: /a", "User-agent: Perplexity-User\nDisallow: /a"],
  [
    "User-agent: a\nDisalow: /a\nUser-agent: b\nDisalow: /b",
    "User-agent: a\nDisallow: /a\nUser-agent: b\nDisallow: /b",
  ],
  ["User-agent: *\nDisallow: /a/\xa0\nAllow: /a/b", "User-agent: *\nDisallow: /a/\nAllow: /a/b"],
])("%j has a certain fix", (text, mended) => expect(fixed(text)).toBe(mended));

test("joined groups are not parted without asking", () => {
  const text = "User-agent: GPTBot\n\nUser-agent: CCBot\nDisallow: /";
  expect(fixAll(text).text).toBe(text);
  expect(lint(text)[0].suggestions.map(({ label }) => label)).toEqual([
    expect.stringContaining("opens to GPTBot"),
    expect.stringContaining("stays closed to GPTBot"),
  ]);
  expect(choices(text).map((chosen) => isAllowed(parse(chosen), "GPTBot", "/"))).toEqual([true, false]);
});

test.each(["tab=", "?sort=", ".pdf", "utm_source=*", "pdf$"])(
  "the missing start of %j is a choice",
  (value) => {
    const text = inGroup(`Disallow: ${value}`);
    expect(fixed(text)).toBe(text);
    expect(choices(text)).toEqual([inGroup(`Disallow: /*${value}`), inGroup(`Disallow: /${value}`)]);
  },
);

test.each(["example.de", "shop.example.co.uk/a", "localhost:3000/a", "http://example.com", "10.0.0.1/a"])(
  "the host in %j gets no fix",
  (value) => expect(lint(inGroup(`Disallow: ${value}`))[0]).not.toHaveProperty("fix"),
);

describe("fixAll", () => {
  test("mends a line's next mistake too, and gives each line once with what is left", () => {
    expect(fixAll("\ufeffUser agent: *\r\nDisalow: cart/ # why\r\nSitemap: /s.xml\r\n")).toMatchObject({
      text: "\ufeffUser-agent: *\r\nDisallow: /cart/ # why\r\nSitemap: /s.xml\r\n",
      changes: [
        { line: 1, before: "User agent: *", after: "User-agent: *" },
        { line: 2, before: "Disalow: cart/ # why", after: "Disallow: /cart/ # why" },
      ],
      warnings: [{ code: "invalid-sitemap" }],
    });
  });

  test("mends 20,000 typos", () => {
    const rows = Array.from({ length: 20_000 }, (_, index) => `Disalow: /${index}`);
    const { changes, warnings } = fixAll(`User-agent: *\n${rows.join("\n")}`);
    expect([changes.length, warnings]).toEqual([20_000, []]);
  });

  test("leaves a name with 100,000 hyphens to a person", () => {
    const text = `User-agnet: ${"a-".repeat(100_000)}\nDisallow: /a`;
    expect(fixAll(text).changes).toEqual([]);
  });

  test("leaves what is turned off or ignored", () => {
    const text = inGroup("Disalow: /a # robotstxt-kit-ignore unknown-directive", "Disallow: b/");
    expect(fixAll(text, { rules: { "invalid-pattern-start": "off" } })).toEqual({
      text,
      changes: [],
      warnings: [],
    });
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("with the file %i bytes short of Google's limit, leaves %i typos", (room, left) => {
    const end = "\nDisalow: /a\nDisallow: /last\n";
    const text = "User-agent: *\n#".padEnd(512_000 - room - end.length, "x") + end;
    const result = fixAll(text);
    expect(result.warnings).toHaveLength(left);
    expect(isAllowed(parse(result.text), "Googlebot", "/last")).toBe(false);
  });

  test("refuses bytes and unknown options", () => {
    expect(refusal(() => fixAll(new Uint8Array(1))).code).toBe("invalid-input");
    expect(refusal(() => fixAll(lines(), { fix: true })).option).toBe("fix");
  });
});

describe("applyFixes", () => {
  const edit = (line, column, endColumn, text) => ({ fix: { line, column, endColumn, text } });

  test("takes fixes in any order, skips overlaps and repeats, and keeps all else", () => {
    const fixes = [
      edit(3, 1, 1, "+"),
      edit(1, 2, 4, "Y"),
      edit(1, 1, 3, "X"),
      edit(3, 1, 1, "+"),
      {},
      edit(2, 1, 2, ""),
    ];
    expect(applyFixes("\ufeffabcd\r\ne\rf\n", fixes)).toBe("\ufeffXcd\r\n\r+f\n");
  });

  test.each([
    ["a", [edit(2, 1, 1, "")]],
    ["a\nb", [edit(1, 1, 3, "")]],
    ["a", undefined],
    [new Uint8Array(1), []],
  ])("refuses %j with %j", (text, fixes) => {
    expect(refusal(() => applyFixes(text, fixes)).code).toBe("invalid-input");
  });
});
