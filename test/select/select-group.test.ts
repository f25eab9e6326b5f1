import { describe, expect, test } from "vitest";
import { diff, isAllowed, parse, selectGroup } from "../../src/index.js";
import { DIALECTS, lines, refusal } from "../support/helpers.js";

const robots = parse(
  lines(
    ...[
      "User-agent: Acme",
      "Disallow: /1",
      "User-agent: Acme-News",
      "Disallow: /2",
      "User-agent: *",
      "Disallow: /3",
    ],
    ...["User-agent: Other", "User-agent: ACME/2", "Disallow: /4", "User-agent: __usage_x", "Disallow: /5"],
  ),
);

test.each([
  ["acme", "own", "acme", "Acme", [1, 8], ["/1", "/4"]],
  [" Acme-News ", "own", "Acme-News", "Acme-News", [3], ["/2"]],
  ["Acme-News-Beta", "parent", "Acme-News-Beta", "Acme-News", [3], ["/2"]],
  ["Acme-Image", "parent", "Acme-Image", "Acme", [1, 8], ["/1", "/4"]],
  ["AcmeBot", "wildcard", "AcmeBot", "*", [5], ["/3"]],
  ["Acm", "wildcard", "Acm", "*", [5], ["/3"]],
  ["*", "wildcard", "*", "*", [5], ["/3"]],
  ["Other/1.0", "own", "Other", "Other", [7], ["/4"]],
  ["Mozilla (compatible Other)", "own", "Other", "Other", [7], ["/4"]],
  ["Other; see us", "own", "Other", "Other", [7], ["/4"]],
  [["Acme-Image"], "wildcard", "Acme-Image", "*", [5], ["/3"]],
  [["Absent", "other", "Acme"], "parent", "Absent", "Other", [7], ["/4"]],
  [{ token: "Absent", fallbacks: ["Other"], obeysWildcard: false }, "parent", "Absent", "Other", [7], ["/4"]],
  [{ token: "Acme-Ads", fallbacks: [], obeysWildcard: false }, "none", "Acme-Ads", undefined, [], []],
  ["__usage_x", "own", "__usage_x", "__usage_x", [10], ["/5"]],
  ["__USAGE_x-y", "none", "__USAGE_x-y", undefined, [], []],
  ["a__usage_", "wildcard", "a__usage_", "*", [5], ["/3"]],
])("%j selects a group of kind %s", (crawler, kind, token, agent, lines, patterns) => {
  const group = selectGroup(robots, crawler);
  expect(group).toMatchObject({ kind, token, agent, lines, dialect: "rfc9309" });
  expect(group.rules.map((rule) => rule.pattern)).toEqual(patterns);
});

test.each([
  ["Googlebot/2.1", "Googlebot", "own", "own"],
  ["googlebot*", "Googlebot", "own", "own"],
  ["MJ12bot", "MJ12bot", "own", "none"],
  ["MJ12bot", "MJ", "none", "own"],
  ["archive.org_bot v2", "archive.org_bot", "own", "none"],
  ["Sogou web spider /4.0", "Sogou web spider", "own", "none"],
  ["Sogou web spider", "Sogou", "own", "own"],
  ["Āpes", "āPES", "own", "none"],
  ["* and the rest", "Bot", "wildcard", "wildcard"],
  ["*\tx", "Bot", "wildcard", "wildcard"],
  ["*bot", "Bot", "none", "none"],
  ["*/1.0", "Bot", "none", "none"],
  ["b *", "Bot", "none", "none"],
  ["(ābot", "bot", "none", "none"],
  ["", "Bot", "none", "none"],
  ["__proto__", "constructor", "none", "none"],
  ["a", "a-b", "parent", "parent"],
])("User-agent: %s, asked for %s, is %s (Google: %s)", (value, token, standard, google) => {
  const kind = (dialect) => selectGroup(parse(`User-agent: ${value}`, { dialect }), token).kind;
  expect([kind("rfc9309"), kind("google")]).toEqual([standard, google]);
});

test("a group that names a crawler twice counts once", () => {
  const group = selectGroup(parse("User-agent: a\nCrawl-delay: 1\nUser-agent: A\nDisallow: /"), "a");
  expect(group).toMatchObject({ lines: [1, 3], crawlDelay: 1, rules: [{ line: 4 }] });
});

