import { describe, expect, test } from "vitest";
import { describeVerdict, evaluate, parse } from "../../src/index.js";
import { coldAndWarm, groupOf, refusal } from "../support/helpers.js";

const blocks = (pattern, url, dialect) =>
  !coldAndWarm(groupOf([`Disallow: ${pattern}`], dialect), url).allowed;

test.each([
  ["/blog", "/blogroll", true, true],
  ["/blog", "/Blog", false, false],
  ["/blog/", "/blog", false, false],
  ["/*.pdf$", "/a.pdf.pdf", true, true],
  ["/*.pdf$", "/a.pdf?v=1", false, false],
  ["/a*a$", "/a", false, false],
  ["/a*a$", "/aa", true, true],
  ["/a*$", "/a", true, true],
  ["/a$", "/ab", false, false],
  ["/a**b", "/ab", true, true],
  ["/*ab*ba", "/aba", false, false],
  ["*/print", "/print", true, true],
  ["/a$b", "/a$b", true, true],
  ["/a$$", "/a$", true, true],
  ["/*?", "/a?", true, true],
  ["/*?", "/a#?", false, false],
  ["/é", "/%c3%a9", true, true],
  ["/%c3%a9", "/é", true, true],
  ["/🙂", "/%F0%9F%99%82", true, true],
  ["/\ud800", "/%EF%BF%BD", true, true],
  ["/×", "/*", false, false],
  ["/a%2fb", "/a%2Fb", true, true],
  ["/a/b", "/a%2Fb", false, false],
  ["/100%", "/100%25", true, true],
  ["/%25", "/%", false, false],
  ["/a%2Ab", "/a-b", false, false],
  // Google's parser decodes nothing, and takes /robots.txt like any path.
  ["/%62ar", "/bar", true, false],
  ["/~a", "/%7ea", true, false],
  ["/a%2Ab", "/a*b", true, false],
  ["/a%24", "/a$", true, false],
  ["/a b", "/a b", true, false],
  ["/a\x7f", "/a%7F", true, false],
  ["/?to=https://a", "/?to=https%3A%2F%2Fa", true, false],
  ["/?to=https%3A%2F%2Fa", "/?to=https://a", true, false],
  ["/a%2Fb?", "/a/b?", false, false],
  ["/*/print", "/?to=%2Fprint", false, false],
  ["/*%2Fprint", "/?to=%2Fprint", true, true],
  ["/", "/robots.txt", false, true],
  ["/", "/robots%2Etxt", false, true],
  ["/", "/robots.txt?a", true, true],
])("%s on %s: %s (Google: %s)", (pattern, url, standard, google) => {
  expect([blocks(pattern, url, "rfc9309"), blocks(pattern, url, "google")]).toEqual([standard, google]);
});

test.each([..."#:/?@!&()+,;=%"])("%s differs from its escape", (character) => {
  const escape = `%${character.charCodeAt(0).toString(16)}`;
  expect(blocks(`/a${escape}z`, `/a${character}z`, "rfc9309")).toBe(false);
  expect(blocks(`/a${escape}z`, `/a${escape.toUpperCase()}z`, "rfc9309")).toBe(true);
});

test.each([
  [["Disallow: /a", "Allow: /a/b", "Disallow: /a/b/c"], "/a/b", 3],
  [["Disallow: /a", "Allow: /a"], "/a", 3],
  [["Allow: /a", "Disallow: /a"], "/a", 2],
  [["Disallow: /a*", "Disallow: /ab", "Disallow: /a*"], "/ab", 2],
  [["Allow: /", "Disallow: /*"], "/a", 3],
  [["Allow: /a", "Disallow: /a$"], "/a", 3],
  [["Disallow: /é", "Allow: /*.htm"], "/é.htm", 2],
  [["Disallow: /%61%62", "Allow: /ab"], "/ab", 3],
])("among %j, %s is decided by line %i", (rules, url, line) => {
  expect(coldAndWarm(groupOf(rules), url).rule.line).toBe(line);
});

test("in the Google dialect, an allowed index page opens its folder", () => {
  const rules = ["Disallow: /", "Allow: /d/index.html", "Disallow: /e/index.html", "Allow: /f/index.html/x"];
  const line = (url, dialect) => coldAndWarm(groupOf(rules, dialect), url).rule.line;
  expect(["/d/", "/d/x", "/e/", "/f/"].map((url) => line(url, "google"))).toEqual([3, 2, 2, 2]);
  expect(line("/d/", "rfc9309")).toBe(2);
  expect(evaluate(groupOf(rules, "google"), "/d/").rule).toStrictEqual({
    type: "allow",
    pattern: "/d/index.html",
    line: 3,
  });
});

