import { describe, expect, test } from "vitest";
import { auditCrawlers, crawlers, parse } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const rowFor = (token, ...rows) => auditCrawlers(parse(lines(...rows)), { agents: [token] })[0];
const forAll = (token, ...rules) => rowFor(token, "User-agent: *", ...rules);

describe.each(["Googlebot", "GPTBot"])("for %s", (token) => {
  test.each([
    [["Disallow:"], "open", true],
    [["Allow: /", "Disallow: /"], "open", true],
    [["Disallow: /a/../b"], "open", true],
    [["Disallow: /a"], "partly-closed", true],
    [["Disallow: /$"], "partly-closed", false],
    [["Disallow: /", "Allow: /$"], "partly-closed", true],
    [["Disallow: /", "Allow: /*.css$"], "partly-closed", false],
    [["Allow: /", "Disallow: /*"], "closed", false],
    [["Disallow: *", "Allow: /a", "Disallow: /a*"], "closed", false],
  ])("%j leaves a site %s, and its home page open: %s", (rules, access, homeOpen) => {
    expect(forAll(token, ...rules)).toMatchObject({ access, homeOpen, complete: true });
  });

  test("/robots.txt itself neither closes nor opens a site", () => {
    expect(forAll(token, "Disallow: /robots.txt$")).toMatchObject({
      access: "open",
      otherReading: undefined,
    });
    expect(forAll(token, "Disallow: /", "Allow: /robots.txt$")).toMatchObject({
      access: "closed",
      otherReading: undefined,
    });
  });
});

test("there is a row for each known crawler, with the group that it follows", () => {
  const audit = auditCrawlers(
    parse(lines("User-agent: *", "Disallow: /a", "User-agent: Googlebot", "Disallow: /")),
  );
  const groupOf = (token) => audit.find(({ crawler }) => crawler.token === token).group;
  expect(audit.map(({ crawler }) => crawler)).toEqual(crawlers);
  expect(["Googlebot", "Applebot", "CCBot", "AdsBot-Google"].map((token) => groupOf(token).kind)).toEqual([
    "own",
    "parent",
    "wildcard",
    "none",
  ]);
});

test("a closed site names the line that closes all of it, and not an earlier or a longer one", () => {
  expect(forAll("GPTBot", "Disallow: /admin", "Disallow: /$", "Disallow: /")).toMatchObject({
    blockedBy: { line: 4 },
    blockedExample: "/page",
    homeBlockedBy: { line: 3 },
    allowedBy: undefined,
    allowedExample: undefined,
  });
});

test("a partly closed site names the rules that decide its examples", () => {
  expect(forAll("GPTBot", "Disallow: /", "Allow: /press/")).toMatchObject({
    blockedExample: "/",
    blockedBy: { type: "disallow", pattern: "/", line: 2 },
    allowedExample: "/press/",
    allowedBy: { type: "allow", pattern: "/press/", line: 3 },
  });
});

describe("AI training", () => {
  const USAGE_GROUP = ["Disallow:", "User-agent: __usage_ai-training"];

  test.each([
    [["Disallow: /"], "not-stated", {}],
    [["Content-Signal: ai-train=no"], "disallowed", {}],
    [["Content-Usage: train-ai=y"], "allowed", {}],
    [[...USAGE_GROUP, "Disallow: /"], "disallowed", {}],
    [["Content-Signal: ai-train=yes", ...USAGE_GROUP, "Disallow: /"], "disallowed", {}],
    [[...USAGE_GROUP, "Disallow: /paid/"], "allowed", { disallowed: "/paid/" }],
    [["Content-Signal: /blog/ ai-train=no"], "not-stated", { disallowed: "/blog/" }],
    [
      ["Content-Signal: ai-train=no", "Content-Signal: /docs/ ai-train=yes"],
      "disallowed",
      { allowed: "/docs/" },
    ],
    [["Content-Signal: /$ ai-train=no"], "disallowed", { "not-stated": "/page" }],
    [["Content-Usage: train-ai=n", "Disallow: /", "Allow: /blog/"], "not-stated", { disallowed: "/blog/" }],
    [
      [
        "Content-Signal: ai-train=no",
        "Content-Signal: /docs/ ai-train=yes",
        ...USAGE_GROUP,
        "Disallow: /",
        "Allow: /*.md$",
      ],
      "disallowed",
      { allowed: "/docs/page.md" },
    ],
  ])("under %j it is %s at home, and elsewhere %j", (rules, aiTraining, elsewhere) => {
    expect(forAll("GPTBot", ...rules)).toMatchObject({
      aiTraining,
      aiTrainingExceptions: Object.entries(elsewhere).map(([aiTraining, example]) => ({
        aiTraining,
        example,
      })),
      aiTrainingComplete: true,
    });
  });
});

