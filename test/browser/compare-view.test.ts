import { beforeEach, expect, test } from "vitest";
import { diff, diffToCsv, diffToMarkdown, parse } from "../../src/index.js";
import { count, downloaded, fill, lines, page, paste, press, text, useTab, view } from "./tab.js";

useTab();
beforeEach(() => view("Compare"));

const BEFORE = "User-agent: *\nDisallow: /old/";
const AFTER = `User-agent: *\n${lines(300, (index) => `Disallow: /${index}/`)}\n\nUser-agent: Googlebot\nDisallow: /\n\nSitemap: https://a.example/s.xml`;

test("Compare shows what becomes blocked or open, with the line on each side", async () => {
  expect(await text("#changes")).toContain(
    "✓ Now open /blog/ GPTBot Line 13: Disallow / Line 13: Allow /blog/",
  );
  await press("Line 13: Allow /blog/", "#changes");
  expect(await text("#after-editor .marked")).toBe("Allow: /blog/");
  await press("Copy from Before");
  expect(await text("#changes-title")).toContain("equivalent");
});

test("the proposed file gets the same findings as the live one, and their fixes", async () => {
  const flawed = "User-agent: *\nCrawl-delay: 5\nNoindex: /a\nDisallow: /a$b\nDisalow: /c";
  await paste("robots", flawed);
  await paste("after", flawed);
  expect(await text("#after-status")).toBe(await text("#file-status"));
  expect(await text("#after-status")).toContain("1 error, 3 warnings");
  expect(await count("#after-editor .cm-lint-marker")).toBe(4);
  await press("See them", "#after-card");
  await press("Fix line 5");
  expect([await text("#after-status"), await text("#file-status")]).toEqual([
    expect.stringContaining("0 errors"),
    expect.stringContaining("1 error"),
  ]);
});

test("a full block of Googlebot leads 300 smaller changes, with its followers and the new sitemap", async () => {
  await paste("robots", BEFORE);
  await paste("after", AFTER);
  expect(await text("#by-crawler li")).toMatch(/^Googlebot .*Applebot.* Now blocked: site-wide/);
  expect(await text("#by-crawler li:last-child")).toMatch(/Now blocked: 300 changes .* Now open: 1 change /);
  expect(await text("#other-changes")).toBe("Sitemap added: https://a.example/s.xml");
  expect(await text("#changes tr")).toContain("site-wide Googlebot");
});

test("the changes can be filtered, and the exports follow the filter", async () => {
  await paste("robots", BEFORE);
  await paste("after", AFTER);
  const whole = diff(parse(BEFORE), parse(AFTER));
  expect(String(await downloaded("Download changes as CSV"))).toBe(diffToCsv(whole));
  expect(String(await downloaded("Download changes as Markdown"))).toBe(diffToMarkdown(whole));

  await page.selectOption("#changes-agent", "Googlebot");
  expect(await count("#changes tr")).toBe(1);
  await page.selectOption("#changes-agent", "");
  await fill("#changes-search", "/299");
  expect(await count("#changes tr")).toBe(1);
  await fill("#changes-search", "");
  await page.selectOption("#changes-kind", "allowed");
  expect(await text("#changes")).toMatch(/^✓ Now open \/old\/ [^✕]*$/);
  const opened = whole.changes.filter(({ after }) => after.allowed);
  expect(String(await downloaded("Download changes as CSV"))).toBe(diffToCsv({ ...whole, changes: opened }));
});

test("a long rule leaves the other columns their width", async () => {
  const widths = () => page.$$eval("#changes-table th", (cells) => cells.map((cell) => cell.offsetWidth));
  const usual = await widths();
  await paste("after", `User-agent: *\nDisallow: /${"long-segment/".repeat(60)}`);
  expect(await widths()).toEqual(usual);
});

test("Googlebot is named first among many crawlers with the same change", async () => {
  await paste("robots", "");
  await paste(
    "after",
    `${lines(20, (index) => `User-agent: bot-${"x".repeat(index + 1)}`)}\nUser-agent: Googlebot\nDisallow: /`,
  );
  expect(await text("#by-crawler strong")).toMatch(/^Googlebot, .* and 13 more$/);
});
