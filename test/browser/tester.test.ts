import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { checkUrls, parse, toCsv, toSvg } from "../../src/index.js";
import { launchChromium, openFile, settled, TESTER_URL } from "../support/browser.mjs";
import { answer, serve } from "../support/server.js";

const VIEWS = ["Test", "Validate", "Crawlers", "Compare", "Generate"];

let browser, page, complaints;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());
beforeEach(async () => {
  complaints = [];
  page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url() === TESTER_URL || /^(?:blob|data):/.test(request.url()) || complaints.push(request.url()),
  );
  await page.goto(TESTER_URL);
  await settled(page);
});
afterEach(async () => {
  await page.close();
  expect(complaints, "console output and network requests").toEqual([]);
});

const text = async (selector) => (
  await settled(page),
  (await page.innerText(selector)).replace(/\s+/g, " ").trim()
);
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const view = async (name) => (await page.getByRole("tab", { name }).click(), settled(page));
const editorText = async (name) =>
  (await page.locator(`#${name}-editor .cm-line`).allTextContents()).join("\n");

async function type(name, content) {
  await page.click(`#${name}-editor .cm-content`);
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(content);
  await settled(page);
}

async function downloaded(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
  return readFileSync(await download.path());
}

test("the page is under 200 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/tester.html")).length).toBeLessThan(200_000);
});

test("it works from a static host, where its policy stops any request", async () => {
  const site = await serve(answer(200, readFileSync("dist/tester.html"), { "content-type": "text/html" }));
  const hosted = await browser.newPage();
  await hosted.goto(site.origin);
  await hosted.waitForSelector("#rows tr");
  expect(
    await hosted.evaluate(() =>
      fetch("/leak").then(
        () => "sent",
        () => "refused",
      ),
    ),
  ).toBe("refused");
  expect(site.requests.map(({ url }) => url)).toEqual(["/"]);
  await hosted.close();
});

test("Test opens with a named group that replaces *, and follows the typing", async () => {
  expect(await text("#rows")).toContain("Allowed https://example.com/account/settings No rule matched");
  await page.getByLabel("Crawler", { exact: true }).fill("Mozilla/5.0 (compatible; bingbot/2.0)");
  expect(await text("#summary")).toBe(
    "Token read bingbot Group *, as no group names it (line 1) Crawl-delay not stated Content-Signal search=yes, ai-train=no Totals 2 allowed, 1 blocked Sitemaps https://example.com/sitemap.xml",
  );
  await page.click("#rows tr:first-child code");
  expect(await text(".marked")).toBe("Disallow: /account/");
  await page.selectOption("#filter", "blocked");
  expect(await text("#rows")).toBe(
    "✕ Blocked https://example.com/account/settings Line 3: Disallow /account/",
  );
});

test("the dialect switch changes the verdicts", async () => {
  await type("robots", "User-agent: *\nDisalow: /");
  expect(await text("#summary")).toContain("3 allowed");
  await page.selectOption("#dialect", "google");
  expect(await text("#summary")).toContain("3 blocked");
});

test("a dropped file replaces the text", async () => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffUser-agent: *\r\nDisallow: /"], "robots.txt"));
    return transfer;
  });
  await page.dispatchEvent("#robots-editor .cm-content", "drop", { dataTransfer });
  await expect.poll(() => editorText("robots")).toBe("User-agent: *\nDisallow: /");
  expect((await downloaded("Download")).toString()).toBe("User-agent: *\nDisallow: /");
});

test("bad input gets a message in place", async () => {
  await page.fill("#agent", " ");
  expect(await text("#test-problem")).toContain("Type a crawler's token");
  await page.fill("#agent", "a");
  await type("urls", "From,To\n/a,/account/");
  expect([await text("#test-problem"), await page.isVisible("#rows")]).toEqual([
    expect.stringContaining("ambiguous"),
    false,
  ]);
  await page.fill("#column", "to");
  expect(await text("#rows")).toContain("Blocked /account/");
  await openFile(page, "robots", Buffer.from("User-agent: *\nDisallow: /", "utf16le"));
  expect(await text("#file-status")).toContain("UTF-16");
  await page.setInputFiles("#robots-picker", {
    name: "huge.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(9 * 2 ** 20),
  });
  await expect.poll(() => text("#robots-problem")).toContain("8 MiB");
});

test("pasted markup stays text", async () => {
  const markup = "<img/src=x/onerror=alert(1)>";
  await type(
    "robots",
    `User-agent: *\nDisallow: /${markup}\nContent-Signal: a=<img>\nSitemap: https://a.example/${markup}\nx${markup}: 1`,
  );
  await type("urls", `/${markup}\n${markup}`);
  expect(await text("#rows")).toContain(`Blocked /${markup} Line 2: Disallow /${markup}`);
  for (const name of VIEWS) await view(name);
  expect(await page.locator("img[src]").count()).toBe(0);
});

