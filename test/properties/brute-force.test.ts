/* The analyses that claim to speak for all URLs, against a trial of every short URL. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { auditCrawlers, diff, evaluate, getWarnings, parse, selectGroup } from "../../src/index.js";
import { dialect, patternOf, ruleLines, ruleOf } from "../support/arbitraries.js";
import { allPaths, lengthsOn, winnersOn } from "../support/brute-force.js";
import { lines } from "../support/helpers.js";
import { naiveMatches } from "../support/naive-matcher.js";

const PIECES = ["a", "/", "?", "%2F"];
// "z" is in no pattern. Two pieces and two stars in a pattern need five pieces here.
const PATHS = allPaths([...PIECES, "z"], 5);
const lengths = lengthsOn(PATHS);

const padded = fc
  .tuple(patternOf(PIECES, 2), fc.nat(4))
  .map(([pattern, stars]) =>
    pattern.endsWith("$") ? pattern : pattern + "*".repeat(Math.max(0, stars - 1)),
  );
const rule = ruleOf(padded);
const rules = fc.array(rule, { minLength: 1, maxLength: 5 });
const read = (list, dialect) => parse(lines("User-agent: *", ...ruleLines(list)), { dialect });
const rulesOf = (robots) => robots.groups[0].rules;
const lengthsIn = (dialect) => (rule) => lengths(rule, dialect);

test("rule-never-applies names exactly the rules that an opposite rule beats on all their URLs", () => {
  let found = 0;
  const property = fc.property(rules, dialect, (list, dialect) => {
    const robots = read(list, dialect);
    const of = lengthsIn(dialect);
    const beaten = rulesOf(robots).filter((rule) => {
      const rivals = rulesOf(robots)
        .filter(({ type }) => type !== rule.type)
        .map(of);
      const needed = Number(rule.type === "allow");
      return (
        of(rule).some(Boolean) &&
        of(rule).every((length, at) => !length || rivals.some((rival) => rival[at] >= length + needed))
      );
    });
    found += beaten.length;
    const warned = getWarnings(robots).filter(({ code }) => code === "rule-never-applies");
    expect(warned.map(({ line }) => line)).toEqual(beaten.map(({ line }) => line));
  });
  fc.assert(property);
  expect(found).toBeGreaterThan(50);
});

test("every example of diff flips, and every pair of rules under which a URL flips is listed once", () => {
  const edited = fc
    .tuple(rules, fc.array(rule, { maxLength: 2 }), fc.nat(2))
    .map(([list, added, removed]) => [list, [...added, ...list.slice(removed)]]);
  const seen = { equivalent: 0, pairs: 0 };
  const property = fc.property(edited, dialect, (lists, dialect) => {
    const files = lists.map((list) => read(list, dialect));
    const result = diff(...files);
    const pair = (was, is) => `${was?.line} ${is?.line}`;
    const listed = result.changes.map(({ example, before, after }) => {
      expect([before.rule, after.rule]).toEqual(
        files.map((robots) => naiveMatches(rulesOf(robots), example, dialect)[0]?.rule),
      );
      expect(before.allowed).not.toBe(after.allowed);
      return pair(before.rule, after.rule);
    });
    const [was, is] = files.map((robots) => winnersOn(PATHS, rulesOf(robots), lengthsIn(dialect)));
    const flipped = new Set(
      PATHS.flatMap((_, at) =>
        (was[at]?.type === "disallow") !== (is[at]?.type === "disallow") ? pair(was[at], is[at]) : [],
      ),
    );
    expect(listed).toEqual(expect.arrayContaining([...flipped]));
    expect(new Set(listed).size).toBe(listed.length);
    expect(result).toMatchObject({ complete: true, equivalent: listed.length === 0 });
    seen.equivalent += Number(result.equivalent);
    seen.pairs += listed.filter((key) => !key.includes("undefined")).length;
  });
  fc.assert(property);
  expect(seen.equivalent).toBeGreaterThan(30);
  expect(seen.pairs).toBeGreaterThan(50);
});

test("auditCrawlers calls a site open or closed only if every URL is, and shows it otherwise", () => {
  const seen = new Set();
  const property = fc.property(rules, dialect, (list, dialect) => {
    const robots = read(list, dialect);
    const [{ access, allowedExample, blockedExample }] = auditCrawlers(robots);
    const blocked = winnersOn(PATHS, rulesOf(robots), lengthsIn(dialect)).map(
      (winner) => winner?.type === "disallow",
    );
    if (access !== "partly-closed") expect(new Set(blocked)).toEqual(new Set([access === "closed"]));
    const verdict = (example) => example && evaluate(selectGroup(robots, "*"), example).allowed;
    expect([verdict(allowedExample), verdict(blockedExample)]).toEqual([
      access === "closed" ? undefined : true,
      access === "open" ? undefined : false,
    ]);
    seen.add(access);
  });
  fc.assert(property);
  expect(seen.size).toBe(3);
});
