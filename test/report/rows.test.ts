import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  auditCrawlers,
  checkUrls,
  explainVerdict,
  filterReport,
  isAllowed,
  parse,
  selectGroup,
  toCsv,
  toSvg,
} from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const file = (...rules) => lines("User-agent: *", ...rules);
const rowsOf = (...args) => checkUrls(...args).crawlers[0].rows;

describe("origins", () => {
  const urls = [
    "/a",
    "https://example.com/a",
    "HTTPS://Example.com:443",
    "http://example.com/a",
    "https://example.com.test/",
    "https://example.com@other.test/",
  ];

  test("a URL of another scheme, host or port is an error row", () => {
    const rows = rowsOf(parse(""), "MyBot", urls, { origin: "https://example.com/robots.txt" });
    expect(rows.map((row) => row.code ?? row.status)).toEqual([
      ...Array(3).fill("allowed"),
      ...Array(3).fill("other-origin"),
    ]);
  });

  test("without an origin the host is ignored, and those seen are listed", () => {
    expect(checkUrls(parse(""), "MyBot", urls)).toMatchObject({
      totals: { allowed: 6 },
      origins: [
        "https://example.com",
        "http://example.com",
        "https://example.com.test",
        "https://other.test",
      ],
    });
  });

  test.each([["example.com"], [[]], [null]])("refuses the origin %j", (origin) => {
    expect(refusal(() => checkUrls(parse(""), "MyBot", [], { origin })).option).toBe("origin");
  });
});

describe("the other reading", () => {
  test.each([
    [
      "Disalow: /cart",
      "/cart",
      "Googlebot",
      "Read by the standard (RFC 9309), this would be allowed. No rule matches",
    ],
    [
      "Disalow: /cart",
      "/cart",
      "MyBot",
      "Read as Google reads it, this would be blocked. Line 2: Disallow /cart",
    ],
    ["Disallow: /cart", "/cart", "Googlebot", undefined],
  ])("of %j on %s for %s", (rule, url, crawler, words) => {
    expect(rowsOf(parse(file(rule)), crawler, [url])[0].otherReading).toBe(words);
  });

  test.each(["MJ12bot", "360Spider"])(
    "is not told, as in the audit, only because Google cuts the name %s",
    (name) => {
      const robots = parse(lines(`User-agent: ${name}`, "Disallow: /"));
      expect(rowsOf(robots, name, ["/", "/a%2F", "/robots.txt"]).filter((row) => row.otherReading)).toEqual(
        [],
      );
      expect(auditCrawlers(robots, { agents: [name] })[0].otherReading).toBeUndefined();
    },
  );

  test("is told exactly where the two readings disagree, whichever is pinned", () => {
    const paths = fc
      .array(
        fc.constantFrom(
          "a",
          "/",
          "%61",
          "é",
          "%c3%a9",
          " ",
          "*",
          "$",
          "?",
          ":",
          "%3A",
          "[",
          "%5B",
          "|",
          "^",
          "'",
          "index.html",
          "robots.txt",
        ),
        { maxLength: 3 },
      )
      .map((pieces) => `/${pieces.join("")}`);
    const rules = fc
      .tuple(fc.constantFrom("Allow: ", "Disallow: ", "Disallow: ", "Disalow: "), paths)
      .map((parts) => parts.join(""));
    const dialects = fc.constantFrom("auto", "rfc9309", "google");
    fc.assert(
      fc.property(
        fc.array(rules, { maxLength: 3 }),
        fc.array(paths, { minLength: 20 }),
        dialects,
        fc.constantFrom("Googlebot", "MyBot"),
        (written, urls, dialect, crawler) => {
          const [rfc, google] = ["rfc9309", "google"].map((dialect) => parse(file(...written), { dialect }));
          const told = rowsOf(parse(file(...written), { dialect }), crawler, urls).map(
            (row) => "otherReading" in row,
          );
          expect(told).toEqual(
            urls.map((url) => isAllowed(rfc, crawler, url) !== isAllowed(google, crawler, url)),
          );
        },
      ),
    );
  });
});

test.each([
  [["Disallow: /b"], "/a", []],
  [["Disallow: /a"], "/a", ["2 Wins: it is the only rule that matches"]],
  [
    ["Disallow: /", "Allow: /a", "Allow: /%61b"],
    "/abc",
    [
      "4 Wins: it is the longest match, with 3 characters",
      "3 Agrees: it is shorter, with 2 characters",
      "2 Loses: it is shorter, with 1 character",
    ],
  ],
  [
    ["Disallow: /a", "Allow: /*"],
    "/a",
    [
      "3 Wins: among the longest matches, with 2 characters, Allow wins a tie",
      "2 Loses: it is as long as line 3, and Allow wins a tie",
    ],
  ],
  [
    ["Disallow: /a", "Disallow: /*"],
    "/a",
    [
      "2 Wins: among the longest matches, with 2 characters, it comes first",
      "3 Agrees: it is as long as line 2, which comes first",
    ],
  ],
])("explains %j on %s", (rules, url, expected) => {
  const explained = explainVerdict(selectGroup(parse(file(...rules)), "MyBot"), url);
  expect(explained.map(({ rule, why }) => `${rule.line} ${why}`)).toEqual(expected);
});

test("explains why Google lets an index page open its folder", () => {
  const [winner] = explainVerdict(
    selectGroup(parse(file("Disallow: /", "Allow: /index.html")), "Googlebot"),
    "/",
  );
  expect(winner.why).toMatch(/2 characters \(Google takes an index page/);
});

test("coverage counts the URLs that each rule decided, not those that it matched", () => {
  const [{ coverage }] = checkUrls(parse(file("Disallow: /a", "Allow: /ab", "Disallow: /z")), "MyBot", [
    "/a",
    "/ab",
    "/abc",
    "/c",
  ]).crawlers;
  expect(coverage.map(({ decided }) => decided)).toEqual([1, 2, 0]);
});

test("a filtered report exports exactly its rows, under the totals of all", () => {
  const report = filterReport(checkUrls(parse(file("Disallow: /a")), "MyBot", ["/a1", "/b1", "/a2"]), (row) =>
    row.url.endsWith("1"),
  );
  expect(toCsv(report, { header: false }).match(/(?<=^MyBot,\*,)[^,]+/gm)).toEqual(["/a1", "/b1"]);
  expect(toSvg(report).match(/(?<=>)\/\w+/g)).toEqual(["/a1", "/b1"]);
  expect(toSvg(report)).toContain("1 allowed, 2 blocked");
});