test("both downloads hold the report on a large file and list", async () => {
  const robots = `User-agent: *\n${Array.from({ length: 32_000 }, (_, index) => `Disallow: /docs/E${index}_01/\n`).join("")}`;
  const urls = Array.from({ length: 10_000 }, (_, index) => `https://a.example/docs/E${index * 5}_01/é`);
  await openFile(page, "robots", robots);
  await openFile(page, "urls", urls.join("\n"));
  expect(await text("#summary")).toContain("3600 allowed, 6400 blocked");
  await press("Show more");
  expect(await text("#rows-note")).toContain("Showing 200 of 10,000 URLs");

  const report = checkUrls(parse(robots), "Googlebot", urls);
  expect((await downloaded("Download CSV")).toString()).toBe(toCsv(report));
  const png = await downloaded("Download PNG");
  const svg = toSvg(report);
  expect(svg).toMatch(/99\d\d more rows left out/);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    2000,
    2 * Number(/height="(\d+)"/.exec(svg)[1]),
  ]);
  const redPixels = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint32Array(context.getImageData(0, 0, 300, image.height).data.buffer).filter(
      (pixel) => pixel === 0xff1e26b3,
    ).length;
  }, png.toString("base64"));
  expect(redPixels, "the Blocked badges").toBeGreaterThan(100_000);
});

test("Validate marks the gutter, fixes on one click, undoes, and keeps hints apart", async () => {
  const flawed = "User-agent: *\nDisalow: /a\nDisallow: b/\nDisallow: /admin/";
  await type("robots", flawed);
  await press("See them");
  expect([await text("#problems-title"), await text("#hints")]).toEqual([
    "2 errors, 0 warnings",
    expect.stringContaining("sensitive-path"),
  ]);
  expect(await page.locator("#robots-editor .cm-lint-marker-error").count()).toBe(2);
  await press("Fix line 3");
  expect([await text("#problems-title"), await editorText("robots")]).toEqual([
    "1 error, 0 warnings",
    flawed.replace("b/", "/b/"),
  ]);
  await press("Undo");
  expect([await text("#problems-title"), await editorText("robots")]).toEqual([
    "2 errors, 0 warnings",
    flawed,
  ]);
  await press("Fix all");
  expect(await text("#problems-title")).toBe("No errors or warnings");
});

test("Crawlers shows who may crawl, by purpose", async () => {
  await view("Crawlers");
  expect(await text("#crawlers")).toMatch(
    /^Search ◐ Partly closed Googlebot .* AI training .* ✕ Closed GPTBot Groups.* Advertising ✓ Open AdsBot-Google/,
  );
});

test("Compare shows what becomes blocked or open", async () => {
  await view("Compare");
  expect(await text("#changes")).toMatch(
    /^✕ Now blocked \/account\/ Googlebot .* ✓ Now open \/blog\/ GPTBot Line 13: Disallow \/ Line 13: Allow \/blog\/$/,
  );
  await press("Copy from Before");
  expect(await text("#changes-title")).toContain("equivalent");
  await type("after", "<html>");
  expect([await text("#after-status"), await text("#other-changes")]).toEqual([
    expect.stringContaining("HTML page"),
    expect.stringContaining("Sitemap removed"),
  ]);
});

test("Generate writes a file to copy, download or test, and switching views loses no input", async () => {
  await page.fill("#agent", "GPTBot");
  await view("Generate");
  expect(await page.inputValue("#generated")).toBe("User-agent: *\nDisallow:\n");
  await page.fill("#sitemaps", "\n/s.xml");
  expect(await text("#generate-problem")).toBe('Invalid sitemap no. 1 "/s.xml": use an absolute URL.');
  await page.fill("#sitemaps", "https://a.example/s.xml");
  await page.fill("#disallow", "admin/\n");
  await page.getByRole("switch").check();
  await page.selectOption("#signal-ai-train", "no");
  await settled(page);
  const generated = await page.inputValue("#generated");
  expect(generated).toMatch(
    /^User-agent: \*\nContent-Signal: ai-train=no\nDisallow: \/admin\/\n[^]*GPTBot[^]*s.xml\n$/,
  );

  expect((await downloaded("Download")).toString()).toBe(generated);
  await press("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(generated);
  await press("Send to Test");
  expect(await text("#summary")).toMatch(/GPTBot, its own.*3 blocked/);
  await view("Generate");
  expect(await page.inputValue("#disallow")).toBe("admin/\n");
});

test("the keyboard alone switches views, passes through the editor and reaches a row", async () => {
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  await page.focus("#test-tab");
  await page.keyboard.press("ArrowLeft");
  expect([await focused(), await page.isVisible("#generated")]).toEqual(["generate-tab", true]);
  await page.keyboard.press("Home");
  await settled(page);
  for (let presses = 0; presses < 15 && !(await focused()).startsWith("Line 9"); presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await text(".marked")).toBe("Disallow: /drafts/");
});

test.each([
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
])("axe finds nothing, and nothing overflows, in %s at %i px", async (colorScheme, width) => {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  await type(
    "robots",
    "User-agent: *\nDisalow: /a # why\nCrawl-delay: 1\nDisallow: /admin/\nUser-agent: GPTBot\nDisallow: /",
  );
  await type("urls", `/admin/${"a".repeat(200)}\n/b\noops`);
  await page.click("#rows .pointing");
  await page.evaluate(axe.source);
  for (const name of VIEWS) {
    await view(name);
    if (name === "Crawlers") await page.click("summary");
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
  }
});
