import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, isAllowed, matchingRules, parse, selectGroup } from "../../src/index.js";
import { Selector } from "../../src/select/selector.js";
import { dialect, messyText, path, patternOf, ruleLines, rules, textOf } from "../support/arbitraries.js";
import { groupOf } from "../support/helpers.js";
import { naiveMatches } from "../support/naive-matcher.js";
import { runs } from "../support/seed.js";

const NAMES = [
  "*",
  "a",
  "a-b",
  "Googlebot",
  "googlebot-image",
  "Applebot",
  "MJ12bot",
  "İ",
  "__usage_ai-training",
];
const PIECES = ["a", "a", "/", "?", "%61", " ", "é", "index.html", "%2F"];

const separator = fc.constantFrom(": ", ": ", ":", " :\t", " ", "::");
const lineOf = (names, value) =>
  fc
    .tuple(
      fc.constantFrom("", "", " "),
      fc.constantFrom(...names),
      separator,
      value,
      fc.constantFrom("", "", " ", "#a", "/2"),
    )
    .map((parts) => parts.join(""));
const line = fc.oneof(
  {
    weight: 4,
    arbitrary: lineOf(
      ["User-agent", "User-agent", "USER-AGENT", "useragent", "user agent"],
      fc.constantFrom(...NAMES),
    ),
  },
  {
    weight: 7,
    arbitrary: lineOf(["Disallow", "Disallow", "allow", "Allow", "Disalow", "Allowed"], patternOf(PIECES, 2)),
  },
  fc.constantFrom(
    "",
    "Disallow:",
    "Allow:",
    "Crawl-delay: 1",
    "Content-Signal: search=no",
    "# User-agent: a",
  ),
  messyText,
);
const file = fc
  .tuple(fc.array(line, { maxLength: 14, size: "max" }), fc.constantFrom("\n", "\r\n", "\r"))
  .map(([rows, end]) => rows.join(end));
const crawler = fc.constantFrom(...NAMES, "other", "AdsBot-Google", ["a-b", "Googlebot"]);
const url = textOf(PIECES, 3).map((rest) => `/${rest}`);

test("a check on text answers as a check on the parsed file does", () => {
  let blocked = 0;
  const property = fc.property(
    file,
    fc.array(fc.tuple(crawler, url), { minLength: 8, maxLength: 8 }),
    (text, checks) => {
      const robots = parse(text);
      for (const [name, address] of checks) {
        const { allowed } = evaluate(selectGroup(robots, name), address);
        if (!allowed) blocked++;
        expect(isAllowed(text, name, address)).toBe(allowed);
      }
    },
  );
  fc.assert(property, runs(4000));
  expect(blocked).toBeGreaterThan(700);
});

test("auto gives each crawler the group that a pinned file gives it, one at a time or all at once", () => {
  const property = fc.property(file, (text) => {
    const robots = parse(text);
    const selector = new Selector(robots);
    for (const name of NAMES) {
      const group = selectGroup(robots, name);
      expect(group).toEqual(selectGroup(parse(text, { dialect: group.dialect }), name));
      expect(selector.select(name)).toEqual(group);
    }
  });
  fc.assert(property, runs(1000));
});

test("Google's groups end where its size limit falls", () => {
  const property = fc.property(fc.nat(80), fc.constantFrom("\n", "\r\n", "\r"), (room, end) => {
    const tail = ["User-agent: a", "Disallow: /é", "Crawl-delay: 1", "User-agent: b", "Allow: /b"].join(end);
    const text = `#${"x".repeat(511_998 - room)}\n${tail}`;
    const { groups, googleGroups = groups } = parse(text);
    expect(googleGroups).toEqual(parse(text, { dialect: "google" }).groups);
  });
  fc.assert(property, runs(100));
});

test("matchingRules ranks every match as a plain reading of the RFC does", () => {
  const property = fc.property(rules, path, dialect, (list, address, reading) => {
    const group = groupOf(ruleLines(list), reading);
    const found = matchingRules(group, address);
    // By the fourth call there is an index.
    expect([1, 2, 3].map(() => matchingRules(group, address)).at(-1)).toEqual(found);
    expect(found).toEqual(naiveMatches(group.rules, address, reading).map(({ rule }) => rule));
    expect(found[0]).toBe(evaluate(group, address).rule);
  });
  fc.assert(property, runs(2000));
});

test("matchingRules lists a line once, and none for the exempt path", () => {
  expect(matchingRules(groupOf(["Allow: /*/index.htm"], "google"), "/a/index.htm/")).toHaveLength(1);
  expect(matchingRules(groupOf(["Disallow: /"]), "/robots.txt")).toEqual([]);
});
