import fc from "fast-check";
import { expect, test } from "vitest";
import { applyFixes, evaluate, fixAll, getWarnings, parse, selectGroup } from "../../src/index.js";
import { dialect, messyText } from "../support/arbitraries.js";
import { DIALECTS } from "../support/helpers.js";
import { runs } from "../support/seed.js";

const NAMES = ["*", "a", "a-b", "Googlebot", "Googlebot-Image", "msnbot"];
const AGENTS = [...NAMES, "other", "a-c", "Applebot", "bingbot", "AdsBot-Google"];
const PATHS = [
  "/",
  "/a",
  "/ab",
  "/a/",
  "/b",
  "/ba",
  "/z",
  "/index.html",
  "/a\u200b",
  "/a\u200bb",
  "/\u200b",
  "/a\xa0",
];

/** A line of one of two shapes, where the sound one is the likelier. */
const lineOf = (sound, broken, values, brokenValues) =>
  fc
    .oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...sound), fc.constantFrom(...values)) },
      {
        weight: 2,
        arbitrary: fc.tuple(fc.constantFrom(...broken), fc.constantFrom(...values, ...brokenValues)),
      },
      { weight: 1, arbitrary: fc.tuple(fc.constantFrom(...sound), fc.constantFrom(...brokenValues)) },
    )
    .map((parts) => parts.join(""));

const agentLine = lineOf(
  ["User-agent: "],
  ["Useragent: ", "User-agnet: ", "User-agent ", "\ufeffUser-agent: ", "User\u2011agent: "],
  NAMES,
  ["\xa0*", "“a”", "a\u2011b", "Googlebot\u2011Image", "Google\u200bbot", "*\u200b"],
);
const ruleLine = lineOf(
  ["Disallow: ", "Disallow: ", "Allow: "],
  [
    "Disalow: ",
    "Disallop: ",
    "Disallow ",
    "Disallow = ",
    "Alow: ",
    "Allow ",
    "Allowed: ",
    "\u200bDisallow: ",
  ],
  ["/", "/a", "/b", "/ab", "/a*", "/*a", "/$", "*", "", "/index.html"],
  ["a", "b/", "/a\u200b", "/a\u200bb", "/\u200b", "/a\xa0", "“/a”", "/index.html\u200b"],
);
const flawedText = fc
  .array(
    fc.oneof(agentLine, agentLine, ruleLine, ruleLine, ruleLine, fc.constantFrom("", "Crawl-delay: 1")),
    { maxLength: 9, size: "max" },
  )
  .map((rows) => rows.join("\n"));
const anyText = fc.oneof({ weight: 5, arbitrary: flawedText }, { weight: 1, arbitrary: messyText });

/** What an edit of these lines did that no fix may do. */
function breaches(before, after, mendedLines) {
  if (before === after) return [];
  return DIALECTS.flatMap((dialect) => {
    const files = [before, after].map((text) => parse(text, { dialect }));
    return AGENTS.flatMap((agent) => {
      const groups = files.map((robots) => selectGroup(robots, agent));
      return PATHS.filter((path) => {
        const [was, is] = groups.map((group) => evaluate(group, path));
        if (was.allowed) return path === "/" && !is.allowed;
        return is.allowed && !mendedLines.includes(is.rule?.line);
      }).map((path) => `${dialect} ${agent} ${path}`);
    });
  });
}

test("after any set of fixes, a URL opens only through a mended Allow, and an open home page stays open", () => {
  let applied = 0;
  const property = fc.property(anyText, dialect, fc.nat(511), (text, dialect, mask) => {
    const fixable = getWarnings(parse(text, { dialect })).filter(({ fix }) => fix);
    for (const chosen of [fixable, fixable.filter((_, index) => mask & (1 << index))]) {
      applied += chosen.length;
      expect(
        breaches(
          text,
          applyFixes(text, chosen),
          chosen.map(({ line }) => line),
        ),
      ).toEqual([]);
    }
  });
  fc.assert(property, runs(2000));
  expect(applied).toBeGreaterThan(1000);
});

test("fixAll keeps the same promises, changes only the lines that it lists, and leaves nothing to fix", () => {
  const property = fc.property(anyText, (text) => {
    const result = fixAll(text);
    expect(
      breaches(
        text,
        result.text,
        result.changes.map(({ line }) => line),
      ),
    ).toEqual([]);
    const rowsOf = (source) => source.replace(/^[\ufeff\ufffd]/, "").split(/\r\n?|\n/);
    const rows = rowsOf(text);
    for (const { line, after } of result.changes) rows[line - 1] = after;
    expect(rows).toEqual(rowsOf(result.text));
    expect(result.warnings).toEqual(getWarnings(parse(result.text)));
    expect(result.warnings.filter(({ fix }) => fix)).toEqual([]);
  });
  fc.assert(property, runs(1500));
});

test("every suggestion can be applied, changes the text, and says what opens or closes", () => {
  let offered = 0;
  const property = fc.property(anyText, (text) => {
    for (const { fix, suggestions = [] } of getWarnings(parse(text))) {
      for (const suggestion of suggestions) {
        offered++;
        expect([fix, applyFixes(text, [suggestion]) === text]).toEqual([undefined, false]);
        expect(suggestion.label).toMatch(/opens|close/);
      }
    }
  });
  fc.assert(property, runs(1000));
  expect(offered).toBeGreaterThan(300);
});
