import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import AjvDraft04 from "ajv-draft-04";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { cli, cwd, FILE, got, put } from "../support/cli.js";
import { answer, serve } from "../support/server.js";

const FLAWED = "\ufeffUser-agent: *\r\nDisalow: a/ # why\r\nCrawl-delay: 1\r\n";
/** Line 2 has a certain fix, and line 3 two suggestions. */
const MIXED = "User-agent: *\nDisalow: /cart\nDisallow: ?sort=\n";
const FORMATS = ["text", "json", "github", "sarif", "csv"];

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// One of the schema's patterns is not valid in Unicode mode.
const validateSarif = addFormats(new AjvDraft04({ strict: false, unicodeRegExp: false })).compile(schema);

async function sarif(...args) {
  const log = JSON.parse((await cli(["lint", ...args, "--format", "sarif"], MIXED)).stdout);
  validateSarif(log);
  expect(validateSarif.errors).toBeNull();
  return log.runs[0];
}

describe("text", () => {
  test("shows each finding with its place and its line, and ends with totals by code", async () => {
    put("bad.txt", FLAWED);
    put("worse.txt", `${FLAWED}Disalow: /b\n`);
    const { code, stdout } = await cli("lint robots.txt bad.txt worse.txt");
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^bad.txt:2:1: error: .*\[unknown-directive\]\n +2 \| Disalow: a\/ # why\n +\| \^{7}\n/,
    );
    expect(stdout.split("\n").slice(-6)).toEqual([
      "Totals by code",
      "      3  error    unknown-directive  in 2 files",
      "      2  warning  crawl-delay        in 2 files",
      "",
      "3 errors, 2 warnings in 3 files. --fix can mend 3.",
      "",
    ]);
  });

  test("tells a certain fix from suggestions", async () => {
    const { stdout } = await cli("lint -", MIXED);
    expect(stdout.match(/(?<== )(--fix mends this|Suggestion)/g)).toEqual([
      "--fix mends this",
      "Suggestion",
      "Suggestion",
    ]);
    expect(stdout).toMatch(/--fix can mend 1. 1 has suggestions to choose from.\n$/);
  });
});

