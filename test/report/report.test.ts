import { describe, expect, test } from "vitest";
import { checkUrls, describeSummary, findCrawler, parse, toCsv, toSvg } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const robots = parse(
  lines(
    "User-agent: *",
    "Disallow: /",
    "User-agent: Googlebot",
    "Content-Signal: ai-train=no",
    "Crawl-delay: 0",
    "Disallow: /é,",
    "Sitemap: https://a.example/s",
  ),
);

describe("checkUrls", () => {
  test("gives a summary, a row for each URL, totals, sitemaps and warnings", () => {
    const report = checkUrls(
      robots,
      ["Mozilla/5.0 (compatible; Googlebot-Image/1.0)", "Other"],
      new Set([new URL("https://a.example/é,1"), "/b", "c"]),
    );
    expect(report).toMatchObject({
      totals: { allowed: 1, blocked: 3, errors: 2 },
      sitemaps: [{ line: 7 }],
      warnings: [{ code: "blocks-search" }, { code: "crawl-delay" }],
    });
    expect(report.crawlers[0]).toStrictEqual({
      token: "Googlebot-Image",
      kind: "parent",
      agent: "Googlebot",
      lines: [3],
      dialect: "google",
      obeys: "yes",
      note: expect.stringContaining("follows the rules for Googlebot"),
      coverage: [{ rule: { type: "disallow", pattern: "/é,", line: 6 }, decided: 1 }],
      crawlDelay: 0,
      contentSignal: { "ai-train": "no" },
      totals: { allowed: 1, blocked: 1, errors: 1 },
      rows: [
        {
          url: "https://a.example/%C3%A9,1",
          status: "blocked",
          allowed: false,
          path: "/%C3%A9,1",
          reason: "rule",
          rule: { type: "disallow", pattern: "/é,", line: 6 },
        },
        { url: "/b", status: "allowed", allowed: true, path: "/b", reason: "no-match" },
        { url: "c", status: "error", code: "invalid-url", message: expect.stringContaining('"c"') },
      ],
    });
    expect(describeSummary(report.crawlers[0])).toEqual([
      ["Group", "Googlebot, its parent (line 3)"],
      ["Note", report.crawlers[0].note],
      ["Crawl-delay", "0 s"],
      ["Content-Signal", "ai-train=no"],
      ["Totals", "1 allowed, 1 blocked, 1 not checked"],
    ]);
  });

  test.each([
    [
      "applebot",
      "Apple documents that it looks for Applebot, then Googlebot, then *. No group names Applebot, so it follows the rules for Googlebot.",
    ],
    [
      findCrawler("AdsBot-Google"),
      "Google documents that it looks for AdsBot-Google and ignores *. No group names AdsBot-Google, so no rule applies to it.",
    ],
    ["Mediapartners-Google", expect.stringMatching(/^It is reported to/)],
    [[["Applebot"]], undefined],
  ])("notes where %j does not get its own group or that of *", (crawler, note) => {
    expect(checkUrls(robots, crawler, []).crawlers[0].note).toEqual(note);
  });

  test.each([
    [[], [], "invalid-agent"],
    [[""], [], "invalid-agent"],
    ["a", "/a", "invalid-input"],
    ["a", null, "invalid-input"],
  ])("refuses %j with %j", (crawlers, urls, code) => {
    expect(refusal(() => checkUrls(robots, crawlers, urls)).code).toBe(code);
  });
});

describe("toCsv", () => {
  test("writes RFC 4180 with a byte order mark", () => {
    expect(toCsv(checkUrls(robots, "Googlebot", ['/é,"1"', "/a;b"])).split("\r\n")).toEqual([
      "\ufeffCrawler,Group,URL,Path,Verdict,Line,Reason",
      'Googlebot,Googlebot,"/é,""1""","/%C3%A9,%221%22",Blocked,6,"Line 6: Disallow /é,"',
      'Googlebot,Googlebot,"/a;b","/a;b",Allowed,,No rule matched (allowed by default)',
      "",
    ]);
  });

  test.each(["=1+1", "+1", "-1", "@SUM", " =1", "＝1"])("%j cannot become a formula", (text) => {
    expect(toCsv(checkUrls(robots, text, [text]), { header: false }).split(",", 3)).toEqual([
      `'${text.trim()}`,
      "*",
      `'${text}`,
    ]);
  });

  test("quotes line breaks and shows control characters", () => {
    expect(toCsv(checkUrls(robots, "a", ["/a\nb\x1b"]))).toContain('"/a\nb\\u001b"');
  });
});

describe("toSvg", () => {
  const texts = (svg) =>
    Array.from(svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g), ([, text]) =>
      text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    );

  test("keeps all text as text, in well-formed XML", () => {
    const svg = toSvg(
      checkUrls(parse("User-agent: *\nDisallow: /<img>"), "<b>", ["/<img>&\"'\0\ud800\uffff"]),
    );
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(["svg", "title", "rect", "text", "path"]));
    expect(texts(svg)).toEqual(
      expect.arrayContaining(["<b>", "Blocked", "/<img>&\"'\\u0000\ufffd\\uffff", "Line 2: Disallow /<img>"]),
    );
  });

  test("wraps a long URL, and ends a very long one with an ellipsis", () => {
    const url = `/${"a".repeat(150)}`;
    const shown = texts(toSvg(checkUrls(robots, "x", [url, `/${"語".repeat(1500)}`])));
    expect(shown.filter((text) => /^\/?a+$/.test(text)).map((text) => text.length)).toEqual([59, 59, 33]);
    expect(shown.filter((text) => text.includes("語")).map((text) => text.endsWith("…"))).toEqual([
      ...Array(7).fill(false),
      true,
    ]);
  });

  test("counts the rows that it leaves out", () => {
    const svg = toSvg(
      checkUrls(
        robots,
        "x",
        Array.from({ length: 1000 }, (_, index) => `/${index}`),
      ),
    );
    const shown = texts(svg).filter((text) => text === "Blocked").length;
    expect(shown).toBe(60);
    expect(texts(svg)).toContain(`${1000 - shown} more rows left out.`);
    expect(Number(/height="(\d+)"/.exec(svg)[1])).toBeLessThan(3000);
  });

  test("says when the file has errors", () => {
    expect(texts(toSvg(checkUrls(parse("<html>"), "x", []))).join()).toContain("This is an HTML page");
  });
});

test.each([toCsv, toSvg])("%o refuses what is no report", (write) =>
  expect(refusal(() => write(robots)).code).toBe("invalid-input"),
);
