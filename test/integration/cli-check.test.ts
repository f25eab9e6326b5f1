import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { checkUrls, parse, toCsv } from "../../src/index.js";
import { answer, serve } from "../support/server.js";
import { BIN, cli, cwd, FILE, put } from "../support/cli.js";

describe("check", () => {
  test("prints the group and each verdict with its line, for Googlebot by default", async () => {
    const { code, stdout, stderr } = await cli("check - /a https://a.example/b", FILE);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^Googlebot\n {2}Group +Googlebot, its own \(line 3\)\n/);
    expect(stdout).toMatch(
      /Allowed {2}\/a +No rule matched.*\n {2}Blocked {2}https:\/\/a.example\/b {2}Line 4: Disallow \/b\n$/,
    );
  });

  test.each([
    ["/a --expect allowed", 0],
    ["/a /b --expect allowed", 1],
    ["/b --expect blocked --format csv", 0],
    ["/b --expect blocked --agent Googlebot --agent Other --format svg", 1],
  ])("%s exits with %i", async (args, code) =>
    expect(await cli(`check robots.txt ${args}`)).toMatchObject({
      code,
      stderr: code ? expect.stringContaining("1 check failed") : "",
    }),
  );

  test("JSON and CSV hold the library's report, over several batches and lists", async () => {
    const urls = Array.from({ length: 4500 }, (_, index) => `/${"abc"[index % 3]}${index}`);
    put(
      "list.csv",
      `From;To\n${urls
        .slice(1)
        .map((url) => `/x;${url}`)
        .join("\n")}`,
    );
    const args = `check robots.txt ${urls[0]} --urls list.csv --column to --agent Applebot --agent Other --format`;
    const report = checkUrls(parse(FILE), ["Applebot", "Other"], urls);
    expect(JSON.parse((await cli(`${args} json`)).stdout)).toEqual(report);
    expect((await cli(`${args} csv`)).stdout).toBe(toCsv(report));
  });

  test("an error row ends in 2, after the full report", async () => {
    expect(await cli("check robots.txt oops /b")).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/Error +oops[^]*Blocked/),
      stderr: expect.stringMatching(/^.*"oops".*\n$/),
    });
  });

  test.each([
    ["<!doctype html>", "HTML"],
    [Buffer.from(FILE, "utf16le"), "UTF-16"],
  ])("a broken file is not passed in silence %#", async (input, cause) => {
    for (const args of ["check - /b", "crawlers -", "diff robots.txt -"])
      expect((await cli(args, input)).stderr).toContain(cause);
  });

  test("--dialect is obeyed", async () => {
    expect(
      (await cli("check - /a --dialect google --expect blocked", "User-agent: *\nDisalow: /a")).code,
    ).toBe(0);
  });

  test("a closed pipe is no error", async () => {
    put("list.txt", "/a\n".repeat(100_000));
    const child = spawn(BIN, ["check", "robots.txt", "--urls", "list.txt"], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });
});

describe("a URL in place of a file", () => {
  test("is fetched: a site's robots.txt, or the very text file named", async () => {
    const site = await serve(answer(200, FILE));
    for (const path of ["/page", "/staged/robots.txt"])
      expect((await cli(`diff ${site.origin}${path} robots.txt`)).code).toBe(0);
    expect(site.requests.map(({ url }) => url)).toEqual(["/robots.txt", "/staged/robots.txt"]);
  });

  test.each([
    [404, 0, /missing \(HTTP 404\)/],
    [503, 2, /unreachable: HTTP 503/],
  ])("HTTP %i exits with %i, and says why without credentials", async (status, code, message) => {
    const result = await cli(
      `check ${(await serve(answer(status))).origin.replace("//", "//me:secret@")} /b`,
    );
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toContain("secret");
  });
});