describe("levels", () => {
  test.each([
    ["", 0],
    ["--max-warnings 150", 0],
    ["--max-warnings 149", 1],
    ["--max-warnings 0 --rule misplaced-dollar=off", 0],
    ["--rule misplaced-dollar=error", 1],
    ["--rule misplaced-dollar=error --rule crawl-delay=off,Misplaced-Dollar=Hint", 0],
  ])("150 warnings with %j exit with %i", async (args, code) => {
    const rules = Array.from({ length: 150 }, (_, index) => `Disallow: /${index}$b\n`).join("");
    expect((await cli(`lint - ${args}`, `User-agent: *\n${rules}`)).code).toBe(code);
  });

  test("a raised hint is given without --hints", async () => {
    const { code, stdout } = await cli("lint robots.txt --rule wildcard-rules-not-inherited=error");
    expect([code, stdout]).toEqual([1, expect.stringContaining("[wildcard-rules-not-inherited]")]);
  });

  test.each([
    ["crawl-delay", "use code=level"],
    ["crawl-dealy=off", '--rule "crawl-dealy": use crawl-delay'],
    ["crawl-delay=warn", '--rule "warn": use off, hint, warning or error'],
    ["__proto__=off", '--rule "__proto__"'],
  ])("--rule %s is refused before a file is changed", async (rule, message) => {
    put("bad.txt", FLAWED);
    expect(await cli(`lint bad.txt --fix --rule ${rule}`)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(got("bad.txt")).toBe(FLAWED);
  });
});

describe("formats", () => {
  test("github escapes its annotations, and ends with the totals", async () => {
    put("a,b.txt", "User-agent: *\nDisallow: /a$b");
    expect((await cli("lint a,b.txt --format github")).stdout).toMatch(
      /^::warning file=a%2Cb.txt,line=2,col=13,endColumn=14,title=misplaced-dollar::.*%2524.*\n1 warning in 1 file\..*\n$/,
    );
  });

  test("github, json and csv tell a certain fix from suggestions", async () => {
    const output = async (format) => (await cli(`lint - --format ${format}`, MIXED)).stdout;
    expect(await output("github")).toMatch(/^.*%0A--fix mends this\.\n.*(%0ASuggestion: .*){2}\n/);
    const [{ warnings }] = JSON.parse(await output("json"));
    expect(warnings.map(({ fix, suggestions }) => [fix?.text, suggestions?.length])).toEqual([
      ["Disallow", undefined],
      [undefined, 2],
    ]);
    expect((await output("csv")).split("\r\n")).toEqual([
      "\ufeffFile,Line,Column,Severity,Code,Message,Fix,Suggestions,Status",
      expect.stringMatching(/^<stdin>,2,1,error,unknown-directive,".*",certain,,$/),
      expect.stringMatching(/^<stdin>,3,11,error,invalid-pattern-start,".*",,".*\n.*",$/),
      "",
    ]);
  });

  test("csv has one header for many files, and no cell is a formula", async () => {
    put("=1+1.txt", FLAWED);
    const records = (await cli("lint robots.txt =1+1.txt --format csv")).stdout.split("\r\n");
    expect(records.map((record) => record.split(",")[0])).toEqual([
      "\ufeffFile",
      "'=1+1.txt",
      "'=1+1.txt",
      "",
    ]);
  });

  test("sarif describes each rule, and has only certain edits as fixes", async () => {
    const { tool, results, invocations } = await sarif("-");
    const deletedRegion = { startLine: 2, startColumn: 1, endLine: 2, endColumn: 8 };
    const replacements = [{ deletedRegion, insertedContent: { text: "Disallow" } }];
    expect(results[0]).toMatchObject({ level: "error", fixes: [{ artifactChanges: [{ replacements }] }] });
    expect([results[1].fixes, results[1].properties.suggestions.length]).toEqual([undefined, 2]);
    const described = { text: expect.stringMatching(/\w/) };
    expect(tool.driver.rules.find(({ id }) => id === results[0].ruleId)).toMatchObject({
      shortDescription: described,
      fullDescription: described,
      help: described,
    });
    expect(invocations[0].executionSuccessful).toBe(true);
  });

  test("sarif gives a hint as a note, and a clean file no results", async () => {
    expect((await sarif("robots.txt", "--hints")).results).toMatchObject([{ level: "note" }]);
    expect((await sarif("robots.txt")).results).toEqual([]);
  });

  test("sarif counts columns in UTF-16 units, and says so", async () => {
    put("wide.txt", "\ufeffUser-agent: *\rDisallow: /😀$b");
    const { columnKind, results } = await sarif("wide.txt");
    expect(columnKind).toBe("utf16CodeUnits");
    expect(results[0].locations[0].physicalLocation.region).toMatchObject({ startLine: 2, startColumn: 14 });
  });

  test("sarif names the real file by a URI, relative inside the working folder", async () => {
    mkdirSync(join(cwd, "my site"));
    put("my site/é#1.txt", "Disallow: /a");
    symlinkSync("my site/é#1.txt", join(cwd, "link.txt"));
    const outside = resolve("examples/flawed.txt");
    const { results } = await sarif("./my site/é#1.txt", join(cwd, "my site/é#1.txt"), "link.txt", outside);
    expect(
      new Set(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)),
    ).toEqual(new Set(["my%20site/%C3%A9%231.txt", pathToFileURL(realpathSync(outside)).href]));
  });

  test("a file's text is no placeholder and no link in a sarif message", async () => {
    put("odd.txt", "User-agent: *\nDisalow: /{0}[a](1)");
    expect((await sarif("odd.txt")).results[0].message.text).toContain("/{{0}}\\[a\\](1)");
  });
});

