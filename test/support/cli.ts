import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, inject } from "vitest";
import { run } from "./process.js";

export const BIN = join(inject("project"), "node_modules/.bin/robotstxt-kit");
export const FILE = "User-agent: *\nDisallow: /a\nUser-agent: Googlebot\nDisallow: /b\n";

/** Each test runs the installed command in a new folder that holds `FILE` as robots.txt. */
export let cwd;

export const cli = (args, input?) =>
  run(BIN, typeof args === "string" ? args.split(" ").filter(Boolean) : args, { cwd, input });
export const put = (name, content) => writeFileSync(join(cwd, name), content);
export const got = (name) => readFileSync(join(cwd, name), "utf8");

beforeEach(() => {
  cwd = mkdtempSync(join(inject("project"), "cli-"));
  put("robots.txt", FILE);
});
