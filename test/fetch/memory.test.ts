import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { clientWith } from "./support.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function heapInUse() {
  await nextTurn();
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

const FILE_BYTES = 500_000;
const LARGE_FILE = `User-agent: a-crawler-with-a-long-name
Content-Signal: purpose=a-value-of-some-length
Disallow: /a-pattern-of-some-length
Sitemap: https://a.example/sitemap.xml
${"#".repeat(FILE_BYTES)}`;

/** How many of 40 files stay alive when one part of each is kept. */
async function filesKeptBy(partOf) {
  const fetch = async () => new Response(LARGE_FILE);
  const client = clientWith({ fetch, agent: "a-crawler-with-a-long-name", maxCacheEntries: 1 });
  await partOf(client, "https://a.example/");
  const [before, kept] = [await heapInUse(), []];
  for (let host = 0; host < 40; host++)
    kept.push(await partOf(client, `https://h${host}.example/a-pattern-of-some-length`));
  const after = await heapInUse();
  expect(kept).not.toContain(undefined);
  return (after - before) / FILE_BYTES;
}

test.each([
  ["verdict", (client, url) => client.check(url)],
  ["usage", (client, url) => client.usage(url)],
  ["sitemap URL", async (client, url) => (await client.get(url)).robots.sitemaps[0].url],
  ["group", async (client, url) => (await client.get(url)).group],
])("a kept %s does not hold its file", async (_, partOf) =>
  expect(await filesKeptBy(partOf)).toBeLessThan(10),
);

test("a kept source does, so the measure can tell", async () => {
  expect(await filesKeptBy(async (client, url) => (await client.get(url)).robots.source)).toBeGreaterThan(30);
});