describe("--fix", () => {
  test("--fix mends all that it can, through a link, and keeps everything else", async () => {
    put("real.txt", FLAWED);
    chmodSync(join(cwd, "real.txt"), 0o640);
    symlinkSync("real.txt", join(cwd, "link.txt"));
    expect(await cli("lint link.txt --fix")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Fixed 1 line."),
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

  test("shows each changed line and what became blocked, and leaves suggestions to a person", async () => {
    put("mixed.txt", MIXED);
    const { code, stdout, stderr } = await cli("lint mixed.txt --fix");
    expect(code).toBe(1);
    expect(stdout).toMatch(/^mixed.txt:2: fixed\n +- Disalow: \/cart\n +\+ Disallow: \/cart\nmixed.txt:3:/);
    expect(stderr).toMatch(/Newly blocked .*\/cart/);
    expect(got("mixed.txt")).toBe(MIXED.replace("Disalow", "Disallow"));
    expect((await cli("lint mixed.txt --fix")).stderr).toBe("");
  });

  test.each(FORMATS)("tells of a changed line in %s", async (format) => {
    put("bad.txt", FLAWED);
    const { stdout, stderr } = await cli(`lint bad.txt --fix --format ${format}`);
    expect(stdout + stderr).toMatch(/Disalow: a\/ # why.*Disallow: \/a\/ # why/s);
  });

  test("does not mend a code that is turned off", async () => {
    put("bad.txt", FLAWED);
    expect((await cli("lint bad.txt --fix --rule unknown-directive=off")).code).toBe(0);
    expect(got("bad.txt")).toBe(FLAWED);
  });

  test("mends 20,000 typos in one run", async () => {
    const typos = Array.from({ length: 20_000 }, (_, index) => `Disalow: /${index}/\n`).join("");
    put("typos.txt", `User-agent: *\n${typos}`);
    expect((await cli("lint typos.txt --fix")).stdout).toContain("Fixed 20000 lines. No problems");
    expect(got("typos.txt")).not.toContain("Disalow");
  });
});

describe("nothing passes unchecked", () => {
  test("a file that cannot be read does not hide the others, and is counted", async () => {
    expect(await cli("lint absent.txt robots.txt")).toMatchObject({
      code: 2,
      stdout: "No problems in 1 file. 1 file could not be checked.\n",
    });
  });

  test.each([401, 403, 404, 410, 503])(
    "a site that answers %i ends in 2, and every format says why",
    async (status) => {
      const { origin } = await serve(answer(status));
      for (const format of FORMATS) {
        const { code, stdout, stderr } = await cli(`lint ${origin} --format ${format}`);
        expect(code).toBe(2);
        expect(stdout).not.toContain("No problems");
        expect(format === "text" ? stderr : stdout).toContain(`HTTP ${status}`);
      }
      expect((await sarif(origin)).invocations[0].executionSuccessful).toBe(false);
    },
  );

  test.each(FORMATS)("%s carries the status of a fetched file, and no credentials", async (format) => {
    const { origin, requests } = await serve(answer(200, FILE));
    const url = origin.replace("//", "//me:secret@");
    const { code, stdout } = await cli(
      `lint ${url} --format ${format} --header X-Key:secret --user-agent Me/1`,
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/HTTP 200|"httpStatus": 200/);
    expect(stdout).not.toContain("secret");
    expect(requests[0].headers).toMatchObject({ "x-key": "secret", "user-agent": "Me/1" });
  });

  test.each(FORMATS)(
    "%s says that an empty file is empty, and not that it has no problems",
    async (format) => {
      put("blank.txt", "\ufeff \r\n");
      const { code, stdout } = await cli(`lint blank.txt --format ${format}`);
      expect(code).toBe(0);
      expect(stdout).toMatch(/The file is empty|"status": "empty"/);
      expect(stdout).not.toContain("No problems");
    },
  );

  test("empty standard input, as a failed pipe gives, ends in 2", async () => {
    expect(await cli("lint -")).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("is empty") });
  });
});
