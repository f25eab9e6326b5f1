import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { checkUrls, filterReport, getWarnings, parse, toCsv, toSvg } from "../../src/index.js";
import { settled, TESTER_URL } from "../support/browser.mjs";
import { DRIVERS } from "./drivers.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const LATIN_1 = Buffer.from("User-agent: *\r\nDisallow: /café\r\nDisalow: /a\r\n", "latin1");

describe.each(Object.keys(DRIVERS))("%s", (name) => {
  const folder = mkdtempSync(join(tmpdir(), "tester-"));
  const downloads = join(folder, "downloads");
  let browser, page, errors;

  beforeAll(async () => {
    mkdirSync(downloads);
    browser = await DRIVERS[name](downloads);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });
  beforeEach(async () => {
    errors = [];
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(TESTER_URL);
    await settled(page);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });

  async function text(selector) {
    await settled(page);
    return page.$eval(selector, (element) =>
      (element.value ?? element.innerText).replace(/\s+/g, " ").trim(),
    );
  }
  async function click(selector) {
    await page.click(selector);
    await settled(page);
  }
  async function open(editor, content, fileName = "file.txt") {
    const path = join(mkdtempSync(join(folder, "open-")), fileName);
    writeFileSync(path, content);
    await page.$eval(`#${editor}-picker`, (picker) => {
      globalThis.picked = new Promise((resolve) => picker.addEventListener("change", () => resolve()));
    });
    await (await page.$(`#${editor}-picker`)).uploadFile(path);
    await page.evaluate(() => globalThis.picked);
    await settled(page);
  }
  async function downloaded(selector, fileName = "robots.txt") {
    const path = join(downloads, fileName);
    await click(selector);
    const isWhole = () =>
      existsSync(path) && readdirSync(downloads).length === 1 && readFileSync(path).length > 0;
    await expect.poll(isWhole, { timeout: 30_000 }).toBe(true);
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  }
  async function typeAtEnd(editor, typed) {
    await page.focus(`#${editor}-editor .cm-content`);
    await page.keyboard.down("Control");
    await page.keyboard.press("End");
    await page.keyboard.up("Control");
    await page.keyboard.type(typed);
  }
  async function reload() {
    await page.reload();
    await settled(page);
  }

  test("a UTF-16 robots.txt gets the library's error and verdicts for its bytes", async () => {
    const bytes = utf16("User-agent: *\r\nDisallow: /\r\n");
    await open("robots", bytes);
    expect(await text("#file-status")).toContain(getWarnings(parse(bytes))[0].message);
    expect(await text("#totals")).toBe("3 URLs: 3 allowed, 0 blocked.");
    expect(await downloaded("#robots-download")).toEqual(bytes);
  });

  test("CRLF line ends count towards Google's size limit, also after typing", async () => {
    const file = `User-agent: *\r\n${"# a filler\r\n".repeat(43_332)}Disallow: /account\r\n`;
    expect([file.length > 512_000, file.replaceAll("\r", "").length < 512_000]).toEqual([true, true]);
    await open("robots", file);
    expect(await text("#totals")).toContain("0 blocked");
    await typeAtEnd("robots", "#");
    await click("#validate-tab");
    expect(await text("#problems")).toContain("file-too-large");
  });

  test.each([
    ["Latin-1", LATIN_1],
    ["a byte order mark", Buffer.from("\ufeffUser-agent: *\nDisallow: /é")],
    ["mixed line ends", Buffer.from("User-agent: *\r\nDisallow: /a\nDisallow: /b\rDisallow: /c")],
  ])("a file with %s downloads byte for byte, also after a reload", async (_, bytes) => {
    await open("robots", bytes);
    await reload();
    expect(await downloaded("#robots-download")).toEqual(bytes);
  });

  test("a fix keeps every line end, and typing keeps the mark and the kind of line end", async () => {
    await open("robots", "\ufeffUser-agent: *\r\nDisalow: /a\nDisallow: /b\r\n");
    await click("#validate-tab");
    await click("#fix-all");
    expect(String(await downloaded("#robots-download"))).toBe(
      "\ufeffUser-agent: *\r\nDisallow: /a\nDisallow: /b\r\n",
    );
    await typeAtEnd("robots", "#\n");
    expect(String(await downloaded("#robots-download"))).toBe(
      "\ufeffUser-agent: *\r\nDisallow: /a\r\nDisallow: /b\r\n#\r\n",
    );
  });

  test("a changed Latin-1 file is not downloaded with U+FFFD unasked, and Undo brings its bytes back", async () => {
    await open("robots", LATIN_1);
    await typeAtEnd("robots", "#");
    await click("#robots-download");
    expect(await text("#notice")).toMatch(/^Not downloaded\. Line 2 has \ufffd/);
    expect(readdirSync(downloads)).toEqual([]);
    expect(String(await downloaded("#notice button"))).toContain("/caf\ufffd\r\n");
    await open("robots", "User-agent: *\nDisallow:\n");
    await click("#robots-undo");
    await click("#robots-undo");
    expect(await downloaded("#robots-download")).toEqual(LATIN_1);
  });

  test.each([
    ["UTF-16", utf16("URL\tClicks\r\nhttps://a.example/drafts/é\t3\r\n"), "list.txt"],
    ["a sitemap", "<urlset><url><loc>https://a.example/drafts/é</loc></url></urlset>", "sitemap.xml"],
    ["gzip", gzipSync("<urlset><url><loc>https://a.example/drafts/é</loc></url></urlset>"), "sitemap.xml.gz"],
  ])("a URL list opens from %s", async (_, content, fileName) => {
    await open("urls", content, fileName);
    expect(await text("#rows")).toBe("✕ Blocked https://a.example/drafts/é Line 9: Disallow /drafts/");
  });

  test("a damaged or endless gzip file is refused, and the list stays", async () => {
    await open("urls", gzipSync("/a\n/b\n").subarray(0, 14), "cut.gz");
    expect(await text("#urls-refusal")).toContain("Cannot open cut.gz. It is not a whole gzip file.");
    await open("urls", gzipSync(Buffer.alloc(51 * 2 ** 20, "/a\n")), "large.gz");
    expect(await text("#urls-refusal")).toContain("over the limit of 50 MiB");
    expect(await text("#totals")).toContain("3 URLs");
  });

  test("the CSV and the PNG hold the rows that the filter leaves", async () => {
    const robots = "User-agent: *\nDisallow: /closed/";
    const urls = Array.from({ length: 90 }, (_, index) => `/${index < 85 ? "open" : "closed"}/${index}`);
    await open("robots", robots);
    await open("urls", urls.join("\n"));
    await page.select("#filter", "blocked");
    const report = filterReport(
      checkUrls(parse(robots), "Googlebot", urls),
      (row) => row.status === "blocked",
    );
    expect(report.crawlers[0].rows).toHaveLength(5);
    expect(String(await downloaded("#download-csv", "robots-check.csv"))).toBe(toCsv(report));
    const png = await downloaded("#download-png", "robots-check.png");
    expect(png.readUInt32BE(20)).toBe(2 * Number(/height="(\d+)"/.exec(toSvg(report))[1]));
    const redPixels = await page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, 300, image.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xff1e26b3).length;
    }, png.toString("base64"));
    // A Blocked badge has about 6,000.
    expect(Math.round(redPixels / 6000)).toBe(5);
  });

  test("a reload keeps every input and the view, and Clear leaves nothing stored", async () => {
    await open("robots", "User-agent: *\nDisallow: /mine");
    await open("urls", "From,To\n/a,/mine");
    await page.type("#column", "To");
    await page.select("#dialect", "google");
    await click("#compare-tab");
    await open("after", "User-agent: *\nDisallow: /next");
    await click("#generate-tab");
    await click("#block-training");
    await page.type("#disallow", "/typed");
    await reload();
    await reload();
    expect(await page.evaluate(() => [globalThis.location.hash, document.body.dataset.view])).toEqual([
      "#view=generate",
      "generate",
    ]);
    expect(await text("#generated")).toMatch(/Disallow: \/typed .*GPTBot/);
    await click("#compare-tab");
    expect(await text("#changes")).toMatch(/Now blocked \/next.*Now open \/mine/);
    await click("#test-tab");
    expect([await text("#rows"), await text("#dialect")]).toEqual([
      "✕ Blocked /mine Line 2: Disallow /mine",
      "google",
    ]);

    await click("#clear");
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    await reload();
    expect([await text("#totals"), await text("#disallow"), await text("#dialect")]).toEqual([
      "3 URLs: 2 allowed, 1 blocked.",
      "",
      "auto",
    ]);
  });

  test("Back leads to the last view, and from another page to the same input", async () => {
    await open("robots", "User-agent: *\nDisallow: /");
    await click("#crawlers-tab");
    await page.evaluate(() => globalThis.history.back());
    await page.waitForSelector("#rows", { visible: true });
    const elsewhere = join(folder, "elsewhere.html");
    writeFileSync(elsewhere, "<!doctype html><title>Elsewhere</title>");
    await page.goto(`file://${elsewhere}`);
    await page.evaluate(() => void setTimeout(() => globalThis.history.back()));
    await expect
      .poll(() => page.$eval("#totals", ({ textContent }) => textContent), { timeout: 30_000 })
      .toBe("3 URLs: 0 allowed, 3 blocked.");
  });
});
