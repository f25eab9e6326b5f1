import { expect, test } from "vitest";
import { diff, findCrawler, parse } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const file = (rows, dialect = "rfc9309") => parse(lines("User-agent: *", ...rows), { dialect });
const changes = (before, after, options?) =>
  diff(file(before), file(after), options).changes.map(
    ({ agent, example, after }) => `${agent} ${after.allowed ? "opens" : "blocks"} ${example}`,
  );

test.each([
  [
    ["Disallow: /a", "Allow: /a/b"],
    ["# note", "allow:/a/b", "", "Disallow: /a"],
  ],
  [
    ["Disallow: /a", "Disallow: /b"],
    ["Disallow: /b", "User-agent: *", "Disallow: /a"],
  ],
  [
    ["Disallow: /é", "Disallow: /?u=a/b"],
    ["Disallow: /%c3%a9", "Disallow: /?u=%61%2Fb"],
  ],
  [["Disallow: /a"], ["Disallow: /a*", "Disallow: /a/b", "Allow: /z"]],
  [["Disallow: */a"], ["Disallow: /a", "Disallow: /*/a"]],
  [["Disallow: /a"], ["Disallow: /a", "User-agent: b", "Disallow: /a"]],
  [[], ["Disallow: /robots.txt$", "Disallow: /a/../b"]],
])("%j is equivalent to %j", (before, after) => {
  expect(diff(file(before), file(after))).toStrictEqual({
    equivalent: true,
    complete: true,
    changes: [],
    otherChanges: [],
  });
});

test.each([
  [["Disallow: /blog/"], ["Disallow: /blog"], ["* blocks /blog"]],
  [["Disallow: /*.pdf"], ["Disallow: /*.pdf$"], ["* opens /page.pdfpage"]],
  [["Disallow: */print"], ["Disallow: /*/print"], ["* opens /print"]],
  [["Disallow: /*.pdf", "Allow: /doc/"], ["Disallow: /*.pdf", "Allow: /doc/**"], ["* opens /doc/page.pdf"]],
  [[], ["Disallow: /%2A%24%5C é"], ["* blocks /*$%5C%20%C3%A9"]],
  [[], ["Disallow: /*/../a"], ["* blocks /page?page/../a"]],
  [
    ["Disallow: /a"],
    ["Disallow: /a", "User-agent: GPTBot", "Disallow: /b"],
    ["GPTBot opens /a", "GPTBot blocks /b"],
  ],
  [
    ["Disallow: /a", "User-agent: AdsBot-Google", "Disallow: /a"],
    ["Disallow: /a"],
    ["AdsBot-Google opens /a"],
  ],
])("from %j to %j", (before, after, expected) => expect(changes(before, after)).toEqual(expected));

test("a change holds both verdicts", () => {
  expect(diff(file([]), file(["Disallow: /a"])).changes).toStrictEqual([
    {
      agent: "*",
      example: "/a",
      followers: [],
      before: { allowed: true, path: "/a", reason: "no-match" },
      after: {
        allowed: false,
        path: "/a",
        reason: "rule",
        rule: { type: "disallow", pattern: "/a", line: 2 },
      },
    },
  ]);
});

test("agents narrows the comparison, and known crawlers follow their own order", () => {
  const after = ["Disallow:", "User-agent: Googlebot", "Disallow: /a"];
  expect(changes([], after, { agents: ["bingbot", "Mozilla/5.0 (Applebot/0.1)", ["Applebot"]] })).toEqual([
    "Applebot blocks /a",
  ]);
});

test("delays, signals and sitemaps are other changes", () => {
  const before = file([
    "Crawl-delay: 1",
    "Content-Signal: search=yes, ai-train=no",
    "Content-Usage: /a train-ai=n",
    "Sitemap: https://a.example/1",
  ]);
  const after = file([
    "Crawl-delay: 0",
    "Content-Signal: ai-train=no",
    "Content-Signal: search=yes",
    "Content-Signal: /b use=full",
    "Sitemap: https://a.example/2",
  ]);
  expect(diff(before, after)).toEqual({
    equivalent: true,
    complete: true,
    changes: [],
    otherChanges: [
      { kind: "crawl-delay", agent: "*", before: 1, after: 0 },
      { kind: "content-signal", agent: "*", path: "/b", after: { use: "full" } },
      { kind: "content-usage", agent: "*", path: "/a", before: { "train-ai": "n" } },
      { kind: "sitemap", before: "https://a.example/1" },
      { kind: "sitemap", after: "https://a.example/2" },
    ],
  });
});

