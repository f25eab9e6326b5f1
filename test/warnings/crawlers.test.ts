/* The findings that depend on who a crawler is and how it reads a file. */
import { describe, expect, test } from "vitest";
import { crawlers } from "../../src/index.js";
import { lines } from "../support/helpers.js";
import { choices, found, inGroup, lint } from "./lint.js";

const closedTo = (...names) => lines(...names.map((name) => `User-agent: ${name}`), "Disallow: /a");

describe("blocks-search", () => {
  test.each([
    [inGroup("Disallow: /"), /to Google \(Googlebot\) and Bing \(bingbot\)/],
    [inGroup("Disallow: /*", "User-agent: Googlebot", "Disallow:"), /to Bing \(bingbot\),/],
    [inGroup("Disallow: /", "Allow: /robots.txt"), /to Google .* and Bing/],
    ["User-agent: msnbot\nDisallow: /", /to Bing/],
    [inGroup("Disalow: /"), /to Google \(Googlebot\),/],
  ])("names the engines that %j shuts out", (text, engines) => {
    const closing = lint(text, { hints: true }).filter(({ code }) => code.startsWith("blocks-"));
    expect(closing).toMatchObject([
      { code: "blocks-search", line: 2, message: expect.stringMatching(engines) },
    ]);
  });

  test("follows a pinned reading", () => {
    expect(found(inGroup("Disalow: /"), { dialect: "rfc9309" })).toEqual(["2 unknown-directive"]);
  });
});

describe("agent names", () => {
  test.each([
    ["GTPBot", "GPTBot"],
    ["OpenAI", "GPTBot"],
    ["OpenAI GPTBot", "GPTBot"],
    ["AnthropicBot", "ClaudeBot"],
    ["CommonCrawler", "CCBot"],
    ["Google_InspectionTool", "Google-InspectionTool"],
    ["Googlebot Image", "Googlebot-Image"],
    ["Gooblebot/2.1", "Googlebot"],
    ["__usage_ai_training", "__usage_ai-training"],
  ])("%s is a misspelling of %s, unless the file names that too", (name, token) => {
    expect(found(closedTo(name))).toEqual(["1 misspelt-agent"]);
    expect(choices(closedTo(name))).toEqual([closedTo(token)]);
    expect(found(closedTo(name, token))).toEqual([]);
  });

  test.each(["anthropic-ai", "Claude-Web"])("%s is retired, unless the file names ClaudeBot too", (name) => {
    expect(found(closedTo(name))).toEqual(["1 retired-agent"]);
    expect(choices(closedTo(name))).toEqual([closedTo("ClaudeBot", name)]);
    expect(found(closedTo(name, "claudebot"))).toEqual([]);
  });

  test("no crawler's own name, and no stranger's, is taken for a mistake", () => {
    const current = crawlers.filter(({ replacedBy }) => !replacedBy).map(({ token }) => token);
    const names = [...current, "Pingbot", "CCBat", "MyBot", "Yandex Bot"];
    expect(names.filter((name) => lint(closedTo(name)).length > 0)).toEqual([]);
  });
});

test.each([
  [["User-agent: bingbot", "User-agent: ClaudeBot", "Crawl-delay: 1"], []],
  [["User-agent: bingbot", "Crawl-delay: 1", "User-agent: Googlebot", "Crawl-delay: 2"], ["4 crawl-delay"]],
  [["User-agent: *", "Crawl-delay: 1", "Disallow:", "User-agent: b", "Crawl-delay: 2"], ["2 crawl-delay"]],
  [
    ["Noindex: /a", "noindex: /b", "Host: a.example"],
    ["1 vendor-directive", "3 vendor-directive"],
  ],
])("delays and vendor directives are reported once, where they may be ignored: %j", (rows, expected) => {
  expect(found(lines(...rows))).toEqual(expected);
});

describe("sitemap-blocked", () => {
  const sitemaps = ["Sitemap: https://example.com/api/map.xml", "Sitemap: https://example.com/map.xml"];
  test.each([
    [["User-agent: *", "Disallow: /api/"], ["3 sitemap-blocked"]],
    [
      ["User-agent: bingbot", "Disallow: /*.xml$"],
      ["3 sitemap-blocked", "4 sitemap-blocked"],
    ],
    [
      ["User-agent: Yandex", "Disallow: /*.xml$"],
      ["3 sitemap-blocked", "4 sitemap-blocked"],
    ],
    [["User-agent: Yandex", "Disallow: /api/"], []],
    [["User-agent: GPTBot", "Disallow: /api/"], []],
    [["User-agent: *", "Disallow: /"], ["2 blocks-search"]],
    [["User-agent: *", "Disallow: /api/", "Allow: /api/map.xml"], []],
  ])("under %j: %j", (rows, expected) => expect(found(lines(...rows, ...sitemaps))).toEqual(expected));

  test("is exact among many sitemaps", () => {
    const rows = Array.from({ length: 60 }, (_, index) => `Sitemap: https://example.com/${index}.xml`);
    expect(found(inGroup("Disallow: /%35%35", ...rows))).toContain("58 sitemap-blocked");
  });
});

describe("readings-differ", () => {
  test.each([
    [["Disallow: /sitecore modules/"], "/sitecore%20modules/", ["Disallow: /sitecore%20modules/"]],
    [["Disallow: /", "Allow: /%7Ejoe/"], "/~joe/", ["Disallow: /", "Allow: /~joe/"]],
    [
      ["Disallow: /d/", "Allow: /d/index.html"],
      "/d/",
      ["Disallow: /d/", "Allow: /d/$", "Allow: /d/index.html"],
    ],
  ])("%j differs on %s, and its suggestion ends that", (rows, path, mended) => {
    const text = inGroup(...rows);
    expect(lint(text)).toMatchObject([
      { code: "readings-differ", message: expect.stringContaining(`"${path}" is`) },
    ]);
    expect(choices(text)).toEqual([inGroup(...mended)]);
    expect(lint(inGroup(...mended))).toEqual([]);
  });

  test.each([
    [inGroup("Allow: /%7Ejoe/", "Allow: /d/index.html")],
    [inGroup("Disallow: /a b", "Disallow: /a%20b")],
    [inGroup("Disallow: /*?filter%5B")],
    ["User-agent: bingbot\nDisallow: /a b"],
  ])("nothing where Googlebot gets the same verdict: %j", (text) => expect(lint(text)).toEqual([]));
});
