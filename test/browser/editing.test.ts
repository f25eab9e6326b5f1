import { expect, test } from "vitest";
import { settled } from "../support/browser.mjs";
import {
  count,
  downloaded,
  editorText,
  fill,
  isInView,
  lines,
  open,
  page,
  paste,
  PHONE,
  press,
  text,
  useTab,
  view,
} from "./tab.js";

useTab();

const MINE = "User-agent: *\nDisallow: /mine";
const FLAWED = "User-agent: *\nDisalow: /a\nDisalow: /b\nDisallow: /admin/";

test("the page says that files can be dropped, and a dropped file replaces the text", async () => {
  expect(await text("#robots-card h2")).toContain("drop a file");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffUser-agent: *\r\nDisallow: /"], "robots.txt"));
    return transfer;
  });
  await page.dispatchEvent("#robots-editor .cm-content", "dragover", { dataTransfer });
  expect(await count(".dropping")).toBe(1);
  await page.dispatchEvent("#robots-editor .cm-content", "drop", { dataTransfer });
  expect([await editorText("robots"), await count(".dropping")]).toEqual(["User-agent: *\nDisallow: /", 0]);
});

test("text pasted over an opened file does not take over its mark and line ends", async () => {
  await open("robots", "\ufeffUser-agent: *\r\nDisallow: /");
  await paste("robots", MINE);
  expect(String(await downloaded("Download"))).toBe(MINE);
  await press("Undo", "#robots-card");
  expect(String(await downloaded("Download"))).toBe("\ufeffUser-agent: *\r\nDisallow: /");
});

test.each(["", "# Only a comment"])("a file without rules gets no green badge: %j", async (file) => {
  await paste("robots", file);
  expect([await text("#file-status"), await count("#file-status .good")]).toEqual([
    "i No rules: everything is allowed",
    0,
  ]);
});

test("no green badge stands under a file that was too large to open or to check", async () => {
  await open("robots", Buffer.alloc(9 * 2 ** 20), "huge.txt");
  expect(await text("#robots-refusal")).toContain("Cannot open huge.txt. It is over the limit of 8 MiB.");
  expect(await page.isVisible("#file-status .good")).toBe(false);
  await paste(
    "robots",
    lines(90_000, () => `# ${"é".repeat(49)}`),
  );
  expect(await text("#robots-problem")).toBe("Not checked. The robots.txt is over the limit of 8 MiB.");
  await view("Validate");
  expect(await page.locator(".good:visible, #problems-title:visible").count()).toBe(0);
});

test("input too large to store is told, holds up a reload, and comes back empty and not as the example", async () => {
  await open(
    "urls",
    lines(6000, (index) => `/${index}/${"a".repeat(1000)}`),
  );
  await page.waitForSelector("#unkept:not(:empty)");
  await page.click("h1");
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect([asked, await text("#totals")]).toEqual([["beforeunload"], "No URLs to check."]);
});

test.each([
  ["pasted", paste],
  ["opened", open],
])("Undo stops at the %s file, and Redo brings the fix back", async (_, give) => {
  await give("robots", FLAWED);
  await view("Validate");
  await press("Fix all");
  await press("Undo", "#robots-card");
  await page.click("#robots-undo", { force: true });
  await page.focus("#robots-editor .cm-content");
  await page.keyboard.press("Control+z");
  expect(await editorText("robots")).toBe(FLAWED);
  await press("Redo", "#robots-card");
  expect(await editorText("robots")).toBe(FLAWED.replaceAll("Disalow", "Disallow"));
});

test.each([
  ["Send to Test", "robots", async () => (await view("Generate"), press("Send to Test"))],
  ["Send to Compare", "after", async () => (await view("Generate"), press("Send to Compare"))],
  ["Copy from Before", "after", () => press("Copy from Before")],
  ["Open file", "robots", () => open("robots", "User-agent: a\nDisallow:")],
  ["Clear input", "after", () => press("Clear input")],
])("%s says that it replaced text, and can be undone", async (_, editor, act) => {
  await view("Compare");
  await paste(editor, MINE);
  await act();
  expect(await editorText(editor)).not.toBe(MINE);
  expect(await text("#notice")).toMatch(/replaced|in place of|Cleared/i);
  await press("Undo", "#notice");
  expect(await editorText(editor)).toBe(MINE);
});

test("undoing Clear brings back the fields too, with the list's column", async () => {
  await paste("urls", "From,To\n/a,/drafts/");
  await press("To");
  await fill("#agent", "GPTBot");
  await press("Clear input");
  await press("Undo", "#notice");
  expect(await text("#rows")).toBe("✕ Blocked /drafts/ Line 13: Disallow /");
});

test("Copy takes the file, and says so in view on a phone", async () => {
  await page.setViewportSize(PHONE);
  await paste("robots", MINE);
  await press("Copy");
  await page.waitForSelector("#notice p");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(MINE);
  await view("Generate");
  await press("Copy");
  await page.waitForSelector("#notice p");
  expect([await text("#notice p"), await isInView("#notice")]).toEqual(["Copied.", true]);
});

test("Validate marks the gutter, keeps hints apart, and shows and counts what a fix changed", async () => {
  await paste("robots", FLAWED);
  await press("See them");
  expect(await text("#problems-title")).toBe("2 errors, 0 warnings");
  expect(await text("#hints")).toContain("sensitive-path");
  expect(await count("#robots-editor .cm-lint-marker-error")).toBe(2);
  await press("Fix all");
  expect(await text("#notice")).toMatch(
    /2 lines changed.*Now blocked for .*: \/a, \/b.* 2 − Disalow: \/a 2 \+ Disallow: \/a 3 − Disalow: \/b 3 \+ Disallow: \/b$/,
  );
  expect([await text("#problems-title"), await count(".changed")]).toEqual(["No errors or warnings", 2]);
});

test("a double click on Fix applies one fix, however soon the next button takes its place", async () => {
  await paste("robots", FLAWED);
  await view("Validate");
  await page.getByRole("button", { name: "Fix line 2" }).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  expect(await editorText("robots")).toBe(FLAWED.replace("Disalow", "Disallow"));
});

test("a suggestion is the user's to choose, and its effect is shown", async () => {
  await paste("robots", "User-agent: GPTBot\n\nUser-agent: CCBot\nDisallow: /");
  await view("Validate");
  expect([await count("#problems .choice"), await page.isDisabled("#fix-all")]).toEqual([2, true]);
  await page.locator("#problems .choice", { hasText: /open/i }).first().click();
  expect(await text("#notice")).toContain("Now open for GPTBot: site-wide");
  expect(await text("#problems-title")).toBe("No errors or warnings");
});

test("colouring stays on the names after a change above the visible lines", async () => {
  const rules = lines(400, (index) => `Disallow: /${index}/ # note`);
  await paste("robots", `User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n\nUser-agent: *\n${rules}`);
  await view("Crawlers");
  await page.waitForSelector("#robots-editor :text('/399/')");
  // This only removes a line, so the editor stays at its end.
  await page.getByRole("switch", { name: "Block GPTBot" }).click();
  expect(await text("#notice")).toContain("1 line removed");
  const coloured = async (kind) => [
    ...new Set(await page.locator(`#robots-editor .${kind}`).allTextContents()),
  ];
  expect([await coloured("directive"), await coloured("comment")]).toEqual([["Disallow"], ["# note"]]);
});