test.each([
  ["Googlebot", ["Disalow: /"], "If the file is read by the standard (RFC 9309), the site is open"],
  ["GPTBot", ["Disalow: /"], "If the file is read as Google reads it, the site is closed (line 2)"],
  [
    "GPTBot",
    ["Disallow: /", "Allow: /index.html"],
    "If the file is read as Google reads it, the home page is open (line 3)",
  ],
  [
    "Googlebot",
    ["Disallow: /a b"],
    "If the file is read by the standard (RFC 9309), the site is partly closed (line 2)",
  ],
  ["GPTBot", ["Disallow: /a", "Disalow: /b"], undefined],
])("the other reading for %s under %j", (token, rules, otherReading) => {
  expect(forAll(token, ...rules).otherReading).toBe(otherReading);
});

test("a group whose name Google cuts short is not reported as read in two ways", () => {
  expect(rowFor("MJ12bot", "User-agent: MJ12bot", "Disallow: /")).toMatchObject({
    access: "closed",
    otherReading: undefined,
  });
});

test("a crawler that is not known is audited like any name, and marked", () => {
  expect(rowFor("Acme-News", "User-agent: acme", "Disallow: /")).toMatchObject({
    access: "closed",
    crawler: { token: "Acme-News", obeys: "unknown", note: "Not a known crawler" },
  });
});

test.each([
  [{ agents: [] }, "invalid-option"],
  [{ agents: "GPTBot" }, "invalid-option"],
  [{ agent: ["GPTBot"] }, "invalid-option"],
  [{ agents: [""] }, "invalid-agent"],
  [{ agents: [null] }, "invalid-agent"],
])("%j is refused", (options, code) => {
  expect(refusal(() => auditCrawlers(parse(""), options)).code).toBe(code);
});

describe("large files", () => {
  const hugeSignal = `Content-Signal: ${Array.from({ length: 20_000 }, (_, index) => `k${index}=v`).join(",")}`;

  test("one huge signal line is read once for all crawlers", () => {
    const stack = crawlers.map(({ token }) => `User-agent: ${token}`);
    const audit = auditCrawlers(parse(lines(...stack, hugeSignal, "Disallow: /")));
    expect(new Set(audit.map(({ contentSignal }) => contentSignal).filter(Boolean)).size).toBeLessThanOrEqual(
      2,
    );
  });

  test("a huge line that each crawler would need merged with its own is refused", () => {
    const stack = crawlers.map(({ token }) => `User-agent: ${token}\nContent-Signal: search=yes`);
    expect(refusal(() => auditCrawlers(parse(lines(...stack, hugeSignal)))).code).toBe("input-too-large");
  });

  test("a group that uses up the work limit is unproven, and leaves a plain group proven", () => {
    const query = `/?${"/".repeat(40)}`;
    const robots = parse(
      lines("User-agent: *", `Disallow: ${query}`, `Allow: ${query}`, "User-agent: GPTBot", "Disallow: /"),
    );
    expect(auditCrawlers(robots, { agents: ["CCBot", "GPTBot"] })).toMatchObject([
      { access: "partly-closed", complete: false, homeOpen: true, otherReading: undefined },
      { access: "closed", complete: true },
    ]);
  });
});
