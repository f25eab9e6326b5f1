import { buildSync } from "esbuild";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { knownOrder } from "../../src/crawlers/orders.js";
import { crawlerPurposes, crawlers, findCrawler, isAllowed, parse, selectGroup } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

const tokensWhere = (holds) => crawlers.filter(holds).map(({ token }) => token);
const closedTo = (names) => parse(names.map((name) => `User-agent: ${name}\nDisallow: /\n`).join(""));

describe("findCrawler", () => {
  test("finds every row by its token in any letter case, so no two rows are twins", () => {
    expect(tokensWhere((crawler) => findCrawler(crawler.token.toUpperCase()) !== crawler)).toEqual([]);
  });

  test("finds every one-word token in a full User-Agent string", () => {
    const isFound = (crawler) =>
      findCrawler(`Mozilla/5.0 (compatible; ${crawler.token}/1.0; +https://a.example/bot)`) === crawler;
    expect(tokensWhere((crawler) => !crawler.token.includes(" ") && !isFound(crawler))).toEqual([]);
  });

  test.each([
    ["iaskspider/2.0", "iaskspider"],
    ["MistralAI-User/1.0", "MistralAI-User"],
    ["Meta-ExternalAgent", "meta-externalagent"],
    ["linguee bot", "Linguee Bot"],
    ["Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)", "Sogou web spider"],
    ["Googlebot Smartphone", "Googlebot"],
  ])("%s is %s", (name, token) => {
    expect(findCrawler(name).token).toBe(token);
  });

  test.each(["Stranger", "Googlebot-Unknown", "constructor", "", "/"])("%j is a stranger", (name) => {
    expect(findCrawler(name)).toBeUndefined();
  });

  test.each(["ChatGPT", "OpenAI", "OpenAI GPTBot", "AnthropicBot", "CommonCrawler", "Google_InspectionTool"])(
    "%s, which people write and no crawler asks for, is no crawler",
    (name) => {
      expect(findCrawler(name)).toBeUndefined();
    },
  );

  test("refuses a name that is no text", () => {
    expect(refusal(() => findCrawler(undefined)).code).toBe("invalid-agent");
  });
});

describe("the table", () => {
  test("cannot be changed at any depth", () => {
    const parts = [crawlers, crawlerPurposes, ...crawlers, ...crawlers.map(({ fallbacks }) => fallbacks)];
    expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([]);
  });

  test("starts with the main crawlers, which cover every purpose", () => {
    const main = crawlers.filter((crawler) => crawler.main);
    expect(crawlers.slice(0, main.length)).toEqual(main);
    expect(new Set(main.map(({ purpose }) => purpose))).toEqual(new Set(Object.keys(crawlerPurposes)));
  });

  test("puts a crawler before those that fall back to it", () => {
    // Nothing requests under these names, so they lead others only where a file names them.
    const groupNames = ["Yandex", "msnbot"];
    const standsBefore = (name, index) => crawlers.slice(0, index).includes(findCrawler(name));
    const isEarly = ({ fallbacks }, index) =>
      fallbacks.some((name) => findCrawler(name) && !groupNames.includes(name) && !standsBefore(name, index));
    expect(tokensWhere(isEarly)).toEqual([]);
  });

  test("calls a row documented only with its operator's page", () => {
    const isOperators = (source) => /^https:\/\/(?!github\.com)/.test(source);
    expect(tokensWhere(({ documented, source }) => documented && !isOperators(source))).toEqual([]);
    expect(findCrawler("PanguBot")).toMatchObject({
      documented: false,
      source: "https://github.com/ai-robots-txt/ai.robots.txt",
    });
  });

  test("replaces a retired name with a current crawler of the same purpose", () => {
    const retired = crawlers.filter(({ replacedBy }) => replacedBy);
    expect(retired.map(({ token }) => token)).toEqual(["Google-NotebookLM", "anthropic-ai", "Claude-Web"]);
    for (const { replacedBy, purpose, main } of retired) {
      expect(findCrawler(replacedBy)).toMatchObject({ token: replacedBy, purpose, replacedBy: undefined });
      expect(main).toBe(false);
    }
  });

  test.each(["Applebot", "PetalBot", "Bravebot", "Amzn-SearchBot", "IbouBot"])(
    "%s, which lists of AI crawlers name, is a search crawler",
    (token) => {
      expect(findCrawler(token).purpose).toBe("search");
    },
  );

  test.each(["ai-training", "ai-search", "user-fetch"])(
    "closing a site to all of %s closes it to those and to no other crawler",
    (closed) => {
      const tokens = tokensWhere(({ purpose }) => purpose === closed);
      const robots = closedTo(tokens);
      expect(tokensWhere(({ token }) => !isAllowed(robots, token, "/"))).toEqual(tokens);
    },
  );

  test.each([
    ["Googlebot", "yes", false],
    ["bingbot", "yes", true],
    ["ChatGPT-User", "not-always", undefined],
    ["Perplexity-User", "no", undefined],
    ["Storebot-Google", "not-always", false],
    ["PanguBot", "unknown", undefined],
  ])("%s obeys: %s, and reads Crawl-delay: %s", (token, obeys, readsCrawlDelay) => {
    expect(findCrawler(token)).toMatchObject({ obeys, readsCrawlDelay });
  });
});

describe("orders", () => {
  test("no documented crawler takes the part before its hyphen for a parent by default", () => {
    expect(
      tokensWhere(
        ({ token, documented, main }) => (documented || main) && token.includes("-") && !knownOrder(token),
      ),
    ).toEqual([]);
  });

  test("no crawler takes another known crawler for a parent by default", () => {
    const hasKnownParent = ({ token, fallbacks }) => token.includes("-") && fallbacks.some(findCrawler);
    expect(tokensWhere((crawler) => hasKnownParent(crawler) && !knownOrder(crawler.token))).toEqual([]);
  });

  test("Google's crawlers, and no others, read as Google does", () => {
    expect(tokensWhere(({ token }) => selectGroup(parse(""), token).dialect === "google")).toEqual(
      tokensWhere(({ operator }) => operator === "Google"),
    );
  });

  test.each([
    ["Applebot", "parent", "Googlebot"],
    ["Google-InspectionTool", "parent", "Googlebot"],
    ["Google-Extended", "wildcard", "*"],
    ["AdsBot-Google", "none", undefined],
    ["YandexImages", "parent", "Yandex"],
    ["bingbot", "parent", "msnbot"],
    ["SemrushBot-SWA", "wildcard", "*"],
  ])("%s takes the %s group, by name and as a row", (token, kind, agent) => {
    const robots = closedTo(["*", "Googlebot", "Google", "Yandex", "msnbot", "SemrushBot"]);
    expect(selectGroup(robots, token)).toMatchObject({ kind, agent, token });
    expect(selectGroup(robots, findCrawler(token))).toMatchObject({ kind, agent, token });
  });
});

describe("bundles", () => {
  const bundle = (contents) =>
    buildSync({
      stdin: { contents, resolveDir: "src" },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    }).outputFiles[0].text;

  test("matching alone carries no row of the table", () => {
    const operators = /Common Crawl|Majestic|Webz\.io|Seznam|support\.apple/;
    expect(bundle('export { parse, selectGroup, evaluate } from "./index.js"')).not.toMatch(operators);
    expect(bundle('export { crawlers } from "./index.js"')).toMatch(operators);
  });

  test("the orders take at most 1.2 kB gzipped", () => {
    expect(gzipSync(bundle('export * from "./crawlers/orders.js"')).length).toBeLessThanOrEqual(1200);
  });
});
