import { expect, test } from "vitest";
import { describeChange, diff, diffToCsv, diffToMarkdown, parse, summarizeDiff } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const added = (...rows) => diff(parse(""), parse(lines(...rows)));

test("describeChange takes a change of verdict, with its followers", () => {
  expect(describeChange(added("User-agent: GoogleOther", "Disallow: /a").changes[0])).toBe(
    "Newly blocked for GoogleOther, GoogleOther-Image, GoogleOther-Video: /a. Was: No rule matched (allowed by default). Now: Line 2: Disallow /a",
  );
});

test("describeChange takes every other change", () => {
  const { otherChanges } = added(
    "User-agent: a",
    "Crawl-delay: 0",
    "Content-Usage: /b train-ai=n",
    "Sitemap: https://a.example/s",
  );
  expect(otherChanges.map(describeChange)).toEqual([
    "Crawl-delay for a: not stated → 0 s",
    "Content-Usage for a on /b: not stated → train-ai=n",
    "Sitemap added: https://a.example/s",
  ]);
});

test.each([
  [undefined],
  ["text"],
  [{}],
  [added()],
  [{ kind: "sitemap" }],
  [{ kind: "toString", agent: "a", before: 1 }],
  [{ agent: "a", example: "/", before: 1, after: 2 }],
])("describeChange refuses %j", (value) => {
  expect(refusal(() => describeChange(value)).code).toBe("invalid-input");
});

test("the largest changes come first: the whole site, the home page, then ever narrower rules", () => {
  const result = added(
    ...["User-agent: *", "Disallow: /a/long/path", "Disallow: /b.pdf$", "Disallow: /z"],
    ...["User-agent: HomeBot", "Disallow: /$"],
    ...["User-agent: GPTBot", "User-agent: Bytespider", "Disallow: /"],
    ...["User-agent: bingbot", "Disallow: /"],
  );
  const { sections, headline } = summarizeDiff(result);
  expect(sections.map(({ agents }) => agents.join())).toEqual([
    "bingbot",
    "GPTBot,Bytespider",
    "HomeBot",
    "*",
  ]);
  expect(sections[1].mayNotObey).toEqual(["Bytespider"]);
  expect(sections.map(({ changes }) => changes[0].reach)).toEqual(["site", "site", "home", "part"]);
  expect(sections[3].changes.map(({ example }) => example)).toEqual(["/z", "/a/long/path", "/b.pdf"]);
  expect(headline).toMatch(/^\d+ changes of verdict, for \d+ crawlers\.$/);
});

test("Markdown is one table, and says who may not obey and what else changed", () => {
  expect(diffToMarkdown(added("User-agent: Bytespider", "Disallow: /", "Sitemap: https://a.example/s"))).toBe(
    lines(
      "**robots.txt:** 1 change of verdict, for 1 crawler.",
      "",
      "| Change | Crawlers | Example | Was | Now |",
      "| --- | --- | --- | --- | --- |",
      "| **Newly blocked, site-wide** | `Bytespider` | `/` | No rule matched (allowed by default) | Line 2: `Disallow /` |",
      "",
      "May not obey robots.txt: `Bytespider`.",
      "",
      "Other changes:",
      "",
      "- `Sitemap added: https://a.example/s`",
      "",
    ),
  );
});

test("a file's text cannot leave its cell in Markdown", () => {
  const row = diffToMarkdown(added("User-agent: a", "Disallow: /?`|<img>[x](y)@z")).split("\n")[4];
  expect(row.split("|")).toHaveLength(7);
  expect(row).not.toMatch(/<img|\]\(|@z/);
});

test("Markdown fits in a comment, and counts what it leaves out", () => {
  const rules = Array.from({ length: 2000 }, (_, index) => `Disallow: /${index}/`);
  const markdown = diffToMarkdown(added("User-agent: a", ...rules));
  const shown = markdown.match(/^\| Newly/gm).length;
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain(`And ${2000 - shown} more, not shown.`);
});

test("a search that was cut short never reads as no change", () => {
  const cut = { ...added(), equivalent: false, complete: false };
  for (const text of [summarizeDiff(cut).headline, diffToMarkdown(cut), diffToCsv(cut)])
    expect(text).toContain("cut short");
});

test("CSV has a record for each change, and the fetch status", () => {
  const fetched = { after: { status: "found", httpStatus: 200 } };
  expect(
    diffToCsv(added("User-agent: a", "Crawl-delay: 2", "Disallow: /b"), { fetched })
      .split("\r\n")
      .slice(1),
  ).toEqual([
    "Newly blocked,a,,part,/b,No rule matched (allowed by default),Line 3: Disallow /b",
    "Crawl-delay,a,,,,not stated,2 s",
    "Fetch status,,,,,,HTTP 200",
    "",
  ]);
});