describe("delays and signals", () => {
  const stated = (...rows) => selectGroup(parse(lines("User-agent: *", ...rows)), "Bot");

  test.each([
    ["0", 0],
    ["10", 10],
    ["1.25", 1.25],
    [".5", 0.5],
    ["2.", 2],
    ...["", ".", "-1", "1e3", "0x1", "5s", "1,5", "9".repeat(400)].map((text) => [text, undefined]),
  ])("Crawl-delay: %s", (value, seconds) => expect(stated(`Crawl-delay: ${value}`).crawlDelay).toBe(seconds));

  test("the first valid delay counts", () => {
    expect(stated("Content-Signal: 7", "Crawl-delay: x", "Crawl-delay: 0", "Crawl-delay: 3").crawlDelay).toBe(
      0,
    );
  });

  test("they belong to the User-agent lines above them", () => {
    const file = parse(
      lines("User-agent: a", "Crawl-delay: 5", "Content-Signal: search=no", "User-agent: b", "Disallow: /"),
    );
    expect(selectGroup(file, "a")).toMatchObject({ crawlDelay: 5, contentSignal: { search: "no" } });
    expect(selectGroup(file, "b")).toMatchObject({
      crawlDelay: undefined,
      contentSignal: undefined,
      extensions: [],
    });
  });

  test.each([
    [["search=yes,AI-Train = No; ai-input=yes"], { search: "yes", "ai-train": "no", "ai-input": "yes" }],
    [["search=yes", "search=no", "search=yes"], { search: "no" }],
    [["use=full", "use=immediate", "use=reference"], { use: "immediate" }],
    [["use=full", "use=reference", "use=no"], { use: "reference" }],
    [["use=full"], { use: "full" }],
    [["new=yes, other=1", "new=no, other=2"], { new: "no", other: "1" }],
    [["research=x, searching=y"], { research: "x", searching: "y" }],
    [["ai-train=n, search=yes"], { search: "yes" }],
    [["/blog/ ai-train=no"], undefined],
    [["nonsense"], undefined],
    [["__proto__=no"], JSON.parse('{"__proto__":"no"}')],
  ])("Content-Signal %j", (values, expected) => {
    expect(
      stated("Content-Usage: a=b", ...values.map((value) => `Content-Signal: ${value}`)).contentSignal,
    ).toStrictEqual(expected);
  });
});

describe("bad input", () => {
  test.each([
    [""],
    [" "],
    [[]],
    [[""]],
    [["a", 1]],
    [undefined],
    [null],
    [5],
    [{}],
    ["/"],
    ["a".repeat(2049)],
  ])("refuses the agent %j", (agent) => {
    expect(refusal(() => selectGroup(robots, agent))).toMatchObject({
      code: "invalid-agent",
      message: expect.stringContaining("Invalid agent"),
    });
    expect(refusal(() => isAllowed(robots, agent, "/")).code).toBe("invalid-agent");
  });

  test("takes a name of the greatest length", () => {
    expect(selectGroup(robots, "a".repeat(2048)).kind).toBe("wildcard");
  });

  test.each([[{ ...robots, format: 3 }], [{ format: 1 }], [{ ...robots, dialect: "bing" }], [undefined]])(
    "refuses the Robots %#",
    (value) => {
      expect(refusal(() => selectGroup(value, "a"))).toMatchObject({
        code: "invalid-input",
        message: expect.stringContaining("parse()"),
      });
      expect(refusal(() => isAllowed(value, "a", "/")).code).toBe("invalid-input");
    },
  );
});

describe("isAllowed", () => {
  test("tells a name from a list, and follows a list that changes", () => {
    const list = ["Acme-Image"];
    expect([isAllowed(robots, "Acme-Image", "/1"), isAllowed(robots, list, "/1")]).toEqual([false, true]);
    expect(isAllowed(robots, ["Acme"], "/1")).toBe(false);
    expect(isAllowed(robots, JSON.stringify(["Acme"]), "/1")).toBe(true);
    list.push("Acme");
    expect(isAllowed(robots, list, "/1")).toBe(false);
  });

  test("tells crawlers apart by each field", () => {
    const crawler = { token: "x", fallbacks: [], obeysWildcard: true };
    const variants = [{}, { token: "Acme" }, { fallbacks: ["Acme"] }, { obeysWildcard: false }];
    expect(variants.map((change) => isAllowed(robots, { ...crawler, ...change }, "/3"))).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  test("stays right over more agents than it remembers", () => {
    for (let index = 0; index < 1200; index++)
      expect(isAllowed(robots, `${index % 2 ? "Acme" : "x"}-${index}`, "/1")).toBe(index % 2 === 0);
  });
});

test.each(["İbot", "Ébot", "Яbot"])("the non-ASCII name %s finds its own group", (name) => {
  for (const asked of [name, name.toLowerCase()])
    expect(selectGroup(parse(`User-agent: ${name}\nDisallow: /`), asked).kind).toBe("own");
});

test.each(DIALECTS)("a name must start its line's value, in %s", (dialect) => {
  const robots = parse(
    'User-agent: *Bot\nUser-agent: "Bot"\nUser-agent: /Bot\nUser-agent: BBot\nDisallow: /',
    { dialect },
  );
  expect(selectGroup(robots, "Bot")).toMatchObject({ kind: "none", lines: [], rules: [], extensions: [] });
  expect(diff(robots, parse("", { dialect })).changes.map(({ agent }) => agent)).not.toContain("Bot");
});

test("a refusal names what it refuses, and the cure", () => {
  expect(refusal(() => selectGroup(parse(""), " ")).message).toBe(
    'Invalid agent " ": use 1 to 2048 characters.',
  );
  expect(refusal(() => selectGroup({ format: 3 }, "a")).message).toBe(
    "Invalid Robots format 3: use a result of parse().",
  );
});
