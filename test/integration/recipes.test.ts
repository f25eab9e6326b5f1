/* Runs the files that docs/recipes.md shows. Each names its path in its first line. */
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { getWarnings, isAllowed, parse } from "../../src/index.js";
import { cli, cwd, got } from "../support/cli.js";
import { blocksOf } from "../support/examples.js";
import { run } from "../support/process.js";
import { answer, serve } from "../support/server.js";

const blocks = blocksOf("docs/recipes.md");
const recipe = (path) => blocks.find(({ code }) => code.split("\n")[0].endsWith(` ${path}`)).code;

function save(path, content) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
}

const inProject = (command, args, { env, input } = {}) =>
  run(command, args, { cwd, input, env: { PATH: process.env.PATH, ...env } });
const linkModules = () => symlinkSync(join(inject("project"), "node_modules"), join(cwd, "node_modules"));

async function buildWithVite(env) {
  save("vite.config.mjs", recipe("vite.config.mjs"));
  save("index.html", "<h1>Shop</h1>");
  const vite = resolve("node_modules/vite/bin/vite.js");
  expect(await inProject(process.execPath, [vite, "build"], { env })).toMatchObject({ code: 0 });
  return got("dist/robots.txt");
}

/** Calls a route's GET as its framework does, without the framework. */
const callRoute = (path, argument) => async (env) => {
  save("package.json", '{ "type": "module" }');
  save(path, recipe(path));
  const script = `
    const response = await (await import("./${path}")).GET(${argument});
    console.log(JSON.stringify([response.headers.get("content-type"), await response.text()]));`;
  const { stdout } = await inProject(process.execPath, ["--input-type=module", "-e", script], { env });
  const [type, text] = JSON.parse(stdout);
  expect(type).toBe("text/plain; charset=utf-8");
  return text;
};

describe.each([
  ["Vite", buildWithVite],
  ["Next.js", callRoute("app/robots.txt/route.js", 'new Request("https://example.com/robots.txt")')],
  ["Astro", callRoute("src/pages/robots.txt.js", '{ site: new URL("https://example.com") }')],
])("%s", (_, build) => {
  const openTo = (robots) =>
    ["Googlebot", "AdsBot-Google", "GPTBot"].filter((name) => isAllowed(robots, name, "/"));

  test("the live site is open but to AI training, and lints clean", async () => {
    const robots = parse(await build({}));
    expect(openTo(robots)).toEqual(["Googlebot", "AdsBot-Google"]);
    expect(isAllowed(robots, "Googlebot", "/cart")).toBe(false);
    expect(robots.sitemaps[0].url).toMatch(/^https:\/\/example\.com\/sitemap/);
    expect(getWarnings(robots)).toEqual([]);
  });

  test("the staging site is closed to all", async () => {
    expect(openTo(parse(await build({ SITE_ENV: "staging" })))).toEqual([]);
  });
});

describe("the GitHub workflow", () => {
  const OPEN = "User-agent: *\nDisallow: /cart\n";

  /** Commits both versions, and runs the steps as the runner does, up to the first that fails. */
  async function runWorkflow(before, after) {
    linkModules();
    save("must-rank.txt", "https://example.com/blog\n");
    const git = (...args) =>
      inProject("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
    await git("init");
    for (const text of [before, after]) {
      if (text !== undefined) save("public/robots.txt", text);
      await git("add", "--all");
      await git("commit", "--message", "Change");
    }
    const { steps } = parseYaml(recipe(".github/workflows/robots.yml")).jobs.check;
    const env = { RUNNER_TEMP: cwd, GITHUB_STEP_SUMMARY: join(cwd, "summary.md") };
    let last;
    for (const step of steps.filter(({ run: script }) => script && script !== "npm ci")) {
      last = await inProject("bash", ["-e", "-c", step.run], { env });
      if (last.code !== 0) break;
    }
    return { ...last, summary: got("summary.md") };
  }

  test.each([
    ["a harmless change", OPEN],
    ["a new file", undefined],
  ])("passes %s, and sums it up", async (_, before) => {
    expect(await runWorkflow(before, `${OPEN}Disallow: /drafts\n`)).toMatchObject({
      code: 0,
      summary: expect.stringContaining("/drafts"),
    });
  });

  test.each([
    ["a closed site", "Disallow: /\n", /^::error file=public\/robots.txt,.*title=blocks-search/m],
    ["a blocked page that must rank", "Disallow: /blog\n", /example.com\/blog/],
  ])("fails %s", async (_, rule, output) => {
    expect(await runWorkflow(OPEN, OPEN + rule)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(output),
    });
  });
});

test("the pre-commit hook takes robots.txt files alone, and fails a flawed one", async () => {
  const [{ entry, files }] = parseYaml(recipe(".pre-commit-config.yaml")).repos[0].hooks;
  const names = ["robots.txt", "public/robots.txt", "my-robots.txt", "robots.txt.js"];
  expect(names.filter((name) => new RegExp(files).test(name))).toEqual(names.slice(0, 2));

  linkModules();
  save("public/robots.txt", readFileSync("examples/flawed.txt"));
  const hook = async (name) => (await inProject("sh", ["-c", `${entry} ${name}`])).code;
  expect([await hook("robots.txt"), await hook("public/robots.txt")]).toEqual([0, 1]);
});

test.each([
  ["another comment", answer(200, `# Served\n${readFileSync("examples/robots.txt", "utf8")}`), 0],
  ["a staging file", answer(200, "User-agent: *\nDisallow: /\n"), 1],
  ["a file that is gone", answer(404), 1],
  ["a refusal", answer(403), 2],
  ["an outage", answer(503), 2],
])("watching a live file ends as the recipe says for %s", async (_, handle, code) => {
  const { origin } = await serve(handle);
  cpSync("examples", join(cwd, "examples"), { recursive: true });
  const [, args] = /^robotstxt-kit (.*) #/.exec(blocks.find(({ language }) => language === "sh").code);
  expect((await cli(args.replace('"$SITE"', origin))).code).toBe(code);
});

test("the log reader counts known crawlers' blocked requests, and the lines that it cannot read", async () => {
  save("disobeying.mjs", recipe("disobeying.mjs"));
  save("robots.txt", "User-agent: *\nDisallow: /cart\n\nUser-agent: Bytespider\nDisallow: /\n");
  const request = (path, userAgent) =>
    `192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 512 "-" "${userAgent}"`;
  const input = [
    request("/cart?id=1", "Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)"),
    ...["/robots.txt", "/", "/blog"].map((path) => request(path, "Mozilla/5.0 (compatible; Bytespider)")),
    request("/cart", "AdsBot-Google (+http://www.google.com/adsbot.html)"),
    request("/cart", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"),
    request("/cart", "-"),
    "a line of another kind",
  ].join("\r\n");
  expect(await inProject(process.execPath, ["disobeying.mjs", "robots.txt"], { input })).toEqual({
    code: 0,
    stdout: "Bytespider (obeys: no): 2, such as /blog\nGPTBot (obeys: yes): 1, such as /cart?id=1\n",
    stderr: "Lines that hold no request in the combined format: 1\n",
  });
});

test("no recipe fetches the package from the registry", () => {
  expect(blocks.filter(({ code }) => /\b(npx|dlx|bunx|npm (exec|i|install))\b/.test(code))).toEqual([]);
});
