import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const TESTER_URL = pathToFileURL("dist/tester.html").href;

/** Starts the Chromium that `CHROMIUM` names, or the one on the PATH. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}

/** Waits until the page shows the results for what it has been given. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

/** Opens text as a file into the editor called `name`. */
export async function openFile(page, name, content) {
  const before = await page.innerText(`#${name}-editor`);
  await page.setInputFiles(`#${name}-picker`, {
    name: "file.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  await page.waitForFunction(
    ([id, text]) => document.getElementById(id).innerText !== text,
    [`${name}-editor`, before],
  );
  await settled(page);
}
