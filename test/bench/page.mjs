/* The tester page in Chromium. */
import { launchChromium, openFile, settled, TESTER_URL } from "../support/browser.mjs";
import { median, printTable } from "./harness.mjs";
import { onHost, pathsFor } from "./inputs.mjs";

/** Types into the robots.txt, and gives the time from each key to the next frame. */
async function type(tab) {
  await tab.evaluate(() => {
    const delays = (globalThis.delays = []);
    globalThis.onkeydown = ({ timeStamp }) =>
      globalThis.requestAnimationFrame(() => delays.push(performance.now() - timeStamp));
  });
  await tab.click("#robots-editor .cm-content");
  await tab.keyboard.type("some/more/typing/in/a/rule/", { delay: 80 });
  const start = performance.now();
  await tab.keyboard.type("x");
  await settled(tab);
  const results = performance.now() - start;
  const delays = await tab.evaluate(() => globalThis.delays);
  return [median(delays), Math.max(...delays), results];
}

const lines = (length, make) => Array.from({ length }, (_, index) => make(index)).join("\n");

/** A file for `*`. Every tenth rule is misspelt if `flawed`. 18,000 rules stay within what `edit` takes. */
function fileOf(rules, flawed = false) {
  const name = (index) => (flawed && index % 10 === 0 ? "Disalow" : "Disallow");
  return `User-agent: *\n${lines(rules, (index) => `${name(index)}: /d/${index}/p`)}\n`;
}

function sitemapOf(urls) {
  return `<urlset>\n${lines(urls, (index) => `<url><loc>https://example.com/d/${index}/page</loc></url>`)}\n</urlset>`;
}

async function press(tab, selector) {
  await tab.locator(selector).first().dispatchEvent("click");
  await settled(tab);
}

/** Each action with the part of the page that it must fill, so that a refusal is never timed as a result. */
function actionsOn(tab, rules, urls) {
  return [
    ["Open a file", () => openFile(tab, "robots", fileOf(rules, true)), "#file-status .bad"],
    ["Open a sitemap, five crawlers", () => openFile(tab, "urls", sitemapOf(urls)), "#rows :text('/d/99/')"],
    ["Show more rows", () => press(tab, "#rows-more"), "#rows :text('/d/199/')"],
    ["Explain a row", () => press(tab, "#rows .pointing"), ".explanation li"],
    ["Reload", () => tab.reload().then(() => settled(tab)), "#rows :text('/d/99/')"],
    ["Show Validate", () => press(tab, "#validate-tab"), "#problems li"],
    ["Fix one line", () => press(tab, "#problems button.small"), "#notice ins"],
    ["Fix all", () => press(tab, "#fix-all"), "#file-status .good"],
    ["Show Crawlers", () => press(tab, "#crawlers-tab"), ".crawler .badge"],
    ["Block AI training", () => press(tab, '[aria-label="Block all in AI training"]'), "#notice ins"],
    ["Show Compare", () => press(tab, "#compare-tab"), "#changes tr"],
    ["Show more changes", () => press(tab, "#changes-more"), "#changes tr:nth-child(101)"],
  ];
}

async function timeActions(browser, rules, urls) {
  const tab = await browser.newPage();
  await tab.goto(TESTER_URL);
  await tab.fill("#agent", "Googlebot, bingbot, GPTBot, Applebot, CCBot");
  const times = new Map();
  for (const [name, act, result] of actionsOn(tab, rules, urls)) {
    const start = performance.now();
    await act();
    times.set(name, performance.now() - start);
    if ((await tab.locator(result).count()) === 0) throw new Error(`"${name}" gave no result.`);
  }
  await tab.close();
  return times;
}

export async function page(sites) {
  const browser = await launchChromium();
  const rows = [];
  for (const [name, { text }, count] of [
    ["Median file, 100 URLs", sites[sites.length >> 1], 100],
    ["Largest file, 10,000 URLs", sites.at(-1), 10_000],
  ]) {
    const tab = await browser.newPage();
    await tab.goto(TESTER_URL);
    await openFile(tab, "robots", text);
    await openFile(tab, "urls", onHost(pathsFor(text, 1, count)).join("\n"));
    rows.push([name, ...(await type(tab))]);
    await tab.close();
  }
  const small = await timeActions(browser, 1800, 5000);
  const large = await timeActions(browser, 18_000, 50_000);
  await browser.close();
  printTable(
    "The tester page",
    ["Input", "Key to frame, median ms", "Worst, ms", "Last key to results, ms"],
    rows,
  );
  printTable(
    "The tester page: from an action to its result",
    ["Action", "1,800 rules and 5,000 URLs, ms", "18,000 rules and 50,000 URLs, ms"],
    [...small].map(([name, time]) => [name, time, large.get(name)]),
  );
}
