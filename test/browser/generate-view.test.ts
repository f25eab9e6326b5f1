import { beforeEach, expect, test } from "vitest";
import { generate } from "../../src/index.js";
import {
  count,
  downloaded,
  editorText,
  fill,
  isInView,
  page,
  PHONE,
  press,
  text,
  useTab,
  view,
} from "./tab.js";

useTab();
beforeEach(() => view("Generate"));

test("every field reaches the file", async () => {
  expect(await page.inputValue("#generated")).toBe("User-agent: *\nDisallow:\n");
  await page.click("#group-box summary");
  await page.click("#more-box summary");
  for (const id of ["block-training", "block-seo", "content-usage"]) await page.check(`#${id}`);
  await page.selectOption("#signal-ai-train", "no");
  const texts = {
    disallow: "# Private\nadmin/ # staff only\n",
    allow: "/admin/help",
    sitemaps: "https://a.example/s.xml",
    "group-agents": "bingbot, YandexBot",
    "group-disallow": "/drafts/",
    "group-allow": "/drafts/open",
    "group-delay": "2",
    comment: "Ours",
    "extra-lines": "License: https://a.example/license.xml",
  };
  for (const [id, value] of Object.entries(texts)) await fill(`#${id}`, value);
  expect(String(await downloaded("Download"))).toBe(
    generate({
      disallow: "/admin/",
      allow: "/admin/help",
      sitemaps: "https://a.example/s.xml",
      block: ["ai-training", "seo"],
      contentSignal: { "ai-train": "no" },
      contentUsage: { "train-ai": "n" },
      groups: {
        agents: ["bingbot", "YandexBot"],
        disallow: "/drafts/",
        allow: "/drafts/open",
        crawlDelay: 2,
      },
      comment: "Ours",
      extraLines: "License: https://a.example/license.xml",
    }),
  );
});

test("Send to Compare leaves the live file, and Send to Test checks the new one", async () => {
  await fill("#disallow", "/drafts/");
  await press("Send to Compare");
  expect(await editorText("after")).toBe("User-agent: *\nDisallow: /drafts/\n");
  expect(await editorText("robots")).toContain("GPTBot");
  await view("Generate");
  await press("Send to Test");
  expect(await text("#totals")).toBe("3 URLs: 1 allowed, 2 blocked.");
});

test("each error stands at its field with the user's own line number, in view on a phone", async () => {
  await page.setViewportSize(PHONE);
  await fill("#sitemaps", "\n/s.xml");
  await fill("#allow", "\n\n/cart,Basket");
  await fill("#disallow", "# Files\n/a\n\n.pdf");
  expect([
    await text("#disallow-problem"),
    await text("#allow-problem"),
    await text("#sitemaps-problem"),
  ]).toEqual([
    expect.stringMatching(/^Line 4: ".pdf".*"\/\*.pdf"/),
    expect.stringMatching(/^Line 3: "\/cart,Basket"/),
    expect.stringMatching(/^Line 2: "\/s.xml"/),
  ]);
  expect([await count('[aria-invalid="true"]'), await isInView("#disallow-problem")]).toEqual([3, true]);
});

test("a group's errors stand at its fields", async () => {
  await page.click("#group-box summary");
  await fill("#group-disallow", "/a");
  expect(await text("#group-agents-problem")).toBe("Name the crawlers that these rules are for.");
  await fill("#group-agents", "bingbot");
  await fill("#group-delay", "soon");
  expect([await count('[aria-invalid="true"]'), await text("#group-delay-problem")]).toEqual([
    1,
    expect.stringContaining('"soon"'),
  ]);
});

test.each(["Enter", "Tab"])("a half typed value gets no error until %s leaves it", async (key) => {
  await page.locator("#sitemaps").pressSequentially("https:/");
  expect(await count('[aria-invalid="true"]')).toBe(0);
  await page.keyboard.press(key);
  await page.waitForSelector('#sitemaps[aria-invalid="true"]');
});

test("a file that lacks a half typed line is not sent, and the keyboard goes to that field", async () => {
  await page.locator("#disallow").pressSequentially("?sort=");
  await press("Send to Test");
  expect(await page.getAttribute('[aria-invalid="true"]:focus', "id")).toBe("disallow");
  expect(await page.isVisible("#generated")).toBe(true);
});
