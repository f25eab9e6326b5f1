/* The promises of edit, judged by trying URLs. Its own proof, which uses diff, plays no part in the judging. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { edit, evaluate, findCrawler, parse, RobotsError, selectGroup } from "../../src/index.js";
import { messyText } from "../support/arbitraries.js";
import { DIALECTS } from "../support/helpers.js";
import { runs } from "../support/seed.js";

const NAMED = ["GPTBot", "CCBot", "Googlebot", "Applebot", "bingbot", "msnbot"];
const AGENTS = [...NAMED, "Googlebot-Image", "AdsBot-Google", "OtherBot", "Stranger", "__usage_ai-training"];
const PATHS = ["/", "/a", "/a/", "/a/b", "/a/b/c", "/b", "/b.x"];
const PATTERNS = [...PATHS, "/", "/", "", "/a*", "/*", "/*b", "/*.x$", "/a/$", "/$", "a"];
const URLS = PATHS.flatMap((path) => ["", "z", "/z", "zb", "z.x"].map((rest) => path + rest));
const SITEMAP = "https://a.example/new.xml";

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const lineOf = (names, values) =>
  fc.tuple(names, fc.constantFrom(...values)).map(([name, value]) => name + value);
const spelt = (usual, misspelt) =>
  weighted([40, fc.constantFrom(...usual)], [1, fc.constantFrom(...misspelt)]);

const agentLine = lineOf(spelt(["User-agent: ", "user-agent:"], ["Useragent: ", "User-agent "]), [
  ...["*", "*", "*", "OtherBot", "gptbot/1.0", "AdsBot-Google", "__usage_ai-training"],
  ...NAMED,
]);
const ruleLine = lineOf(spelt(["Disallow: ", "\tdisallow : ", "Allow: "], ["Disalow: ", "Allow "]), PATTERNS);
const otherLine = fc.constantFrom(
  ...[
    "",
    "",
    "# note",
    "Crawl-delay: 1",
    "Crawl-delay: 2",
    "Sitemap: https://a.example/s.xml",
    "Host: a",
    "junk",
  ],
  ...["Content-Signal: ai-train=yes", "Content-Signal: search=no", "Content-Signal: /a search=yes"],
);
const someOf = (line, minLength) =>
  fc.array(weighted([3, line], [1, otherLine]), { minLength, maxLength: 3 });
const group = fc.tuple(someOf(agentLine, 1), someOf(ruleLine, 0)).map((parts) => parts.flat());

const file = fc
  .record({
    groups: fc.array(group, { maxLength: 5 }),
    commentEvery: fc.integer({ min: 2, max: 9 }),
    mark: fc.constantFrom("", "", "\ufeff"),
    end: fc.constantFrom("\n", "\n", "\r\n", "\r"),
    hasLastEnd: fc.boolean(),
  })
  .map(({ groups, commentEvery, mark, end, hasLastEnd }) => {
    const lines = groups.flat().map((line, index) => (index % commentEvery ? line : `${line} # ${index}`));
    return mark + lines.join(end) + (hasLastEnd ? end : "");
  });

const parted = (items) =>
  fc
    .tuple(fc.shuffledSubarray(items, { maxLength: 3 }), fc.nat(3))
    .map(([chosen, at]) => [chosen.slice(0, at), chosen.slice(at)]);
const options = fc
  .record({
    names: fc.oneof(parted(NAMED), fc.constant([[], []])),
    paths: fc.oneof(parted(PATHS), fc.constant([[], []])),
    contentSignal: fc.constantFrom({}, {}, { "ai-train": "no" }, { search: "yes", "ai-train": "no" }),
    sitemaps: fc.subarray([SITEMAP]),
  })
  .map(({ names: [block, unblock], paths: [disallow, allow], ...rest }) => {
    return { block, unblock, disallow, allow, ...rest };
  });

function editOrRefuse(text, asked) {
  try {
    return edit(text, asked);
  } catch (error) {
    expect(error).toBeInstanceOf(RobotsError);
    expect(error.code).toBe("invalid-input");
    return undefined;
  }
}

const verdictsOf = (group) => URLS.map((url) => evaluate(group, url).allowed);
const isClosed = (group) => !verdictsOf(group).includes(true);
const commentsOf = (text) => text.match(/#[^\r\n]*/g);

