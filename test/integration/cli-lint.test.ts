import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, cwd, got, put } from "../support/cli.js";

describe("lint", () => {
  const FLAWED = "\ufeffUser-agent: *\r\nDisalow: a/ # why\r\nCrawl-delay: 1\r\n";

  test("shows each finding with its place and its line", async () => {
    put("bad.txt", FLAWED);
    const { code, stdout } = await cli("lint robots.txt bad.txt");
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^bad.txt:2:1: error: .*\[unknown-directive\]\n +2 \| Disalow: a\/ # why\n +\| \^{7}\n/,
    );
    expect(stdout).toMatch(/1 error, 1 warning in 2 files. --fix can mend 1.\n$/);
  });

  test.each([
    ["", 0],
    ["--max-warnings 150", 0],
    ["--max-warnings 149", 1],
  ])("150 warnings with %j exit with %i", async (args, code) => {
    expect((await cli(`lint - ${args}`, `User-agent: *\n${"Crawl-delay: 1\n".repeat(150)}`)).code).toBe(code);
  });

  test("writes JSON and GitHub annotations", async () => {
    put("a,b.txt", "User-agent: *\nDisallow: /a$b");
    expect((await cli("lint a,b.txt --format github")).stdout).toMatch(
      /^::warning file=a%2Cb.txt,line=2,col=13,endColumn=14,title=misplaced-dollar::.*%2524\.\n$/,
    );
    expect(JSON.parse((await cli("lint robots.txt --hints --format json")).stdout)).toMatchObject([
      { file: "robots.txt", warnings: [{ severity: "hint" }] },
    ]);
  });

  test("--fix mends all that it can, through a link, and keeps everything else", async () => {
    put("real.txt", FLAWED);
    chmodSync(join(cwd, "real.txt"), 0o640);
    symlinkSync("real.txt", join(cwd, "link.txt"));
    expect(await cli("lint link.txt --fix")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Fixed 2 problems"),
    });
    expect(got("real.txt")).toBe(FLAWED.replace("Disalow: a/", "Disallow: /a/"));
    expect([
      statSync(join(cwd, "real.txt")).mode & 0o777,
      lstatSync(join(cwd, "link.txt")).isSymbolicLink(),
      readdirSync(cwd).length,
    ]).toEqual([0o640, true, 3]);
  });

  test("--fix leaves a file that is not UTF-8 alone", async () => {
    const bytes = Buffer.from("User-agent: *\nDisalow: /a # é", "latin1");
    put("old.txt", bytes);
    expect(await cli("lint old.txt --fix")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("not UTF-8"),
    });
    expect(readFileSync(join(cwd, "old.txt"))).toEqual(bytes);
  });

  test("a file that cannot be read does not hide the others", async () => {
    expect(await cli("lint absent.txt robots.txt")).toMatchObject({
      code: 2,
      stdout: "No problems in 1 file.\n",
    });
  });
});
