import { chmodSync, chownSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, cli, cwd, FILE, got, put } from "../support/cli.js";
import { run } from "../support/process.js";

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
    $schema: "./options.schema.json",
    defaultPolicy: " ALLOW",
    contentSignal: { search: "No" },
    groups: [{ agents: ["*"], allow: ["/Use"], crawlDelay: "2.5" }],
  };
  expect((await cli(["generate", "--config", JSON.stringify(config)])).stdout).toBe(
    "User-agent: *\nContent-Signal: search=no\nCrawl-delay: 2.5\nAllow: /Use\n",
  );
});

test("generate joins a file of paths, a configuration and flags", async () => {
  put("config.json", '\ufeff{ "disallow": "/a", "contentSignal": { "search": "yes" } }');
  const args =
    "generate - --config config.json --disallow c --allow /d --default allow --block GPTBot,ccbot --sitemap https://a.example/s --content-signal ai-train=no --output new.txt";
  expect(await cli(args, "# private\r\n\r\n/b\r\n")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(got("new.txt").split("\n")).toEqual([
    ...[
      "User-agent: *",
      "Content-Signal: search=yes, ai-train=no",
      "Allow: /d",
      "Disallow: /a",
      "Disallow: /b",
      "Disallow: /c",
      "",
    ],
    ...["User-agent: GPTBot", "User-agent: CCBot", "Disallow: /", "", "Sitemap: https://a.example/s", ""],
  ]);
});

test("a bad path is reported by its line in the paths file", async () => {
  const { code, stderr } = await cli("generate -", "#internal\n/a # staff only\n\nexample.com/b\n");
  expect(code).toBe(2);
  expect(stderr).toMatch(/<stdin>:4: "example.com\/b".*Write "\/b"/);
});

test("generate says what replacing a file opened", async () => {
  const { stderr } = await cli("generate --disallow /b --output robots.txt");
  expect(stderr).toMatch(/Newly opened for \* .*: \/a\n/);
  expect(stderr).toMatch(/Newly blocked for \* .*: \/b\n/);
});

test("edit prints the new file, and leaves the old one", async () => {
  expect(await cli("edit robots.txt --unblock Googlebot -", "/c\n")).toEqual({
    code: 0,
    stdout: "User-agent: *\nDisallow: /a\nDisallow: /c\n",
    stderr: "",
  });
  expect(got("robots.txt")).toBe(FILE);
});

test("edit --write says what became blocked and who follows, and a second run has nothing to change", async () => {
  const args = "edit robots.txt --block Googlebot --write";
  const { code, stdout, stderr } = await cli(args);
  expect([code, stdout, got("robots.txt")]).toEqual([0, "", `${FILE}Disallow: /\n`]);
  expect(stderr).toMatch(/Newly blocked for Googlebot, and through their group .*Applebot.*: the whole site/);
  expect((await cli(args)).stderr).toContain("Nothing to change");
});

test("edit keeps the bytes of a file with a byte order mark and CRLF", async () => {
  put("robots.txt", "\ufeffUser-agent: *\r\nDisallow: /é\r\n");
  await cli("edit robots.txt --disallow /b --write");
  expect(got("robots.txt")).toBe("\ufeffUser-agent: *\r\nDisallow: /é\r\nDisallow: /b\r\n");
});

test.each([
  [Buffer.from("# caf\xe9\nUser-agent: *\nDisallow:\n", "latin1"), "not UTF-8"],
  [Buffer.from("<!doctype html><title>Not found</title>"), "HTML page"],
  [Buffer.from('{\n  "name": "shop"\n}\n'), "no line of a robots.txt"],
])("edit leaves a file that it must not change %#", async (bytes, cause) => {
  put("robots.txt", bytes);
  const { code, stderr } = await cli("edit robots.txt --block GPTBot --write");
  expect([code, got("robots.txt")]).toEqual([2, bytes.toString()]);
  expect(stderr).toMatch(`Cannot edit robots.txt: `);
  expect(stderr).toContain(cause);
});

test("edit explains the stars that it added, and no others", async () => {
  const text = "User-agent: *\nAllow: /*.html$\nDisallow: /old*\n";
  const { stderr } = await cli("edit - --disallow /a.html --disallow /downloads/*", text);
  expect(stderr).toContain("Keep the stars in /a.html**: ");
});

test.each([
  ["--unblock CCbott", "no group for CCbott"],
  ["--unblock CCBot", "still closes the home page to CCBot"],
  ["--allow /public", "/public is still blocked for *. Line 2"],
  ["--disallow /", "ignore the * group"],
])("edit %s says what it left undone on a closed site", async (flags, note) => {
  const { code, stderr } = await cli(`edit - ${flags}`, "User-agent: *\nDisallow: /\n");
  expect(code).toBe(0);
  expect(stderr).toContain(note);
});

test("a replaced file keeps its owner, its mode and a link to it", async () => {
  const file = join(cwd, "robots.txt");
  // Only root can give a file away.
  if (process.getuid?.() === 0) chownSync(file, 1234, 1234);
  chmodSync(file, 0o640);
  symlinkSync("robots.txt", join(cwd, "link.txt"));
  const { uid, gid, mode } = statSync(file);
  await cli("edit link.txt --disallow /c --write");
  expect(got("robots.txt")).toContain("/c");
  expect(statSync(file)).toMatchObject({ uid, gid, mode });
  expect(lstatSync(join(cwd, "link.txt")).isSymbolicLink()).toBe(true);
});

test.each(["> out.txt", "--output robots.txt"])(
  "a short write by generate %s exits with 2",
  async (target) => {
    put("paths.txt", Array.from({ length: 500 }, (_, index) => `/page/${index}`).join("\n"));
    const script = `trap "" XFSZ; ulimit -f 1; "$0" generate paths.txt ${target}`;
    const { code, stderr } = await run("sh", ["-c", script, BIN], { cwd });
    expect([code, got("robots.txt")]).toEqual([2, FILE]);
    expect(stderr).toContain("Cannot write");
  },
);
