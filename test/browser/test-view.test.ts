import { expect, test } from "vitest";
import { checkUrls, parse, toCsv } from "../../src/index.js";
import { count, downloaded, fill, lines, open, page, paste, press, text, useTab, view } from "./tab.js";

useTab();

test("Test opens with a named group that replaces *, and follows the typing", async () => {
  expect(await text("#rows")).toContain("Allowed https://example.com/account/settings No rule matched");
  await fill("#agent", "Mozilla/5.0 (KHTML, like Gecko; compatible; bingbot/2.0)");
  expect(await text("#summary")).toMatch(
    /^Token read bingbot Group \*, as no group names it \(line 1\) .* search=yes, ai-train=no Totals 2 allowed, 1 blocked Sitemaps https:\/\/example.com\/sitemap.xml$/,
  );
  await page.selectOption("#filter", "blocked");
  expect(await text("#rows")).toBe(
    "✕ Blocked https://example.com/account/settings Line 3: Disallow /account/",
  );
});

test("each crawler gets its own reading unless one is chosen, and a row says when the other differs", async () => {
  await paste("robots", "User-agent: *\nDisalow: /");
  await paste("urls", "/a");
  expect(await text("#rows")).toMatch(/^✕ Blocked \/a Line 2: Disallow \/ .*RFC 9309/);
  await fill("#agent", "bingbot");
  expect(await text("#rows")).toMatch(/^✓ Allowed .*Google/);
  await page.selectOption("#dialect", "google");
  expect(await text("#rows")).toMatch(/^✕ Blocked/);
});

test("several crawlers stand side by side, and a filter leaves the URLs where they differ", async () => {
  await page.selectOption("#add-agent", "GPTBot");
  await paste("urls", "/drafts/a\n/b\noops");
  expect(await text("#columns")).toBe("URL Googlebot GPTBot");
  expect(await text("#rows")).toMatch(/^\/drafts\/a ✕ Blocked Line 9 ✕ Blocked Line 13 \/b .* oops ! Error /);
  await page.selectOption("#filter", "mixed");
  expect(await text("#rows")).toBe("/b ✓ Allowed No rule ✕ Blocked Line 13");
  await page.click("#rows td:nth-child(3) button");
  expect(await text(".marked")).toBe("Disallow: /");
});

test("a purpose stands for its crawlers, and those that may not obey are named", async () => {
  await paste("robots", "User-agent: *\nDisallow: /");
  await fill("#agent", "claude-user, User fetch");
  expect((await text("#columns")).match(/Claude-User/gi)).toHaveLength(1);
  expect(await text("#obey-note")).toMatch(/^May not obey robots.txt: .*ChatGPT-User/);
});

test("a row unfolds into all its matching rules, the winner first", async () => {
  await page.click("#rows tr:last-child code");
  expect(await text(".explanation")).toMatch(
    /Line 10: Allow \/drafts\/preview Wins.* Line 9: Disallow \/drafts\/ Loses/,
  );
  await press("Line 9: Disallow /drafts/", ".explanation");
  expect(await text(".marked")).toBe("Disallow: /drafts/");
});

test.each([
  ["another crawler", () => fill("#agent", "bingbot")],
  ["another filter", () => page.selectOption("#filter", "allowed")],
  ["another list", () => paste("urls", "/a")],
  ["another view", () => view("Crawlers")],
  ["a row that no rule decided", () => page.click("#rows tr:first-child code")],
])("a marked line ends with %s", async (_, act) => {
  await page.click("#rows tr:nth-child(2) code");
  expect(await text(".marked")).toBe("Disallow: /drafts/");
  await act();
  expect(await count(".marked")).toBe(0);
});

test("the gutter counts what each of the crawler's rules decided", async () => {
  await paste("urls", "/drafts/a\n/drafts/b");
  expect(await text("#robots-editor .coverage")).toBe("2× 0×");
  expect(await text("#coverage")).toContain("1 of 2 rules");
  await fill("#agent", " ");
  expect([await text("#test-problem"), await text("#robots-editor .coverage")]).toEqual([
    expect.stringContaining("Type a crawler's token"),
    "",
  ]);
});

test("skipped lines and a mix of sites are told", async () => {
  await paste("urls", "Export of May\n\nURL,Clicks\nhttps://a.example/,1\nhttps://b.example/,2");
  await page.click("#skipped-title");
  expect(await text("#skipped-box")).toBe(
    "Skipped 2 lines of the list Line 1 title: Export of May Line 3 header: URL,Clicks",
  );
  expect(await text("#list-note")).toContain("2 sites: https://a.example, https://b.example");
});

test("a sitemap index is not checked in place of its pages", async () => {
  await paste("urls", "<sitemapindex><sitemap><loc>https://a.example/1.xml</loc></sitemap></sitemapindex>");
  expect([await text("#test-problem"), await page.isVisible("#rows")]).toEqual([
    expect.stringContaining("sitemap index"),
    false,
  ]);
});

test.each([
  ["pasted", paste],
  ["opened", open],
])("a chosen column ends with its list when the next is %s", async (_, give) => {
  await paste("urls", "From,To\n/account/,/b");
  expect([await text("#column-choices"), await page.isVisible("#rows")]).toEqual(["From To", false]);
  await fill("#column", "1");
  expect(await text("#rows")).toContain("/account/");
  await give("urls", "https://a.example/a,b\nhttps://a.example/c");
  expect([await page.inputValue("#column"), await text("#rows code")]).toEqual(["", "https://a.example/a,b"]);
});

test("a large list shows in parts, Show more keeps the keyboard's place, and the CSV holds every row", async () => {
  const robots = `User-agent: *\n${lines(32_000, (index) => `Disallow: /docs/E${index}_01/`)}`;
  const urls = lines(10_000, (index) => `https://a.example/docs/E${index * 5}_01/é`);
  await open("robots", robots);
  await open("urls", urls);
  await fill("#agent", "bingbot");
  expect(await text("#totals")).toBe("10,000 URLs: 3,600 allowed, 6,400 blocked.");
  await page.press("#rows-more", "Enter");
  expect(await text("#rows-note")).toBe("Showing 200 of 10,000 URLs.");
  expect(await text("#rows :focus")).toContain("/docs/E500_01/é");
  expect(String(await downloaded("Download CSV"))).toBe(
    toCsv(checkUrls(parse(robots), "bingbot", urls.split("\n"))),
  );
});

test("more verdicts than the page can hold are refused", async () => {
  await fill("#agent", lines(101, (index) => `bot${index},`).replaceAll("\n", ""));
  await open(
    "urls",
    lines(20_000, (index) => `/${index}`),
  );
  expect(await text("#test-problem")).toContain("limit of 2,000,000 verdicts");
});