test("each of thousands of similar rules is found", () => {
  const paths = Array.from({ length: 3000 }, (_, index) => `/docs/E${index * 7}_01/`);
  const group = groupOf(
    paths.map((path, index) => `Disallow: ${index % 3 ? path : path.replace("docs", "*")}`),
  );
  expect(paths.map((path) => evaluate(group, `${path}a`).rule.line)).toEqual(
    paths.map((_, index) => index + 2),
  );
});

test("a frozen group answers alike", () => {
  const group = groupOf(["Disallow: /a"]);
  Object.freeze(group.rules);
  expect(coldAndWarm(Object.freeze(group), "/a").allowed).toBe(false);
});

test.each([
  ["https://a.example", "/"],
  ["https://a.example?q", "/?q"],
  ["HTTP://u:p@A.example:80/a/../b/%2e/c?#d", "/b/c?"],
  ["ftp://a/b", "/b"],
  [" https://a.example/a\tb\\c é ", "/ab/c%20%C3%A9"],
  ["//a/b", "//a/b"],
  ["/.well-known/a", "/.well-known/a"],
  [new URL("https://a.example/a?"), "/a?"],
  [`/a#${"b".repeat(20_000)}`, "/a"],
])("the path of URL %# is %s", (url, path) => {
  expect(evaluate(groupOf([]), url)).toStrictEqual({ allowed: true, path, reason: "no-match" });
});

test.each([
  ["/a/b", true, "rule", "Line 3: Allow /a/b"],
  ["/a", false, "rule", "Line 2: Disallow /a"],
  ["/b", true, "no-match", "No rule matched (allowed by default)"],
  ["/robots.txt", true, "robots-txt", "/robots.txt is always allowed"],
])("describes the verdict on %s", (path, allowed, reason, text) => {
  const verdict = evaluate(groupOf(["Disallow: /a", "Allow: /a/b"]), path);
  expect(verdict).toMatchObject({ allowed, reason, path });
  expect(describeVerdict(verdict)).toBe(text);
});

describe("bad input", () => {
  const group = groupOf([]);

  test.each([
    "",
    "a/b",
    "localhost:3000/a",
    "www.example.com/a",
    "mailto:a@b.example",
    "file:///a",
    "sftp://a/b",
    "blob:https://a/b",
    "https://",
    "http://a:99999/",
    "http://a.1/",
    "http://xn--a/",
  ])("refuses the URL %j", (url) =>
    expect(refusal(() => evaluate(group, url))).toMatchObject({
      code: "invalid-url",
      message: expect.stringContaining(`URL ${JSON.stringify(url)}: use an absolute`),
    }),
  );

  test.each([[undefined], [null], [5], [["/a"]], [Object.create(null)], [new URL("file:///a")]])(
    "refuses the value %o",
    (url) => {
      expect(refusal(() => evaluate(group, url)).code).toBe("invalid-url");
    },
  );

  test("a path and query may have 16 KiB, as requested", () => {
    expect(evaluate(group, `https://a.example/${"a".repeat(16_383)}`).allowed).toBe(true);
    for (const url of [`/${"a".repeat(16_384)}`, `/${"é".repeat(3000)}`]) {
      const { code, message } = refusal(() => evaluate(group, url));
      expect([code, message.length < 200, message.includes("16384")]).toEqual(["url-too-long", true, true]);
    }
  });

  test.each([[parse("")], [undefined]])("refuses what is no group %#", (value) => {
    expect(refusal(() => evaluate(value, "/"))).toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining("selectGroup()"),
    });
  });
});

test("a hex digit in lower case is normalised wherever it stands", () => {
  expect(coldAndWarm(groupOf(["Disallow: /%8A"]), "/%8a").allowed).toBe(false);
  expect(coldAndWarm(groupOf(["Disallow: /%8a"]), "/%8A").allowed).toBe(false);
});

test("two stars in a row match in a long URL", () => {
  expect(coldAndWarm(groupOf(["Disallow: /a**b"]), `/${"a".repeat(9000)}b`).allowed).toBe(false);
});

test("a refusal names what it refuses", () => {
  expect(refusal(() => evaluate({}, "/")).message).toMatch(/^Invalid group /);
  expect(refusal(() => evaluate(groupOf([]), "/".repeat(20_000))).message).toMatch(/^Invalid path /);
});

test.each([
  ["/*?*Foo", "/a?b=%2Foo", true],
  ["/*?*2F", "/a?b=%2F", true],
  ["/a?b=%", "/a?b=%3A", true],
  ["/*/b?c", "/a?%2Fb?c", false],
  ["/a?b=:", "/a?b=%3a", false],
  ["/*?b=", "/a?b=%2F", false],
])("the index folds a query wherever a scan does: Disallow %s on %s", (pattern, url, allowed) => {
  expect(coldAndWarm(groupOf([`Disallow: ${pattern}`]), url).allowed).toBe(allowed);
});
