import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, inject, test } from "vitest";
import { examples, PAGES, runExample } from "../support/examples.js";

// The Redis recipe runs with the Redis tests.
const runnable = examples.filter(({ code }) => !code.startsWith("npm ") && !code.includes("REDIS_URL"));

test("the manual has examples in each language", () => {
  expect(new Set(runnable.map(({ language }) => language))).toEqual(new Set(["js", "cjs", "sh"]));
});

test.each(runnable)("the example at $name gives what it shows", async (example) => {
  const { code, stdout, stderr } = await runExample(example, inject("project"));
  expect({ code, stderr }).toEqual({ code: example.exitCode, stderr: "" });
  // Only a script for a build may leave its output out.
  if (example.stdout !== undefined || example.language !== "sh") expect(stdout).toBe(example.stdout);
});

test.each(PAGES)("%s names only scripts and files that exist", (page) => {
  const text = readFileSync(page, "utf8");
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const named = (pattern) => Array.from(text.matchAll(pattern), (found) => found[1]);
  expect(named(/npm run ([\w:]+)/g).filter((script) => !(script in scripts))).toEqual([]);
  expect(named(/\]\((?!http)([^#)]+)/g).filter((file) => !existsSync(join(dirname(page), file)))).toEqual([]);
});
