import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const TESTER_URL = pathToFileURL("dist/tester.html").href;

export const CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update"];

/** The browser that an environment variable names, or else the first of these commands on the PATH. */
export function findBrowser(variable, ...commands) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(existsSync);
  const path = process.env[variable] ?? onPath;
  if (!path) throw new Error(`Install ${commands[0]}, or set ${variable} to its path.`);
  return path;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium"), args: CHROMIUM_FLAGS });
}

/** Waits until the page shows the results for what it has been given. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

/** Opens text or bytes as a file into the editor called `name`. */
export async function openFile(page, name, content, fileName = "file.txt") {
  await page.setInputFiles(`#${name}-picker`, {
    name: fileName,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  await settled(page);
}
