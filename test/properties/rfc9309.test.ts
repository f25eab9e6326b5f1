import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate, isAllowed, parse, selectGroup } from "../../src/index.js";
import * as any from "../support/arbitraries.js";
import { coldAndWarm, groupOf, lines } from "../support/helpers.js";
import { naiveMatches } from "../support/naive-matcher.js";
import { runs } from "../support/seed.js";

const { agent, dialect, fileLines, groups, path, ruleLines, rules, shuffled } = any;

const read = (file, dialect?) => parse(lines(...fileLines(file)), { dialect });
const holds = (...parts) => fc.assert(fc.property(...parts));

describe("RFC 9309, 2.2.1: groups", () => {
  test("group order never changes a verdict, where every group has a rule", () => {
    const reordered = groups.chain((file) => fc.tuple(fc.constant(file), shuffled(file)));
    holds(reordered, agent, path, dialect, ([file, other], name, url, dialect) => {
      expect(isAllowed(read(other, dialect), name, url)).toBe(isAllowed(read(file, dialect), name, url));
    });
  });

  test("splitting or merging one agent's groups changes nothing, where each part keeps a rule", () => {
    holds(groups, any.group, rules, agent, path, (between, { agents, rules }, more, name, url) => {
      const merged = read([{ agents, rules: [...rules, ...more] }, ...between]);
      const split = read([
        { agents, rules },
        ...between,
        ...agents.map((one) => ({ agents: [one], rules: more })),
      ]);
      expect(isAllowed(split, name, url)).toBe(isAllowed(merged, name, url));
    });
  });

  test("a named group hides *, where a rule parts them", () => {
    holds(rules, rules, path, (own, wildcard, url) => {
      const named = { agents: ["abot"], rules: own };
      const both = read([{ agents: ["*"], rules: wildcard }, named]);
      expect(isAllowed(both, "abot", url)).toBe(isAllowed(read([named]), "abot", url));
    });
  });

  test("a group with no rule joins the next, and a rule between User-agent lines parts them", () => {
    holds(rules, path, (list, url) => {
      const file = (between) =>
        parse(lines("User-agent: abot", between, "User-agent: bbot", ...ruleLines(list)));
      expect(isAllowed(file(""), "abot", url)).toBe(isAllowed(file(""), "bbot", url));
      expect(isAllowed(file("Disallow:"), "abot", url)).toBe(true);
    });
  });
});

describe("RFC 9309, 2.2.2: rules", () => {
  test("rule order within a group never changes a verdict", () => {
    const reordered = rules.chain((list) => fc.tuple(fc.constant(list), shuffled(list)));
    holds(reordered, path, dialect, ([list, other], url, dialect) => {
      const allowed = (rules) => coldAndWarm(groupOf(ruleLines(rules), dialect), url).allowed;
      expect(allowed(other)).toBe(allowed(list));
    });
  });

  test("the longest match wins and Allow wins a tie, for patterns without escapes", () => {
    holds(rules, path, (list, url) => {
      const matching = list.filter((rule) => evaluate(groupOf(ruleLines([rule])), url).reason === "rule");
      const longest = (type) =>
        Math.max(0, ...matching.filter((rule) => rule.type === type).map((rule) => rule.pattern.length));
      expect(coldAndWarm(groupOf(ruleLines(list)), url).allowed).toBe(
        longest("allow") >= longest("disallow"),
      );
    });
  });

  test("adding an Allow to a group that has a rule never blocks", () => {
    holds(rules, any.pattern, path, dialect, (list, pattern, url, dialect) => {
      fc.pre(evaluate(groupOf(ruleLines(list), dialect), url).allowed);
      expect(evaluate(groupOf([...ruleLines(list), `Allow: ${pattern}`], dialect), url).allowed).toBe(true);
    });
  });

  test("equivalent escapes give one verdict, for characters that are no delimiters", () => {
    const spellings = { a: ["a", "%61"], b: ["é", "%C3%A9", "%c3%a9"] };
    const respell = (text, choices) =>
      text.replace(/[ab]/g, (letter, at) => spellings[letter].at(choices[at % 7] % spellings[letter].length));
    const choices = fc.array(fc.nat(5), { minLength: 7, maxLength: 7 });
    holds(rules, path, choices, choices, (list, url, inRules, inUrl) => {
      const decide = (ruleChoices, urlChoices) => {
        const spelt = list.map((rule) => ({ ...rule, pattern: respell(rule.pattern, ruleChoices) }));
        return coldAndWarm(groupOf(ruleLines(spelt)), respell(url, urlChoices)).rule?.line;
      };
      const plain = Array(7).fill(0);
      expect(decide(inRules, inUrl)).toBe(decide(plain, plain));
    });
  });

  test("host and fragment are ignored", () => {
    const origin = fc.constantFrom(
      "http://a.example",
      "HTTPS://u:p@B.example:8443",
      "ftp://a",
      "http://[::1]",
    );
    holds(rules, path, origin, fc.string(), (list, url, origin, fragment) => {
      const group = groupOf(ruleLines(list));
      expect(evaluate(group, `${origin}${url}#${fragment}`)).toEqual(evaluate(group, url));
    });
  });

  const agreesWithNaive = (list, urls, dialect) => {
    const group = groupOf(ruleLines(list), dialect);
    for (const url of urls)
      expect(coldAndWarm(group, url).rule).toBe(naiveMatches(group.rules, url, dialect)[0]?.rule);
  };

  test.each([
    ["plain text", ["a", "a", "b", "/", "?"]],
    ["queries", ["?", "/", "%2F", "%2f", ":", "%3A", "a"]],
    ["escapes", ["a", "%61", "é", "%c3%A9", " x", "%20x", "$", "%24", "%2A", "%", "%25", "|", "%7C", "\x7f"]],
    ["index pages", ["/", "a", "/index.htm", "l", "."]],
  ])("the matcher agrees with a naive one on %s", (_, pieces) => {
    const urls = fc.array(
      any.textOf([...pieces, "*"], 5).map((rest) => `/${rest}`),
      { minLength: 5 },
    );
    const list = fc.array(any.ruleOf(any.patternOf(pieces)), { maxLength: 40, size: "max" });
    holds(list, urls, dialect, agreesWithNaive);
  });

  test("the matcher agrees with a naive one on paths long enough for bit sets", () => {
    const word = (minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom("a", "a", "a", "b"), minLength, maxLength, size: "max" });
    const pattern = fc
      .array(word(1, 12), { minLength: 1, maxLength: 5 })
      .map((pieces) => `/*${pieces.join("*")}`);
    const list = fc.array(any.ruleOf(pattern), { minLength: 25, maxLength: 30 });
    fc.assert(
      fc.property(list, fc.tuple(word(400, 600).map((rest) => `/${rest}`)), dialect, agreesWithNaive),
      runs(30),
    );
  });

  test("the generators produce matches, ties and overlaps", () => {
    const found = fc.sample(fc.tuple(rules, path), 2000).map(([list, url]) => naiveMatches(list, url));
    const share = (test) => found.filter(test).length / found.length;
    const opposite = (matches) => matches.filter(({ rule }) => rule.type !== matches[0].rule.type);
    expect(share((matches) => matches.length === 0)).toBeGreaterThan(0.1);
    expect(share((matches) => matches.length > 0)).toBeGreaterThan(0.5);
    expect(share((matches) => opposite(matches).length > 0)).toBeGreaterThan(0.15);
    expect(share((matches) => opposite(matches)[0]?.length === (matches[0]?.length ?? -1))).toBeGreaterThan(
      0.03,
    );
  });
});

