import { describe, expect, test } from "vitest";
import { crawlers } from "../../src/index.js";
import { cli, FILE, put } from "../support/cli.js";
import { answer, serve } from "../support/server.js";

const CLOSED = "User-agent: *\nDisallow: /\n";
const json = async (args) => JSON.parse((await cli(`${args} --format json`)).stdout);
const cookiesAt = ({ requests }) => requests.map(({ headers }) => headers.cookie);

describe("diff", () => {
  test.each([
    [`# note\n${FILE}`, 0, /^No verdict changes/],
    [
      FILE.replace("/b", "/c"),
      1,
      /^Googlebot\n {2}Followed by .*Applebot.*\n {2}Newly blocked\n {4}\/c\n[^]*Newly opened\n {4}\/b\n {6}was {2}Line 4/,
    ],
    [`${FILE}Crawl-delay: 1`, 1, /^Crawl-delay for Googlebot: not stated → 1 s/],
  ])("with %j exits with %i", async (input, code, stdout) => {
    expect(await cli("diff robots.txt -", input)).toEqual({
      code,
      stdout: expect.stringMatching(stdout),
      stderr: "",
    });
    expect(JSON.parse((await cli("diff robots.txt - --format json", input)).stdout).complete).toBe(true);
  });

  test("Markdown has the largest change first", async () => {
    const { stdout } = await cli(
      "diff robots.txt - --format markdown",
      `${FILE}Disallow: /c\nUser-agent: GPTBot\nDisallow: /`,
    );
    expect(stdout).toMatch(
      /--- \|\n\| \*\*Newly blocked, site-wide\*\* \| `GPTBot` .*\n\| Newly blocked \| `Googlebot`, followed by/,
    );
  });

  test("--agent takes lists and purposes", async () => {
    put("closed.txt", CLOSED);
    const { changes } = await json("diff robots.txt closed.txt --agent bingbot,ai-training");
    expect(changes.map(({ agent }) => agent)).toEqual(expect.arrayContaining(["bingbot", "GPTBot", "CCBot"]));
  });

  test.each(["text", "json", "markdown", "csv"])("%s shows that a file was missing", async (format) => {
    const { origin } = await serve(answer(404));
    expect((await cli(`diff ${origin} robots.txt --format ${format}`)).stdout).toMatch(
      /(HTTP|"httpStatus":) 404/,
    );
  });

  test("a header goes only to the site that it is meant for", async () => {
    const [live, staging] = [await serve(answer(200, FILE)), await serve(answer(200, FILE))];
    const args = `diff ${live.origin} ${staging.origin} --header Cookie:secret`;
    expect(await cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("--header-for") });
    expect((await cli(`${args} --header-for ${staging.origin}`)).code).toBe(0);
    expect([live, staging].map(cookiesAt)).toEqual([[undefined], ["secret"]]);
  });
});

describe("crawlers on one site", () => {
  test("text has the main crawlers by purpose, and the rest on request", async () => {
    const { stdout } = await cli("crawlers robots.txt");
    expect(stdout).toMatch(
      /^Search\n {2}Googlebot +Partly closed by line 4[^]*\nAdvertising\n {2}AdsBot-Google +Open/,
    );
    expect(stdout).not.toContain("GoogleOther-Video");
    expect((await cli("crawlers robots.txt --all")).stdout).toContain("GoogleOther-Video");
  });

  test("text names the closing line, who may not obey, and an opt-out of AI training", async () => {
    const { stdout } = await cli("crawlers -", `${CLOSED}User-agent: __usage_ai-training\nDisallow: /`);
    expect(stdout).toMatch(/ChatGPT-User +Closed by line 2 \(Disallow \/\), but the crawler may not obey/);
    expect(stdout).toContain("AI training: disallowed. This holds for all.");
  });

  test("JSON and CSV have every crawler", async () => {
    const rows = await json("crawlers robots.txt");
    expect(rows).toHaveLength(crawlers.length);
    expect(rows[0]).toMatchObject({
      site: "robots.txt",
      crawler: { token: "Googlebot" },
      group: { kind: "own" },
      blockedBy: { line: 4 },
    });
    expect((await cli("crawlers robots.txt --format csv")).stdout).toContain(
      "\r\nsearch,Googlebot,Google,partly-closed,",
    );
  });

  test("a line too long to repeat in JSON is a failure, and the JSON stays whole", async () => {
    put("huge.txt", `User-agent: *\nContent-Signal: a=${"b".repeat(400_000)}`);
    expect(await json("crawlers huge.txt")).toEqual([
      { site: "huge.txt", failure: expect.stringContaining("--agent") },
    ]);
  });
});