test("thousands of agents that share thousands of rules are compared within the work limit", () => {
  const numbered = (start) => Array.from({ length: 5000 }, (_, index) => start + index);
  const rows = [...numbered("User-agent: bot"), ...numbered("Disallow: /page")];
  const result = diff(file(rows), file([...rows, "Disallow: /new"]));
  expect([result.complete, result.changes.length]).toEqual([true, 5001]);
});

test("awkward patterns end at the work limit, and keep what was found", () => {
  const [a, b] = [`/${"*a".repeat(30)}*b$`, `/${"*a".repeat(40)}*c$`];
  const result = diff(file([`Disallow: ${a}`]), file([`Disallow: ${a}`, `Allow: ${b}`, "Disallow: /new"]));
  expect(result).toMatchObject({ complete: false, equivalent: false, changes: [{ example: "/new" }] });
});

test.each([
  [() => diff(file([]), file([], "google")), "invalid-input"],
  [() => diff("", file([])), "invalid-input"],
  [() => diff(file([]), file([]), { agents: [] }), "invalid-option"],
  [() => diff(file([]), file([]), { agents: "a" }), "invalid-option"],
  [() => diff(file([]), file([]), { agents: [""] }), "invalid-agent"],
])("refuses bad input %#", (call, code) => expect(refusal(call).code).toBe(code));

const rowsOf = (before, after) =>
  diff(parse(before), parse(after)).changes.map(({ agent, example, followers }) => ({
    agent,
    example,
    followers,
  }));

test("crawlers that fall back to a named group are its followers", () => {
  const [change, ...others] = rowsOf("", "User-agent: Googlebot\nDisallow: /a");
  expect(others).toEqual([]);
  expect(change).toMatchObject({ agent: "Googlebot", example: "/a" });
  expect(change.followers).toEqual(expect.arrayContaining(["Applebot", "Googlebot-Image"]));
  expect(change.followers).not.toContain("Google-Extended");
  expect(rowsOf("", "User-agent: msnbot\nDisallow: /a")[0].followers).toContain("bingbot");
});

test("a change to * that every crawler reads alike is one change", () => {
  expect(rowsOf("", "User-agent: *\nDisallow: /a")).toEqual([{ agent: "*", example: "/a", followers: [] }]);
});

test("a typo that only Google obeys changes Google's crawlers alone", () => {
  const rows = rowsOf("User-agent: *", "User-agent: *\nDisalow: /cart");
  expect(rows[0]).toMatchObject({ agent: "Googlebot", example: "/cart" });
  expect(rows[0].followers).toContain("Googlebot-News");
  expect(
    rows
      .flatMap(({ agent, followers }) => [agent, ...followers])
      .filter((token) => findCrawler(token).operator !== "Google"),
  ).toEqual([]);
});

test("a follower that reads the group in another way gets changes of its own", () => {
  const rows = rowsOf("User-agent: Googlebot\nDisalow: /a", "User-agent: Googlebot\nDisallow: /a");
  expect(rows).toEqual([{ agent: "Applebot", example: "/a", followers: [] }]);
});

test("a stored file that is pinned gives its reading to the file that it is compared with", () => {
  const text = "User-agent: *\nDisalow: /a";
  for (const dialect of ["rfc9309", "google"]) {
    const stored = { ...parse(text, { dialect }), format: 1 };
    expect([diff(stored, parse(text)).equivalent, diff(parse(text), stored).equivalent]).toEqual([
      true,
      true,
    ]);
  }
});

test("a crawler that gets what * gets has no row, also where Googlebot has one", () => {
  const agents = rowsOf("User-agent: *", "User-agent: *\nDisallow: /a\nDisalow: /b").map(
    ({ agent }) => agent,
  );
  expect(agents).toEqual(expect.arrayContaining(["*", "Googlebot"]));
  expect(agents).not.toContain("Applebot");
});
