import { expect, test } from "vitest";
import { version } from "../../package.json";
import { cli, FILE, got } from "../support/cli.js";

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
  ["generate --block Stranger --output robots.txt", '--block: "Stranger"'],
  ["edit robots.txt", "Say what to change"],
  ["edit --block GPTBot", "Name one robots.txt"],
  ["edit - --block GPTBot --write", "needs a file"],
  ["edit robots.txt --disallow= --write", "empty value"],
  ["edit robots.txt --disallow .pdf --write", '--disallow: ".pdf"'],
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
  for (const name of ["", "check", "lint", "diff", "crawlers", "generate", "edit"]) {
    expect(await cli(`${name} --help`)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(`Usage: robotstxt-kit ${name}[^]*Examples:`),
    });
  }
  expect((await cli("--version")).stdout).toBe(`${version}\n`);
});