describe("crawlers on many sites", () => {
  test.each(["text", "json", "csv", "html"])(
    "%s has every site with its status, and ends in 2",
    async (format) => {
      const sites = await Promise.all([403, 503, 404, 200].map((status) => serve(answer(status, CLOSED))));
      const origins = sites.map(({ origin }) => origin);
      const { code, stdout, stderr } = await cli(`crawlers lost.txt ${origins.join(" ")} --format ${format}`);
      expect([code, stderr]).toEqual([2, "robotstxt-kit: 3 of 5 sites could not be checked.\n"]);
      expect(stdout).toMatch(
        /lost\.txt[^]*(HTTP |:)403\b[^]*(HTTP |:)503\b[^]*(HTTP |:)404\b[^]*(HTTP |:)200\b/,
      );
    },
  );

  test("no more than --concurrency sites are asked at once, and the order stays", async () => {
    let [open, most] = [0, 0];
    const { origin } = await serve(({ url }, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => (open--, response.end(FILE)), url === "/0.txt" ? 300 : 30);
    });
    const urls = Array.from({ length: 12 }, (_, index) => `${origin}/${index}.txt`);
    const rows = await json(`crawlers ${urls.join(" ")} --agent GPTBot --concurrency 3`);
    expect([rows.map(({ site }) => site), most]).toEqual([urls, 3]);
  });

  test("headers and credentials reach their own site only, and are never printed", async () => {
    const [meant, other] = [await serve(answer(200, FILE)), await serve(answer(401))];
    const args = `crawlers ${meant.origin} ${other.origin.replace("//", "//me:secret@")} --header Cookie:secret`;
    expect((await cli(args)).code).toBe(2);
    expect([...meant.requests, ...other.requests]).toEqual([]);
    const result = await cli(`${args} --header-for ${meant.origin} --user-agent Mine/1`);
    expect([meant, other].map(cookiesAt)).toEqual([["secret"], [undefined]]);
    expect(meant.requests[0].headers.authorization).toBeUndefined();
    expect(other.requests[0].headers).toMatchObject({
      "user-agent": "Mine/1",
      authorization: expect.any(String),
    });
    expect(JSON.stringify(result)).not.toContain("secret");
  });

  test("a list holds URLs and files, and what it skips is said", async () => {
    const { origin } = await serve(answer(200, CLOSED));
    put("my copy, old", FILE);
    put("sites.txt", `\ufeffDomain\r\nmy copy, old\r\n# later\r\n\r\n${origin}\r\n`);
    const { code, stdout, stderr } = await cli("crawlers --sites sites.txt --agent GPTBot --format json");
    expect(JSON.parse(stdout)).toMatchObject([
      { site: "my copy, old", access: "partly-closed" },
      { site: origin, access: "closed" },
    ]);
    expect([code, stderr]).toEqual([
      0,
      "robotstxt-kit: sites.txt: skipped 2 lines: 1 (header), 3 (comment).\n",
    ]);
  });

  test("a line with two sites is a failure, and neither is asked", async () => {
    const site = await serve(answer(200, CLOSED));
    put("sites.txt", `robots.txt\n${site.origin.replace("//", "//me:secret@")} ${site.origin}\n`);
    const rows = await json("crawlers --sites sites.txt --agent GPTBot");
    expect([rows[1].failure, site.requests]).toEqual([expect.stringContaining("several URLs"), []]);
    expect(rows[1].site).not.toContain("secret");
  });
});

describe("crawlers as a gate", () => {
  test.each([
    ["closed", CLOSED, 0],
    ["closed", `${CLOSED}Allow: /a`, 1],
    ["open", "", 0],
    ["open", FILE, 1],
    ["home-open", FILE, 0],
    ["home-open", `${CLOSED}Allow: /a`, 1],
    ["open", `User-agent: *\nDisallow: /?${"/".repeat(40)}\nAllow: /?${"/".repeat(40)}`, 2],
  ])("--expect %s under %j exits with %i", async (state, input, code) => {
    expect((await cli(`crawlers - --agent GPTBot,CCBot --expect ${state}`, input)).code).toBe(code);
  });

  test("text shows the failures, the totals and who may not obey", async () => {
    put("closed.txt", CLOSED);
    expect((await cli("crawlers closed.txt robots.txt --agent Bytespider --expect closed")).stdout).toMatch(
      /^robots\.txt\n {2}Bytespider: Partly closed.*\n\nExpected closed: 1 of 2 checks passed, 1 failed\.\nMay not obey.*Bytespider/,
    );
  });

  test("a site that refuses us never passes", async () => {
    const { origin } = await serve(answer(403));
    expect((await cli(`crawlers ${origin} --agent Googlebot --expect open`)).code).toBe(2);
  });

  test("a misspelt crawler is pointed out", async () => {
    expect((await cli("crawlers - --agent GTPBot --expect closed", CLOSED)).stderr).toContain(
      "GTPBot is not a known crawler",
    );
  });

  test.each([
    "robots.txt --expect open",
    "--sites empty.txt --agent a --expect open",
    "robots.txt --concurrency 0",
    "",
  ])("crawlers %s is refused", async (args) => {
    put("empty.txt", "\n");
    expect(await cli(`crawlers ${args}`)).toMatchObject({ code: 2, stdout: "" });
  });
});
