import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeEach, describe, expect, inject, test } from "vitest";
import { version } from "../../package.json";
import { checkUrls, parse, toCsv } from "../../src/index.js";
import { run } from "../support/process.js";
import { answer, serve } from "../support/server.js";

const BIN = join(inject("project"), "node_modules/.bin/robotstxt-kit");
const FILE = "User-agent: *\nDisallow: /a\nUser-agent: Googlebot\nDisallow: /b\n";

let cwd;
const cli = (args, input?) =>
  run(BIN, typeof args === "string" ? args.split(" ").filter(Boolean) : args, { cwd, input });
const put = (name, content) => writeFileSync(join(cwd, name), content);
const got = (name) => readFileSync(join(cwd, name), "utf8");

beforeEach(() => {
  cwd = mkdtempSync(join(inject("project"), "cli-"));
  put("robots.txt", FILE);
});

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

test.each([
  [`# note\n${FILE}`, 0, /^No verdict changes/],
  [
    FILE.replace("/b", "/c"),
    1,
    /^Googlebot\n {2}Newly blocked\n {4}\/c\n[^]*Newly opened\n {4}\/b\n {6}was {2}Line 4/,
  ],
  [`${FILE}Crawl-delay: 1`, 1, /^Crawl-delay for Googlebot: not stated → 1 s/],
])("diff with %j exits with %i", async (input, code, stdout) => {
  expect(await cli("diff robots.txt -", input)).toEqual({
    code,
    stdout: expect.stringMatching(stdout),
    stderr: "",
  });
  expect(JSON.parse((await cli("diff robots.txt - --format json", input)).stdout).complete).toBe(true);
});

test("crawlers groups by purpose, in each format", async () => {
  expect((await cli("crawlers robots.txt")).stdout).toMatch(
    /^Search\n {2}Googlebot +Partly closed[^]*\nAdvertising\n {2}AdsBot-Google +Open/,
  );
  expect(JSON.parse((await cli("crawlers robots.txt --format json")).stdout)[0]).toMatchObject({
    crawler: { token: "Googlebot" },
    group: { kind: "own" },
  });
  expect((await cli("crawlers robots.txt --format csv")).stdout).toContain(
    "\r\nsearch,Googlebot,Google,partly-closed,",
  );
});

test.each(["Path", "Private paths", "Private:", "Path;Note", "```", "Disallow: /b"])(
  "generate does not turn the line %j into a rule",
  async (line) => {
    const { code, stdout, stderr } = await cli("generate -", `# Closed\n${line}\n/a\n`);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(`<stdin>:2: "${line}" may not be a path`);
  },
);

test("generate reads a configuration's choices in any letter case, and a delay as text", async () => {
  const config = {
    defaultPolicy: " DISALLOW",
    contentSignal: { search: "No" },
    groups: [{ agents: ["*"], allow: ["/Use"], crawlDelay: "2.5" }],
  };
  expect((await cli(["generate", "--config", JSON.stringify(config)])).stdout).toBe(
    "User-agent: *\nContent-Signal: search=no\nCrawl-delay: 2.5\nAllow: /Use\nDisallow: /\n",
  );
});

test("generate joins a file of paths, a configuration and flags", async () => {
  put("config.json", '\ufeff{ "disallow": ["/a"], "contentSignal": { "search": "yes" } }');
  const args =
    "generate - --config config.json --disallow c --allow /d --default disallow --block GPTBot,ccbot --sitemap https://a.example/s --content-signal ai-train=no --output robots.txt";
  expect(await cli(args, "# private\r\n\r\n/b\r\n")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(got("robots.txt").split("\n")).toEqual([
    ...[
      "User-agent: *",
      "Content-Signal: search=yes, ai-train=no",
      "Allow: /d",
      "Disallow: /",
      "Disallow: /a",
      "Disallow: /b",
      "Disallow: /c",
      "",
    ],
    ...["User-agent: GPTBot", "User-agent: CCBot", "Disallow: /", "", "Sitemap: https://a.example/s", ""],
  ]);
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

test.each([
  "check - /\x1b\x9b",
  "check - /\x1b\x9b --format json",
  "check - /\x1b\x9b --format csv",
  "check - \x1b --format svg",
  "lint -",
  "lint - --format github",
  "diff robots.txt -",
  "crawlers -",
  "lint \x1b",
])("no control character or colour reaches the output of %j", async (args) => {
  const { stdout, stderr } = await cli(
    args,
    "User-agent: *\nDisallow: /\x1b\x9b\nContent-Signal: \x1b=\x9b\nSitemap: https://a.example/\x1b\n\x1b\x9b\u202e",
  );
  expect(stdout + stderr).toMatch(/\\u00[19]b/);
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\r\n]|\u202e/u);
});

test.each([
  ["", "Name a command"],
  ["frob", '"frob"'],
  ["check", "Name a robots.txt"],
  ["check absent.txt /a", "absent.txt: no such file"],
  ["check . /a", "directory"],
  ["check robots.txt /a --agent=", "agent"],
  ["check robots.txt /a --agent", "--agent"],
  ["check robots.txt /a --frob", "--frob"],
  ["check robots.txt /a --format xml", "--format"],
  ["check robots.txt /a --dialect bing", "--dialect"],
  ["check robots.txt --expect allowed", "at least one URL"],
  ["check robots.txt --urls -", "no URLs"],
  ["check - --urls -", "only once"],
  ["lint - --fix", "needs files"],
  ["lint robots.txt --max-warnings x", "--max-warnings"],
  ["diff robots.txt", "two files"],
  ["generate --block Stranger --output robots.txt", "block[0]"],
  ["generate --config robots.txt", "not valid JSON"],
  ["generate --content-signal no", "key=value"],
  ["generate --output absent/robots.txt", "Cannot write"],
])("%j prints one line and exits with 2", async (args, cause) => {
  const { code, stdout, stderr } = await cli(args);
  expect([code, stdout, got("robots.txt")]).toEqual([2, "", FILE]);
  expect(stderr).toMatch(/^robotstxt-kit: .*\n$/);
  expect(stderr).toContain(cause);
});

test("input over the limit is refused", async () => {
  expect(await cli("lint -", "#".repeat(9 * 2 ** 20))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("8 MiB"),
  });
});

test("each command has help with examples, and there is a version", async () => {
  for (const name of ["", "check", "lint", "diff", "crawlers", "generate"]) {
    expect(await cli(`${name} --help`)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(`Usage: robotstxt-kit ${name}[^]*Examples:`),
    });
  }
  expect((await cli("--version")).stdout).toBe(`${version}\n`);
});
