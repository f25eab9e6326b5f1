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
import { DIALECTS } from "../support/helpers.js";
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
  if (!own && options.block?.some((name) => name === agent || name === findCrawler(agent)?.purpose))
    return { rules: [{ path: "/", allowed: false }] };
  const mine = rulesOf(own ?? {});
  const shared = own?.inherit === false ? {} : options;
  const kept = rulesOf(shared).filter(
    (rule) => !mine.some((other) => other.allowed !== rule.allowed && rule.path.startsWith(other.path)),
  );
  return {
    rules: [...kept, ...mine],
    signal: { ...shared.contentSignal, ...own?.contentSignal },
    crawlDelay: own?.crawlDelay,
  };
}

test("valid options give the intended verdicts in both dialects, and no warning but crawl-delay", () => {
  const property = fc.property(options, fc.array(path, { minLength: 4 }), (options, probes) => {
    if ([options, ...(options.groups ?? [])].some(contradicts)) {
      expect(() => generate(options)).toThrow(/^Invalid (?:groups\[\d\]\.)?(?:disallow\[\d\]|defaultPolicy)/);
      return;
    }
    for (const dialect of DIALECTS) {
      const robots = parse(generate(options), { dialect });
      expect(getWarnings(robots).filter(({ code }) => code !== "crawl-delay")).toEqual([]);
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
    expect(getWarnings(parse(text)).filter(({ code }) => code !== "crawl-delay")).toEqual([]);
    expect(text).toMatch(/^[\n -~]+$/);
  });
  fc.assert(property, runs(3000));
});
