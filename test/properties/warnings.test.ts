import fc from "fast-check";
import { expect, test } from "vitest";
import { applyFixes, getWarnings, isAllowed, parse } from "../../src/index.js";
import { dialect, messyText, textOf } from "../support/arbitraries.js";
import { runs } from "../support/seed.js";

const flawedText = textOf(
  [
    ...[
      "User-agent: *",
      "User-agent: a",
      "Useragent: a",
      "User-agent b",
      "User-agent:\u00a0*",
      "Crawl-delay: 1",
      "",
      "# note",
    ],
    ...[
      "Disallow: /",
      "Disalow: /",
      "Disallow *",
      "Allow: /",
      "Alow: /a",
      "Allow: /a",
      "Disalow: /a*",
      "Disallow: a/",
      "Disalow:",
    ],
  ].map((line) => `${line}\n`),
  9,
);
const anyText = fc.oneof(messyText, flawedText);

test("any bytes give findings in line order, each inside its line", () => {
  const property = fc.property(fc.oneof(anyText, fc.uint8Array()), dialect, (input, dialect) => {
    const robots = parse(input, { dialect });
    const rows = robots.source.replace(/^[\ufeff\ufffd]/, "").split(/\r\n?|\n/);
    const warnings = getWarnings(robots, { hints: true });
    expect(warnings.map(({ line }) => line)).toEqual(warnings.map(({ line }) => line).sort((a, b) => a - b));
    for (const { line, column, endColumn } of [...warnings, ...warnings.flatMap(({ fix }) => fix ?? [])]) {
      expect([1 <= column, column <= endColumn, endColumn <= rows[line - 1].length + 1]).toEqual([
        true,
        true,
        true,
      ]);
    }
    expect(getWarnings(JSON.parse(JSON.stringify(robots)), { hints: true })).toStrictEqual(warnings);
  });
  fc.assert(property, runs(2000));
});

test("a fixed line no longer raises its warning, and keeps its comment", () => {
  let fixed = 0;
  const property = fc.property(anyText, dialect, (text, dialect) => {
    for (const warning of getWarnings(parse(text, { dialect })).filter(({ fix }) => fix)) {
      fixed++;
      const mended = applyFixes(text, [warning]);
      expect(getWarnings(parse(mended, { dialect }))).not.toContainEqual(
        expect.objectContaining({ code: warning.code, line: warning.line, column: warning.column }),
      );
      expect(mended.match(/#[^\r\n]*/g)).toEqual(text.match(/#[^\r\n]*/g));
    }
  });
  fc.assert(property, runs(2000));
  expect(fixed).toBeGreaterThan(500);
});

test("the fixes never close a whole site", () => {
  const closedTo = (text) =>
    ["a", "b", "other"].filter((agent) =>
      ["/", "/z", "/a", "/az"].every((path) => !isAllowed(parse(text), agent, path)),
    );
  const property = fc.property(flawedText, dialect, (text, dialect) => {
    expect(closedTo(text)).toEqual(
      expect.arrayContaining(closedTo(applyFixes(text, getWarnings(parse(text, { dialect }))))),
    );
  });
  fc.assert(property, runs(3000));
});

test("no line is dropped in silence, save known extensions and empty rules", () => {
  const property = fc.property(anyText, (text) => {
    const robots = parse(text);
    const warnings = getWarnings(robots);
    fc.pre(!warnings.some(({ code }) => code === "html-content" || code === "invalid-encoding"));
    const kept = [
      ...robots.groups.flatMap(({ agents, rules, extensions }) => [...agents, ...rules, ...extensions]),
      ...robots.sitemaps,
    ];
    const accounted = new Set([...kept, ...warnings].map(({ line }) => line));
    const isIdle = (row) =>
      /^(?:[\s\0\u200b]*|[ \t]*(?:(?:dis)?allow[ \t]*:[ \t]*|sitemap[ \t]*:[ \t]*https:.*))$/i.test(
        row.replace(/#.*/s, ""),
      );
    expect(
      text
        .replace(/^\ufeff/, "")
        .split(/\r\n?|\n/)
        .filter((row, index) => !isIdle(row) && !accounted.has(index + 1)),
    ).toEqual([]);
  });
  fc.assert(property, runs(2000));
});
