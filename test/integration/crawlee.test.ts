import { expect, test } from "vitest";
import { projectWith } from "../fetch/recipes.js";
import { blocksOf } from "../support/examples.js";
import { run } from "../support/process.js";
import { answer, serve } from "../support/server.js";

const DELAY_MS = 500;
const HTML = { "content-type": "text/html" };
const PAGES = {
  "/robots.txt": answer(200, `User-agent: MyBot\nCrawl-delay: ${DELAY_MS / 1000}\nDisallow: /cart\n`),
  "/": answer(
    200,
    ["/blog", "/cart", "/buy", "/old", "/flaky"].map((path) => `<a href="${path}">Link</a>`).join(""),
    HTML,
  ),
  "/buy": answer(302, "", { location: "/cart/new" }),
  "/old": answer(301, "", { location: "/new" }),
};

const RECIPE = blocksOf("docs/crawlee.md")[0].code;

/** Every link stays on the site, and Crawlee's storage lands in a folder that the tests remove. */
async function crawl(site, program) {
  const { code, stdout, stderr } = await run(process.execPath, ["--input-type=module", "-e", program], {
    cwd: projectWith("crawlee"),
    env: { PATH: process.env.PATH, SITE: site.origin, CRAWLEE_LOG_LEVEL: "OFF" },
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout.trim().split("\n").sort();
}

test("the Crawlee recipe waits out an outage, keeps the delay, and requests nothing that is closed", async () => {
  const failsOnce = new Set(["/robots.txt", "/flaky"]);
  const times = [];
  const site = await serve((request, response) => {
    if (request.url !== "/robots.txt") times.push(performance.now());
    const page = PAGES[request.url] ?? answer(200, "<p>Text</p>", HTML);
    (failsOnce.delete(request.url) ? answer(503, "", { ...HTML, "retry-after": "2" }) : page)(
      request,
      response,
    );
  });
  expect(await crawl(site, RECIPE)).toEqual([
    "crawled /",
    "crawled /blog",
    "crawled /flaky",
    "crawled /new",
    "skipped /buy Line 3: Disallow /cart",
    "skipped /cart Line 3: Disallow /cart",
  ]);
  expect(site.requests.map(({ url }) => url).sort()).toEqual([
    "/",
    "/blog",
    "/buy",
    "/flaky",
    "/flaky",
    "/new",
    "/old",
    "/robots.txt",
    "/robots.txt",
  ]);
  expect(new Set(site.requests.map(({ headers }) => headers["user-agent"]))).toEqual(
    new Set(["MyBot/1.0 (+https://example.com/bot)"]),
  );
  // The first request leaves late, since Crawlee loads its HTTP client then.
  expect(times.at(-1) - times[0]).toBeGreaterThan(DELAY_MS * (times.length - 2));
});

test("under a delay longer than a hook may wait, no page is lost and its retries are kept", async () => {
  const failsOnce = new Set(["/flaky"]);
  const times = [];
  const site = await serve((request, response) => {
    if (request.url === "/robots.txt") return PAGES[request.url](request, response);
    times.push(performance.now());
    answer(
      failsOnce.delete(request.url) ? 503 : 200,
      '<a href="/blog"></a><a href="/flaky"></a>',
      HTML,
    )(request, response);
  });
  expect(await crawl(site, RECIPE.replace("20_000", "20"))).toEqual([
    "crawled /",
    "crawled /blog",
    "crawled /flaky",
  ]);
  expect(times.at(-1) - times[0]).toBeGreaterThan(DELAY_MS * (times.length - 2));
});
