import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, inject, test } from "vitest";
import { run } from "../support/process.js";

const cwd = inject("project");
const installed = join(cwd, "node_modules/robotstxt-kit");
const tool = (name, ...args) => run(resolve("node_modules/.bin", name), args, { cwd });

const bundle = (contents, options?) =>
  buildSync({
    stdin: { contents, resolveDir: cwd },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    ...options,
  }).outputFiles[0].text;

test.each([
  ["module", 'import * as kit from "robotstxt-kit"; import { fetchRobots } from "robotstxt-kit/fetch";'],
  ["commonjs", 'const kit = require("robotstxt-kit"), { fetchRobots } = require("robotstxt-kit/fetch");'],
])("works as %s, with one error class for both entry points", async (type, imports) => {
  const program = `${imports}
    const robots = kit.parse("User-agent: *\\nDisallow: /é\\nAllow: /é");
    console.log(kit.isAllowed(robots, "a", "/é"), kit.getWarnings(robots)[0].code, kit.diff(robots, kit.parse("")).equivalent);
    fetchRobots("oops").catch((error) => console.log(error instanceof kit.RobotsError));`;
  expect(await run(process.execPath, [`--input-type=${type}`, "-e", program], { cwd })).toEqual({
    code: 0,
    stdout: "true rule-never-applies true\ntrue\n",
    stderr: "",
  });
});

test("holds only what users need, and has no dependencies", () => {
  expect(readdirSync(installed).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
  expect(readdirSync(join(installed, "dist")).filter((name) => !/\.(?:c?js|d\.c?ts)$/.test(name))).toEqual([
    "tester.html",
  ]);
  expect(readdirSync(join(installed, "dist")).filter((name) => name.startsWith("chunk-"))).toHaveLength(2);
  expect(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).dependencies).toBeUndefined();
});

test("passes publint and attw", async () => {
  expect(await tool("publint", "run", inject("tarball"), "--strict")).toMatchObject({ code: 0 });
  expect(await tool("attw", inject("tarball"), "--no-definitely-typed")).toMatchObject({ code: 0 });
});

test("its types narrow as documented, under ESM and CommonJS", async () => {
  const files = ["unions.mts", "unions.cts"];
  for (const name of files) copyFileSync("test/integration/types/unions.ts", join(cwd, name));
  expect(
    await tool("tsc", "--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022,dom", ...files),
  ).toMatchObject({ code: 0, stdout: "" });
});

test("parse, selectGroup and evaluate bundle to 8 kB or less, minified and gzipped", () => {
  expect(
    gzipSync(bundle('export { parse, selectGroup, evaluate } from "robotstxt-kit"')).length,
  ).toBeLessThanOrEqual(8000);
});

test("the main entry runs in a bundle without Node's modules, network or eval", () => {
  const code = bundle('export * from "robotstxt-kit"', {
    format: "iife",
    globalName: "kit",
    platform: "neutral",
  });
  expect(code).not.toMatch(/\bfetch\(|node:/);
  const program = `${code}; kit.toCsv(kit.checkUrls(kit.parse(kit.generate({ disallow: ["/é"] })), "a", ["/é"]))`;
  expect(
    runInNewContext(
      program,
      { URL, TextDecoder, TextEncoder },
      { contextCodeGeneration: { strings: false } },
    ),
  ).toContain("Blocked");
});
