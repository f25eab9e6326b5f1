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

describe("what check shows", () => {
  const SHOP = "User-agent: *\nDisallow: /shop\nAllow: /shop/sale\nDisallow: /unused\nDisalow: /typo\n";
  const FORMATS = ["text", "json", "csv", "svg"];
  const tokens = async (args) => JSON.parse((await cli(args)).stdout).crawlers.map(({ token }) => token);

  test("--agent takes lists and purposes, and leaves a full User-Agent string whole", async () => {
    expect(
      await tokens("check robots.txt --format json --agent Googlebot,bingbot --agent googlebot"),
    ).toEqual(["Googlebot", "bingbot"]);
    expect(await tokens("check robots.txt --format json --agent ai-training")).toEqual(
      expect.arrayContaining(["GPTBot", "ClaudeBot"]),
    );
    const full = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2)";
    expect(await tokens(["check", "robots.txt", "--format=json", "--agent", full])).toEqual(["GPTBot"]);
  });

  test.each(FORMATS)("--only filters %s, and not the exit code", async (format) => {
    const { code, stdout } = await cli(
      `check - /shop/hats /open oops --only blocked --format ${format}`,
      SHOP,
    );
    expect([code, ...["/shop/hats", "/open", "oops"].map((url) => stdout.includes(url))]).toEqual([
      2,
      true,
      false,
      false,
    ]);
  });

  test.each(FORMATS)(
    "%s has the explanation, the other reading and a crawler that may not obey",
    async (format) => {
      const { stdout } = await cli(
        `check - /shop/sale/1 /typo /shop --explain --agent ChatGPT-User --format ${format}`,
        SHOP,
      );
      expect(stdout).toContain("Loses: it is shorter");
      expect(stdout).toContain("Read as Google reads it, this would be blocked");
      expect(stdout).toContain(format === "json" ? '"obeys":"not-always"' : "may not obey");
    },
  );

  test("with --expect, text shows the failures and the totals", async () => {
    const { stdout } = await cli("check - /shop/hats /open --expect allowed", SHOP);
    expect(stdout).toMatch(/1 allowed, 1 blocked\n\n {2}Blocked {2}\/shop\/hats .*\n$/);
  });

  test("--coverage counts over all batches, and lists the rules that decided nothing", async () => {
    put("list.txt", "/shop/a\n".repeat(4500));
    const args = "check - --urls list.txt --agent MyBot --coverage";
    expect((await cli(args, SHOP)).stdout).toMatch(
      /Disallow \/shop +4500 URLs\n {2}Decided none\n.*\/shop\/sale\n.*\/unused\n$/,
    );
    expect((await cli(`${args} --format csv`, SHOP)).stdout).toContain("MyBot,*,2,Disallow,/shop,4500\r\n");
  });

  test("tells what it skipped, and asks for --column by name", async () => {
    put("list.csv", "Crawl of May\nFrom,To\n/a,/b");
    expect((await cli("check robots.txt --urls list.csv")).stderr).toContain('such as --column "From"');
    expect((await cli("check robots.txt --urls list.csv --column to")).stderr).toContain(
      'skipped line 1 (title) "Crawl of May", line 2 (header) "From,To"',
    );
  });

  test("a Windows-1252 entry is one error row", async () => {
    put("list.txt", Buffer.from("/café\n/b", "latin1"));
    expect(await cli("check robots.txt --urls list.txt")).toMatchObject({
      code: 2,
      stdout: expect.stringContaining("1 blocked, 1 not checked"),
    });
  });

  test("--origin refuses another site's URL, and without it a mixed list is pointed out", async () => {
    const args = "check robots.txt https://a.example/ https://b.example/";
    expect(await cli(args)).toMatchObject({ code: 0, stderr: expect.stringContaining("2 origins") });
    expect(await cli(`${args} --origin a.example`)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining("1 allowed, 0 blocked, 1 not checked"),
    });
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
    [401, 2, /refused the request \(HTTP 401\)/],
    [403, 2, /refused the request \(HTTP 403\)/],
    [503, 2, /unreachable: HTTP 503/],
  ])("HTTP %i exits with %i, and says why without credentials", async (status, code, message) => {
    const result = await cli(
      `check ${(await serve(answer(status))).origin.replace("//", "//me:secret@")} /b`,
    );
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toContain("secret");
  });

  test.each(["text", "json", "csv", "svg"])("%s carries the fetch status", async (format) => {
    for (const status of [200, 404]) {
      const site = await serve(answer(status, FILE));
      expect((await cli(`check ${site.origin} /b --format ${format}`)).stdout).toMatch(
        new RegExp(`(HTTP |"httpStatus":)${status}`),
      );
    }
  });

  test("a page is checked, and another site's is not", async () => {
    const { origin } = await serve(answer(200, FILE));
    expect(await cli(`check ${origin}/b --expect allowed`)).toMatchObject({ code: 1 });
    const { code, stdout } = await cli(`check ${origin} https://other.example/page --format json`);
    expect([code, JSON.parse(stdout).crawlers[0].rows]).toMatchObject([2, [{ code: "other-origin" }]]);
  });

  test("a staged copy that is not there does not pass for a site without a file", async () => {
    const { origin } = await serve(answer(404));
    expect((await cli(`check ${origin}/staged/robots.txt /a --expect allowed`)).code).toBe(2);
  });

  test("a file that a redirect led to governs both sites", async () => {
    const www = await serve(answer(200, FILE));
    const bare = await serve(answer(301, "", { location: `${www.origin}/robots.txt` }));
    expect((await cli(`check ${bare.origin} ${bare.origin}/a ${www.origin}/a --expect allowed`)).code).toBe(
      0,
    );
  });
});