describe("RFC 9309, 2.2, 2.2.3 and 2.2.4: layout and other records", () => {
  const sameVerdictWith = (extra) => {
    const layout = fc.record({
      extra: fc.constantFrom(...extra),
      end: fc.constantFrom("\n", "\r\n", "\r"),
      comment: fc.constantFrom("", " ", "\t# Disallow: /", "#"),
      name: fc.constantFrom(
        (name) => name.toUpperCase(),
        (name) => `\t${name.toLowerCase()} `,
        String,
      ),
    });
    holds(
      groups,
      fc.array(layout, { minLength: 1 }),
      agent,
      path,
      dialect,
      (file, layouts, name, url, dialect) => {
        const text = fileLines(file).map((line, index) => {
          const { extra, end, comment, name } = layouts[index % layouts.length];
          return line.replace(/^[^:]*/, name) + comment + end + extra + end;
        });
        expect(isAllowed(parse(text.join(""), { dialect }), name, url)).toBe(
          isAllowed(read(file, dialect), name, url),
        );
      },
    );
  };

  test("comments, blank lines, line ends, name case and unknown lines change nothing", () => {
    sameVerdictWith(["", " \t", "# User-agent: abot", "Noindex: /", "some words here", "<br>"]);
  });

  test("signals, delays and sitemaps never change a verdict", () => {
    sameVerdictWith([
      "Content-Signal: search=no",
      "Content-Usage: /a train-ai=n",
      "Crawl-delay: 1",
      "Sitemap: https://a.example/",
    ]);
  });
});

describe("RFC 9309, 2.3.1.5: parsing errors", () => {
  test("no bytes make parse throw, and allowed is always a boolean", () => {
    holds(
      fc.oneof(fc.uint8Array({ size: "medium" }), any.messyText),
      dialect,
      path,
      (input, dialect, url) => {
        expect(coldAndWarm(selectGroup(parse(input, { dialect }), "Bot"), url).allowed).toBeTypeOf("boolean");
      },
    );
  });
});

describe("RFC 9309, 2.4: caching", () => {
  test("a JSON or structured copy answers alike", () => {
    const text = fc.oneof(
      any.messyText,
      groups.map((file) => lines(...fileLines(file))),
    );
    holds(text, agent, path, dialect, (text, name, url, dialect) => {
      const robots = parse(text, { dialect });
      const verdict = coldAndWarm(selectGroup(robots, name), url);
      for (const copy of [JSON.parse(JSON.stringify(robots)), structuredClone(robots)]) {
        expect(copy).toStrictEqual(robots);
        expect(selectGroup(copy, name)).toEqual(selectGroup(robots, name));
        expect(evaluate(selectGroup(copy, name), url)).toEqual(verdict);
      }
    });
  });
});
