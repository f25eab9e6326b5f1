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
  await browser.close();
  printTable(
    "The tester page",
    ["Input", "Key to frame, median ms", "Worst, ms", "Last key to results, ms"],
    rows,
  );
}
