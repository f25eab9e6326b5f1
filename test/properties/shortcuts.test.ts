import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { foldQuery, normalPath } from "../../src/match/normal-form.js";
import { findPiece } from "../../src/match/path-search.js";
import { requestPath, settledLength } from "../../src/match/request-path.js";
import { contestFor } from "../../src/match/target.js";
import { ruleSetOf } from "../../src/paths/site-access.js";
import { Work } from "../../src/paths/work.js";
import { DIALECTS } from "../../src/syntax/dialect.js";
import { dialect, ruleLines, ruleOf, textOf } from "../support/arbitraries.js";
import { coldAndWarm, groupOf } from "../support/helpers.js";
import { naiveMatches } from "../support/naive-matcher.js";
import { runs } from "../support/seed.js";

test("a URL read without URL gives the path that URL gives, in the same normal form", () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const host = textOf(["a", "a", "com", ".", ".", "-", "1", "0x", "xn--", ":", ":80", ":99999", "@", "A"], 4);
  const origin = fc.oneof(
    fc.constant(""),
    host.map((name) => `https://${name}`),
    host.map((name) => `http://${name}.com`),
  );
  const piece = fc.oneof(
    fc.constantFrom(
      "/",
      "a",
      ".",
      "..",
      "?",
      "%2e",
      "%20",
      "%C3",
      "%c3",
      "%41",
      "é",
      "%2E",
      "%2F",
      "%",
      "\ud800",
      "😀",
    ),
    fc.constantFrom(...ascii),
  );
  let plain = 0;
  const property = fc.property(origin, fc.array(piece, { maxLength: 6 }), (origin, pieces) => {
    const url = `${origin}/${pieces.join("")}`;
    const settled = settledLength(url);
    if (settled < 0) return;
    if (settled === url.length) plain++;
    const path = requestPath(url);
    for (const traits of Object.values(DIALECTS)) {
      const contest = contestFor(url, traits);
      const normal = normalPath(path, traits);
      expect([contest.requested, contest.path.chars, contest.folded.chars]).toEqual([
        path,
        normal,
        foldQuery(normal, traits),
      ]);
    }
  });
  fc.assert(property, runs(20_000));
  expect(plain).toBeGreaterThan(2000);
});

test("an index that normalises only as far as its rules reach answers as a scan does", () => {
  const pieces = ["a", "a", "/", "?", "%61", "%2F", "%2f", "[", "%5B", "é", "$", "F", "2", ":", "%3A", "%"];
  const long = (text) => `/folder/page${text}`;
  const property = fc.property(
    fc.array(ruleOf(textOf([...pieces, "*"], 4).map(long)), { maxLength: 4 }),
    fc.array(textOf(pieces, 6).map(long), { minLength: 5, maxLength: 5 }),
    dialect,
    (rules, urls, reading) => {
      for (const url of urls) {
        const { rule } = coldAndWarm(groupOf(ruleLines(rules), reading), url);
        expect(rule?.pattern).toBe(
          naiveMatches(
            rules.map((entry, line) => ({ ...entry, line })),
            url,
            reading,
          )[0]?.rule.pattern,
        );
      }
    },
  );
  fc.assert(property, runs(3000));
});

test("the bit sets find what indexOf finds", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "a", "b", "×"),
    minLength: 1,
    maxLength: 140,
    size: "max",
  });
  const property = fc.property(
    text,
    fc.nat(),
    fc.nat(70),
    fc.nat(),
    textOf(["a", "b", "c"], 1),
    (text, start, length, from, tail) => {
      const piece = text.slice(start % text.length, (start % text.length) + length + 1) + tail;
      const position = from % (text.length + 1);
      expect(findPiece({ chars: text, cost: Infinity }, piece, position)).toBe(text.indexOf(piece, position));
    },
  );
  fc.assert(property, runs(3000));
});

test("a large set of wildcard rules, filed by pieces, finds the rule that evaluate finds", () => {
  const word = fc.string({
    unit: fc.constantFrom("a", "b", "c", "?", "/"),
    minLength: 3,
    maxLength: 8,
    size: "max",
  });
  const rule = fc
    .tuple(fc.constantFrom("Allow", "Disallow"), word, fc.constantFrom("", "$", "*a"))
    .map(([name, piece, end]) => `${name}: /*${piece}${end}`);
  const path = fc.tuple(word, fc.constantFrom("", "%2F"), word).map((parts) => `/${parts.join("")}`);
  let decided = 0;
  const property = fc.property(
    fc.array(rule, { minLength: 1200, maxLength: 1200 }),
    fc.array(path, { minLength: 50, maxLength: 50 }),
    (rules, paths) => {
      const group = groupOf(rules);
      const set = ruleSetOf(group, new Work());
      for (const url of paths) {
        const line = evaluate(group, url).rule?.line;
        if (line > 400) decided++;
        expect(set.winner(url)?.line).toBe(line);
      }
    },
  );
  fc.assert(property, { ...runs(10), endOnFailure: true });
  expect(decided).toBeGreaterThan(150);
});
