import { describe, expect, test } from "vitest";
import { evaluate, isAllowed, parse, selectGroup } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const answers = (text, crawler, url) => {
  const copy = JSON.parse(JSON.stringify(parse(text)));
  return [
    ...new Set([text, Buffer.from(text), parse(text), copy].map((file) => isAllowed(file, crawler, url))),
  ];
};

describe("under auto, each crawler gets the reading that it uses", () => {
  test.each([
    ["Disalow: /cart", "/cart", false],
    ["Disallow /cart", "/cart", false],
    ["Disallow: /sitecore modules/", "/sitecore modules/", true],
    ["Disallow: /\nAllow: /index.html", "/", true],
    ["Disallow: /*/\nAllow: /*/index.html", "/d/", true],
    [`${"Disallow: /filler\n".repeat(30_000)}Disallow: /late`, "/late", true],
    [`Disallow: /a${"*".repeat(17_000)}zz`, "/a", false],
    [`${" ".repeat(17_000)}Disallow: /late`, "/late", true],
  ])("case %#: Google's crawlers differ from all others on $1", (rules, url, google) => {
    const text = `User-agent: *\n${rules}`;
    for (const name of [
      "Googlebot",
      "google-extended",
      "Googlebot Image",
      "Mozilla/5.0 (compatible; Googlebot/2.1)",
    ])
      expect(answers(text, name, url)).toEqual([google]);
    for (const name of ["bingbot", "Applebot", "*", ["Googlebot"]])
      expect(answers(text, name, url)).toEqual([!google]);
  });

  test("a group tells its reading, and a pinned file gives one reading to all", () => {
    const readings = (dialect) =>
      ["Googlebot", "bingbot"].map((name) => selectGroup(parse("", { dialect }), name).dialect);
    expect(readings("auto")).toEqual(["google", "rfc9309"]);
    expect(readings("google")).toEqual(["google", "google"]);
    expect(readings("rfc9309")).toEqual(["rfc9309", "rfc9309"]);
  });

  test("a file that reads alike holds one set of groups", () => {
    expect(parse("User-agent: *\nDisallow: /a b\nHost: a\n<p>")).not.toHaveProperty("googleGroups");
  });

  test("a Robots stored by 0.1.0 keeps its old reading", () => {
    const stored = JSON.parse(
      '{"format":1,"dialect":"rfc9309","groups":[{"agents":[{"name":"*","line":1}],"rules":[],"extensions":[]}],"sitemaps":[],"source":"User-agent: *\\nDisalow: /cart"}',
    );
    expect([isAllowed(stored, "Googlebot", "/cart"), isAllowed(stored.source, "Googlebot", "/cart")]).toEqual(
      [true, false],
    );
  });
});

test.each([
  ["Yandex", "YandexBot", "parent"],
  ["Yandex", "YandexImages", "parent"],
  ["Yandex", "yandexSomethingNew", "parent"],
  ["Googlebot", "Applebot", "parent"],
  ["Googlebot", "Googlebot Smartphone", "own"],
  ["Googlebot", "googlebot desktop", "own"],
  ["Googlebot-Image", "Googlebot Image", "own"],
  ["msnbot", "bingbot", "parent"],
  ["Google", "Google-Extended", "none"],
  ["Applebot", "Applebot-Extended", "none"],
  ["*", "AdsBot-Google", "none"],
  ["Googlebot", ["Applebot"], "none"],
])("a group for %s, asked by %j, is %s", (agent, crawler, kind) => {
  const text = `User-agent: ${agent}\nDisallow: /`;
  expect(selectGroup(parse(text), crawler).kind).toBe(kind);
  expect(answers(text, crawler, "/")).toEqual([kind === "none"]);
});

test.each(["Googlebot,bingbot", ["Googlebot, bingbot"]])(
  "the name %j has a comma, and is refused",
  (name) => {
    expect(refusal(() => selectGroup(parse(""), name)).code).toBe("invalid-agent");
  },
);

describe("no change by a caller leaves a stale answer", () => {
  const text = lines("User-agent: *", "Disallow: /b", "Disallow: /a", "Allow: /a/x");
  const changes = {
    sort: (rules) => rules.sort((a, b) => a.pattern.localeCompare(b.pattern)),
    empty: (rules) => (rules.length = 0),
    add: (rules) => rules.push({ type: "allow", pattern: "/b", line: 9 }),
    replace: (rules) => (rules[0] = { type: "allow", pattern: "/b", line: 2 }),
    rewrite: (rules) => (rules[0].pattern = "/c"),
  };

  test.each(Object.entries(changes))("%s on the rules of a group, or of its copy", (_, change) => {
    for (const group of [selectGroup(parse(text), "a"), structuredClone(selectGroup(parse(text), "a"))]) {
      for (let round = 0; round < 5; round++) evaluate(group, "/");
      expect(() => change(group.rules)).toThrow(TypeError);
      expect(["/a", "/b", "/a/x"].map((url) => evaluate(group, url).allowed)).toEqual([false, false, true]);
    }
  });

  test("no list is shared between files, and the groups behind isAllowed's memory are frozen", () => {
    const robots = parse(text);
    parse(text).groups[0].extensions.push({});
    expect(robots.groups[0].extensions).toEqual([]);
    isAllowed(robots, "a", "/");
    expect(() => robots.groups.pop()).toThrow(TypeError);
  });

  test("one list of rules is indexed apart for each reading", () => {
    const robots = parse("User-agent: *\nDisallow: /%61");
    for (let round = 0; round < 9; round++)
      expect([isAllowed(robots, "Googlebot", "/a"), isAllowed(robots, "bingbot", "/a")]).toEqual([
        true,
        false,
      ]);
  });
});

test("an entry of robots.groups is refused with the cure", () => {
  expect(refusal(() => evaluate(parse("User-agent: *").groups[0], "/"))).toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining("selectGroup()"),
  });
});

test("an error about an option has its path", () => {
  expect(refusal(() => parse("", { maxBytes: -1 })).option).toBe("maxBytes");
  expect(refusal(() => parse("", { dialekt: "google" })).option).toBe("dialekt");
});
