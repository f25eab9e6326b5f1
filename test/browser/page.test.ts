import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import { settled } from "../support/browser.mjs";
import { answer, serve } from "../support/server.js";
import { browser, count, fill, page, paste, press, text, useTab, view, VIEWS } from "./tab.js";

useTab();

test("the page is under 250 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/tester.html")).length).toBeLessThan(250_000);
});

test("it works from a static host, where its policy stops any request", async () => {
  const site = await serve(answer(200, readFileSync("dist/tester.html"), { "content-type": "text/html" }));
  const hosted = await browser.newPage();
  await hosted.goto(`${site.origin}/#view=compare`);
  await hosted.waitForSelector("#changes tr");
  const outcome = await hosted.evaluate(() =>
    fetch("/leak").then(
      () => "sent",
      () => "refused",
    ),
  );
  expect([outcome, site.requests.map(({ url }) => url)]).toEqual(["refused", ["/"]]);
  await hosted.close();
});

test("pasted markup stays text", async () => {
  const markup = "<img/src=x/onerror=alert(1)>";
  await fill("#agent", "bingbot");
  await paste(
    "robots",
    `User-agent: *\nDisallow: /${markup}\nContent-Signal: a=<img>\nSitemap: https://a.example/${markup}\nDisalow: /a${markup}`,
  );
  await paste("urls", `# ${markup}\n/${markup}\n${markup}`);
  expect(await text("#rows")).toContain(`Blocked /${markup} Line 2: Disallow /${markup}`);
  await page.click("#rows .pointing");
  for (const name of VIEWS) await view(name);
  await view("Validate");
  await press("Fix all");
  expect(await text("#notice")).toContain(markup);
  expect(await count("img[src]")).toBe(0);
});

test("the keyboard alone switches views, passes through the editors and reaches a row", async () => {
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  await page.focus("#test-tab");
  await page.keyboard.press("ArrowLeft");
  expect([await focused(), await page.isVisible("#generated")]).toEqual(["generate-tab", true]);
  await page.keyboard.press("Home");
  await settled(page);
  for (let presses = 0; presses < 25 && !(await focused()).startsWith("Line 9"); presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await text(".marked")).toBe("Disallow: /drafts/");
});

/** By view, what to do so that its folded parts, errors and notices are on show. */
const UNFOLD = {
  Test: async () => {
    await fill("#agent", "Googlebot, bingbot, GPTBot, ChatGPT-User, CCBot, ClaudeBot");
    await page.click("#skipped-title");
    await page.click("#rows .pointing code");
  },
  Validate: () => press("Fix line 2"),
  Crawlers: () => page.getByRole("switch", { name: "Block CCBot" }).click(),
  Compare: async () => {
    await press("Copy from Before");
    await paste("after", `User-agent: *\nDisalow: /${"b".repeat(200)}\nDisallow: /${"c".repeat(200)}`);
    await press("See them", "#after-card");
  },
  Generate: async () => {
    await page.click("#group-box summary");
    await page.click("#more-box summary");
    await fill("#disallow", ".pdf");
  },
};

test.each([
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
])("axe finds nothing, and nothing overflows, in %s at %i px", async (colorScheme, width) => {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  await paste(
    "robots",
    "User-agent: *\nDisalow: /a # why\nCrawl-delay: 1\nDisallow: /admin/\nDisallow: tab=\nUser-agent: GPTBot\nDisallow: /",
  );
  await paste("urls", `# A list\n/admin/${"a".repeat(200)}\nhttps://a.example/b\nhttps://b.example/a\noops`);
  await page.evaluate(axe.source);
  for (const name of VIEWS) {
    await view(name);
    await UNFOLD[name]();
    await settled(page);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name,
      )
      .toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(width);
  }
});