function expectPaths(was, is, { disallow, allow }) {
  for (const url of URLS) {
    const [longest] = [...disallow, ...allow]
      .filter((path) => url.startsWith(path))
      .sort((a, b) => b.length - a.length);
    const { allowed, rule } = evaluate(is, url);
    if (longest === undefined) expect(allowed, url).toBe(evaluate(was, url).allowed);
    else if (allowed !== allow.includes(longest)) {
      // Only a longer rule that the file had may stand against it, and on the path itself only from inside.
      expect(rule.pattern.length, url).toBeGreaterThan(longest.length);
      expect(was.rules.map(({ pattern }) => pattern)).toContain(rule.pattern);
      if (url === longest) expect(rule.pattern).toBe(`${longest}$`);
    }
  }
}

function expectCrawler(before, after, agent, asked) {
  const [was, is] = [selectGroup(before, agent), selectGroup(after, agent)];
  if (asked.block.includes(agent)) return expect(isClosed(is)).toBe(true);
  if (asked.unblock.includes(agent) && is.kind !== "parent")
    return expect(verdictsOf(is)).toEqual(verdictsOf(selectGroup(after, "Stranger")));
  const leaders = [agent, ...(was.kind === "own" ? [] : (findCrawler(agent)?.fallbacks ?? []))];
  if (leaders.some((name) => [...asked.block, ...asked.unblock].includes(name))) return;

  const isSpared = isClosed(was) || agent.startsWith("__") || (is.kind === "none" && agent.startsWith("Ads"));
  if (isSpared) expect(verdictsOf(is)).toEqual(verdictsOf(was));
  else expectPaths(was, is, asked);
  // The usage token is no crawler, so a delay or a signal says nothing to it.
  if (agent.startsWith("__")) return;
  expect(is.crawlDelay).toBe(was.crawlDelay);
  const added = isSpared || isClosed(is) ? {} : asked.contentSignal;
  const expected = [{ ...was.contentSignal, ...added }];
  // A name that a misspelt line closes out in one reading only may crawl in the other, and so gets the signal.
  const mayCrawl = (dialect) => !isClosed(selectGroup(parse(after.source, { dialect }), [is.agent ?? agent]));
  if (isClosed(is) && DIALECTS.some(mayCrawl))
    expected.push({ ...was.contentSignal, ...asked.contentSignal });
  expect(expected).toContainEqual(is.contentSignal ?? {});
}

test("what was asked holds in both readings, nothing else changes, and few messy files are refused", () => {
  const outcomes = [];
  const property = fc.property(file, options, (text, asked) => {
    const edited = editOrRefuse(text, asked);
    outcomes.push(edited !== undefined);
    if (edited === undefined) return;
    for (const dialect of DIALECTS) {
      const [before, after] = [text, edited].map((source) => parse(source, { dialect }));
      for (const agent of AGENTS) expectCrawler(before, after, agent, asked);
      const urlsIn = ({ sitemaps }) => sitemaps.map(({ url }) => url);
      expect(urlsIn(after)).toEqual([...urlsIn(before), ...asked.sitemaps]);
    }
    expect(commentsOf(edited)).toEqual(commentsOf(text));
    expect(edited.startsWith("\ufeff")).toBe(text.startsWith("\ufeff"));
    expect(new Set(`${text} ${edited}`.match(/\r\n?|\n/g)).size).toBeLessThan(2);
    expect(edit(edited, asked)).toBe(edited);
  });
  fc.assert(property, runs(600));
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.9);
});

test("any text is refused with a cause, or keeps its comments and is settled after one run", () => {
  const property = fc.property(messyText, options, (text, asked) => {
    const edited = editOrRefuse(text, asked);
    if (edited === undefined) return;
    expect(commentsOf(edited)).toEqual(commentsOf(text));
    expect(edit(edited, asked)).toBe(edited);
  });
  fc.assert(property);
});
