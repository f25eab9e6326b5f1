/* A fresh tab of the page in Chromium for each test, and what a user does in it. */
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium, openFile, settled, TESTER_URL } from "../support/browser.mjs";

export const VIEWS = ["Test", "Validate", "Crawlers", "Compare", "Generate"];
export const PHONE = { width: 360, height: 740 };

export let browser, page;

/** Every test also holds that the page logs nothing, throws nothing and requests nothing. */
export function useTab() {
  let complaints;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  beforeEach(async () => {
    complaints = [];
    page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(TESTER_URL) && !/^(?:blob|data):/.test(url)) complaints.push(url);
    });
    await page.goto(TESTER_URL);
    await settled(page);
  });
  afterEach(async () => {
    await page.close();
    expect(complaints, "console output and network requests").toEqual([]);
  });
}

export async function text(selector) {
  await settled(page);
  return (await page.innerText(selector)).replace(/\s+/g, " ").trim();
}

export async function count(selector) {
  await settled(page);
  return page.locator(selector).count();
}

export async function press(name, within = "body") {
  await page.locator(within).getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function view(name) {
  await page.getByRole("tab", { name }).click();
  await settled(page);
}

export async function fill(selector, value) {
  await page.fill(selector, value);
  await settled(page);
}

/** The visible lines of an editor. */
export async function editorText(name) {
  await settled(page);
  return (await page.locator(`#${name}-editor .cm-line`).allTextContents()).join("\n");
}

/** Pastes over all the text of an editor. */
export async function paste(name, content) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), content);
  await page.focus(`#${name}-editor .cm-content`);
  await page.keyboard.press("Control+a");
  await page.keyboard.press(content === "" ? "Delete" : "Control+v");
  await settled(page);
}

export const open = (name, content, fileName) => openFile(page, name, content, fileName);

export async function downloaded(name, within) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(name, within)]);
  return readFileSync(await download.path());
}

export const isInView = (selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= globalThis.innerHeight && bottom > top;
  });

export const lines = (length, make) => Array.from({ length }, (_, index) => make(index)).join("\n");
