import { expect, test } from "vitest";
import { crawlers, edit } from "../../src/index.js";
import { settled } from "../support/browser.mjs";
import {
  count,
  downloaded,
  editorText,
  fill,
  isInView,
  open,
  page,
  paste,
  press,
  text,
  useTab,
  view,
} from "./tab.js";

useTab();

const row = (token) => `.crawler:has([aria-label="Block ${token}"])`;
const toggle = (name) => page.getByRole("switch", { name: `Block ${name}`, exact: true });

async function turn(name) {
  await toggle(name).click();
  await settled(page);
}

test("a row names the deciding line under a CDN's group, with an example and the AI training preference", async () => {
  await paste(
    "robots",
    "User-agent: *\nContent-Signal: ai-train=no\nAllow: /\n\nUser-agent: *\nDisallow: /cart/",
  );
  await view("Crawlers");
  expect(await text(row("GPTBot"))).toMatch(
    /Partly closed May not fetch \/cart\/ Line 6: Disallow \/cart\/ May fetch \/ Line 3: Allow \/ AI training: disallowed/,
  );
  await press("Line 6: Disallow /cart/", row("GPTBot"));
  expect(await text(".marked")).toBe("Disallow: /cart/");
});

test("a row says when its crawler may not obey, and when the other reading differs", async () => {
  await paste("robots", "User-agent: ChatGPT-User\nDisallow: /\n\nUser-agent: Googlebot\nDisalow: /");
  await view("Crawlers");
  expect(await text(row("ChatGPT-User"))).toMatch(/Closed .* may not obey robots.txt/);
  expect(await text(row("Googlebot"))).toMatch(/Closed .*RFC 9309/);
});

test("the main crawlers come first, and the rest on request", async () => {
  await view("Crawlers");
  expect(await count(".crawler:visible")).toBe(crawlers.filter(({ main }) => main).length);
  const { token } = crawlers.find(({ main, purpose }) => !main && purpose === "search");
  await page
    .locator("#crawlers")
    .getByRole("button", { name: /^Show \d+ more$/ })
    .first()
    .click();
  expect(await count(`${row(token)}:visible`)).toBe(1);
  await fill("#crawler-search", "anthropic-ai");
  expect(await text(".crawler:visible")).toContain("A retired name: use ClaudeBot");
});

test("a switch changes the user's file as edit does, shows what changed, and keeps the keyboard's place", async () => {
  const file = "# Ours\r\nUser-agent: *\r\nDisallow: /cart/\r\n";
  await open("robots", file);
  await view("Crawlers");
  await toggle("CCBot").press("Space");
  expect(await text("#notice")).toMatch(
    /^Blocked CCBot: 3 lines added\..*Now blocked for CCBot: site-wide.*\+ User-agent: CCBot/,
  );
  expect(await page.getAttribute(":focus", "aria-label")).toBe("Block CCBot");
  await turn("all in AI training");
  expect(String(await downloaded("Download"))).toBe(
    edit(edit(file, { block: "CCBot" }), { block: "ai-training" }),
  );
  await turn("GPTBot");
  expect(await text(row("GPTBot"))).toContain("Partly closed");
  expect([await toggle("all in AI training").isChecked(), await toggle("CCBot").isChecked()]).toEqual([
    false,
    true,
  ]);
});

test("a switch turned straight back leaves the crawler's own rules", async () => {
  await view("Crawlers");
  const before = await editorText("robots");
  await turn("Googlebot");
  expect(await text(row("Googlebot"))).toContain("Closed");
  await turn("Googlebot");
  expect(await editorText("robots")).toBe(before);
});

test.each([
  ["the * group blocks the crawler", "User-agent: *\nDisallow: /", true, "still blocked by the group for *"],
  ["the file is an HTML page", "<html><body>Not found</body></html>", false, "HTML page"],
])("a switch goes back and says why where %s", async (_, file, blocked, cause) => {
  await paste("robots", file);
  await view("Crawlers");
  await turn("GPTBot");
  expect(await text("#notice")).toMatch(/^Nothing changed\./);
  expect(await text("#notice")).toContain(cause);
  expect([await toggle("GPTBot").isChecked(), await editorText("robots")]).toEqual([blocked, file]);
});

test("a link leads to each purpose", async () => {
  await view("Crawlers");
  await press("SEO tools", "#purposes");
  expect([await text("h2:focus"), await isInView("h2:focus")]).toEqual([
    expect.stringMatching(/^SEO tools/),
    true,
  ]);
});
