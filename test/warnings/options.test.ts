import { describe, expect, test } from "vitest";
import { countSeverities } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";
import { found, inGroup, lint } from "./lint.js";

describe("rules", () => {
  const text = inGroup("Crawl-delay: 1", "Disallow: /admin", "Disallow: /js/");
  const levels = (options) => lint(text, options).map(({ code, severity }) => `${severity} ${code}`);

  test.each([
    [{ rules: { "crawl-delay": "off" } }, []],
    [{ rules: { "crawl-delay": "error" } }, ["error crawl-delay"]],
    [{ rules: { "crawl-delay": "hint" } }, []],
    [{ rules: { "crawl-delay": undefined } }, ["warning crawl-delay"]],
    [{ rules: { "sensitive-path": "warning" } }, ["warning crawl-delay", "warning sensitive-path"]],
    [
      { hints: true, rules: { "crawl-delay": "hint", "sensitive-path": "off" } },
      ["hint crawl-delay", "hint blocks-assets"],
    ],
  ])("%j gives %j", (options, expected) => expect(levels(options)).toEqual(expected));

  test.each([
    [{ hint: true }, "hint"],
    [{ hints: "yes" }, "hints"],
    [{ rules: ["crawl-delay"] }, "rules"],
    [{ rules: null }, "rules"],
    [{ rules: { toString: "off" } }, "rules.toString"],
    [{ rules: { "crawl-delay": "warn" } }, "rules.crawl-delay"],
  ])("refuses %j", (options, option) => {
    expect(refusal(() => lint("", options))).toMatchObject({ code: "invalid-option", option });
  });

  test("names the nearest code to an unknown one", () => {
    expect(refusal(() => lint("", { rules: { crawldelay: "off" } })).choices).toEqual(["crawl-delay"]);
  });
});

describe("the ignore comment", () => {
  const ignore = "# robotstxt-kit-ignore";
  test.each([
    [[`Crawl-delay: 1 ${ignore} crawl-delay`], []],
    [[`${ignore} crawl-delay -- for Bing`, "Crawl-delay: 1"], []],
    [[`Crawl-delay: 1 # slow ${ignore} blocks-search, crawl-delay since Bing reads it`], []],
    [[`${ignore} crawl-delay`, `${ignore} blocks-search`, "Crawl-delay: 1"], []],
    [[`Crawl-delay: 1 ${ignore} blocks-search`], ["2 crawl-delay"]],
    [[`${ignore} crawl-delay`, "", "Crawl-delay: 1"], ["4 crawl-delay"]],
    [[`Crawl-delay: 1 ${ignore} crawl-delay`, "Crawl-delay: 2"], ["3 crawl-delay"]],
    [[`Disallow: /a ${ignore} crawl-dealy`], ["2 invalid-ignore-comment"]],
    [[`Disallow: /a ${ignore}`], ["2 invalid-ignore-comment"]],
  ])("in %j leaves %j", (rows, expected) => {
    expect(found(inGroup(...rows))).toEqual(expected);
    expect(found(`\ufeff${inGroup(...rows)}`.replaceAll("\n", "\r\n"))).toEqual(expected);
  });
});

test("countSeverities counts omitted findings too", () => {
  const text = inGroup(lines(...Array(150).fill("Disalow: /a")), "Crawl-delay: 1");
  expect(countSeverities(lint(text))).toEqual({ error: 150, warning: 1, hint: 0 });
});
