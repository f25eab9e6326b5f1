import fc from "fast-check";
import { expect, test } from "vitest";
import {
  findCrawler,
  generate,
  getWarnings,
  isAllowed,
  parse,
  RobotsError,
  selectGroup,
} from "../../src/index.js";
import { textOf } from "../support/arbitraries.js";
import { DIALECTS, refusal } from "../support/helpers.js";
import { runs } from "../support/seed.js";

// No piece is the start of another, so a path covers another exactly when it is its prefix.
const path = textOf(["a", "b/", "#", "é", "c d", "%2F", "$x", "{"], 3).map((rest) => `/${rest}`);
const paths = fc.array(path, { maxLength: 3 });
const signal = fc.record(
  { search: fc.constantFrom("yes", "no"), "ai-train": fc.constantFrom("yes", "no") },
  { requiredKeys: [] },
);
const group = (agents) =>
  fc.record(
    {
      agents: fc.constant(agents),
      allow: paths,
      disallow: paths,
      contentSignal: signal,
      inherit: fc.boolean(),
      crawlDelay: fc.nat(9),
    },
    { requiredKeys: ["agents"] },
  );
const options = fc.record(
  {
    defaultPolicy: fc.constantFrom("allow", "disallow"),
    allow: paths,
    disallow: paths,
    contentSignal: signal,
    block: fc.subarray(["ai-training", "bingbot"]),
    groups: fc.tuple(group(["Googlebot"]), group(["GPTBot", "OtherBot"])).chain((both) => fc.subarray(both)),
    sitemaps: fc.subarray(["https://a.example/s.xml"]),
  },
  { requiredKeys: [] },
);

const rulesOf = ({ allow = [], disallow = [], defaultPolicy }) => [
  ...allow.map((path) => ({ path, allowed: true })),
  ...[...disallow, ...(defaultPolicy === "disallow" ? ["/"] : [])].map((path) => ({ path, allowed: false })),
];
const contradicts = (level) =>
  rulesOf(level).some((a, _, all) => all.some((b) => a.path === b.path && a.allowed !== b.allowed));

function intended(options, agent) {
  const own = options.groups?.find(({ agents }) => agents.includes(agent));
  const closeAll = { path: "/", allowed: false };
  const blocked = options.block?.some((name) => name === agent || name === findCrawler(agent)?.purpose);
  if (!own && blocked) return { rules: [closeAll] };
  const mine = rulesOf(own ?? {});
  const shared = own?.inherit === false ? {} : options;
  const drops = (other, rule) =>
    other.allowed ? rule.path === other.path : rule.path.startsWith(other.path);
  const kept = rulesOf(shared).filter(
    (rule) => !mine.some((other) => other.allowed !== rule.allowed && drops(other, rule)),
  );
  return {
    // The sort below keeps the first of two equal paths, so an own Allow of "/" beats the block.
    rules: blocked ? [...mine, ...kept.filter(({ allowed }) => !allowed), closeAll] : [...kept, ...mine],
    signal: { ...shared.contentSignal, ...own?.contentSignal },
    crawlDelay: own?.crawlDelay,
  };
}

/** The findings that describe what was asked for are no mistakes. */
const INTENDED = ["crawl-delay", "blocks-search", "sitemap-blocked", "readings-differ"];
const mistakesIn = (robots) => getWarnings(robots).filter(({ code }) => !INTENDED.includes(code));

test("valid options give the intended verdicts in both dialects, and a file without mistakes", () => {
  const property = fc.property(options, fc.array(path, { minLength: 4 }), (options, probes) => {
    if ([options, ...(options.groups ?? [])].some(contradicts)) {
      expect(refusal(() => generate(options)).option).toMatch(
        /^(?:groups\[\d\]\.)?(?:disallow\[\d\]|defaultPolicy)/,
      );
      return;
    }
    for (const dialect of DIALECTS) {
      const robots = parse(generate(options), { dialect });
      expect(mistakesIn(robots)).toEqual([]);
      for (const agent of ["Googlebot", "GPTBot", "OtherBot", "CCBot", "bingbot", "Stranger"]) {
        const { rules, signal = {}, crawlDelay } = intended(options, agent);
        const selected = selectGroup(robots, agent);
        expect([selected.contentSignal ?? {}, selected.crawlDelay]).toEqual([signal, crawlDelay]);
        for (const probe of [...probes, ...rules.map((rule) => rule.path)]) {
          const [winner] = rules
            .filter((rule) => probe.startsWith(rule.path))
            .sort((a, b) => b.path.length - a.path.length);
          expect(isAllowed(robots, agent, probe.replaceAll("#", "%23"))).toBe(winner?.allowed ?? true);
        }
      }
    }
  });
  fc.assert(property);
});

test("any other value gives a clean file, or a RobotsError that names its key", () => {
  const key = fc.constantFrom(
    "defaultPolicy",
    "allow",
    "disallow",
    "block",
    "contentSignal",
    "groups",
    "sitemaps",
    "other",
  );
  const strings = fc.array(
    textOf(
      [
        "/",
        "a",
        "*",
        "$",
        "?",
        "#",
        " ",
        ",",
        ".",
        "\n",
        "\u00a0",
        "<br>",
        "%",
        ":",
        "\\",
        "'",
        "https://a.example",
      ],
      5,
    ),
  );
  const groups = fc.array(
    fc.dictionary(
      fc.constantFrom("agents", "allow", "crawlDelay", "inherit"),
      fc.oneof(strings, fc.anything()),
    ),
  );
  const property = fc.property(key, fc.oneof(strings, groups, fc.anything()), (key, value) => {
    let text;
    try {
      text = generate({ [key]: value });
    } catch (error) {
      expect(error).toBeInstanceOf(RobotsError);
      expect(error).toMatchObject({ code: "invalid-option", message: expect.stringContaining(key) });
      return;
    }
    expect(mistakesIn(parse(text))).toEqual([]);
    expect(text).toMatch(/^[\n -~]+$/);
  });
  fc.assert(property, runs(3000));
});

test("each spelling that a refusal offers is taken, or leads to one that is", () => {
  const pieces = ["/", "a", "a.de", ".pdf", "?", "=", "*", " ", ",", "#", '"', "\\", "\u200b", "https://"];
  const leadsToRule = (path, depth) => {
    try {
      return generate({ disallow: path }).includes("Disallow: ");
    } catch ({ choices = [] }) {
      return choices.every((choice) => choice !== path && depth > 0 && leadsToRule(choice, depth - 1));
    }
  };
  fc.assert(
    fc.property(textOf(pieces, 5), (path) => path.trim() === "" || leadsToRule(path, 8)),
    runs(2000),
  );
});
