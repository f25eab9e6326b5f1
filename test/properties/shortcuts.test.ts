import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { normalPath } from "../../src/match/normal-form.js";
import { findPiece } from "../../src/match/path-search.js";
import { plainPath, requestPath } from "../../src/match/request-path.js";
import { ruleSetOf } from "../../src/paths/site-access.js";
import { Work } from "../../src/paths/work.js";
import { DIALECTS } from "../../src/syntax/dialect.js";
import { textOf } from "../support/arbitraries.js";
import { groupOf } from "../support/helpers.js";
import { runs } from "../support/seed.js";

test("a URL taken as plain is one that URL and normalising leave alone", () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const host = textOf(["a", "a", "com", ".", ".", "-", "1", "0x", "xn--", ":", ":80", ":99999", "@", "A"], 4);
  const origin = fc.oneof(
    fc.constant(""),
    host.map((name) => `https://${name}`),
    host.map((name) => `http://${name}.com`),
  );
  const piece = fc.oneof(
    fc.constantFrom("/", "a", ".", "..", "?", "%2e", "%20", "%C3", "%c3", "%41", "é"),
    fc.constantFrom(...ascii),
  );
  let plain = 0;
  const property = fc.property(origin, fc.array(piece, { maxLength: 4 }), (origin, pieces) => {
    const url = `${origin}/${pieces.join("")}`;
    const path = plainPath(url);
    if (path === undefined) return;
    plain++;
    expect(requestPath(url)).toBe(path);
    for (const traits of Object.values(DIALECTS)) expect(normalPath(path, traits)).toBe(path);
  });
  fc.assert(property, runs(20_000));
  expect(plain).toBeGreaterThan(4000);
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
