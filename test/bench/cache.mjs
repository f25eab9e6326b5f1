/* The heap that a full cache takes, against its byte bound, for many shapes of file. */
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { createRobotsClient } from "../../dist/fetch.js";
import { memoryInUse, printTable } from "./harness.mjs";

const MIB = 2 ** 20;
const STAR = "User-agent: *\n";
const BOUND = 8 * MIB;
const NAMES = ["Googlebot", ...Array.from({ length: 19 }, (_, index) => `bot${index}`)];

/** A head, and then as many parts as fit in `bytes`. Each part has an id that no other file has. */
const shape = (head, part) => (site, bytes) => {
  const parts = [head];
  for (let size = head.length, index = 0; size < bytes; index++) {
    parts.push(part(`${site.toString(36)}x${index.toString(36)}`, index));
    size += Buffer.byteLength(parts.at(-1));
  }
  return parts.join("");
};

const SHAPES = {
  "Plain rules": shape(STAR, (id) => `Disallow: /catalog/${id}/\n`),
  "Shortest rules": shape(STAR, () => "Allow:/\n"),
  "Wildcard rules": shape(STAR, (id) => `Disallow: /*${id}*?next=/a:b$\n`),
  "Japanese paths": shape(STAR, (id) => `Disallow: /${"日本語のページ".repeat(6)}${id}\n`),
  "Short Japanese paths": shape(STAR, (id) => `Allow:/日${id}\n`),
  "Emoji, spaces and controls": shape(STAR, (id) => `Disallow: /${"😀 \u0001é".repeat(20)}${id}\n`),
  "Escaped paths": shape(STAR, (id) => `Disallow: /${"%e6%97%a5%62".repeat(8)}${id}\n`),
  "Stars and dollars": shape(STAR, (id) => `Disallow: /${"$a*".repeat(40)}${id}\n`),
  "Index pages": shape(STAR, (id) => `Allow: /${id}/index.html\n`),
  "Lines that Google reads otherwise": shape(`${STAR}Disalow: /\n`, (id) => `Disallow: /${id}\n`),
  "One wide character": shape(`${STAR}# 日\n`, (id) => `Disallow: /${id.repeat(30)}\n`),
  "Tiny groups": shape("", (id) => `User-agent:${id}\nAllow:/\n`),
  "Tiny groups, all for *": shape("", (id) => `${STAR}Allow:/${id}\n`),
  "Tiny groups for 20 names": shape("", (id, index) => `User-agent:bot${index % 20}\nAllow:/${id}\n`),
  "One stack of names": shape("", () => "User-agent:*\n"),
  "Signal keys": shape(`${STAR}Content-Signal: `, (id) => `${id}=no,`),
  "Signal keys under a path": shape(`${STAR}Content-Signal: /a `, (id) => `${id}=no,`),
  "Usage keys": shape(`${STAR}Content-Usage: a=y`, (id) => `, k${id}=n`),
  "Signals by path": shape(STAR, (id) => `Content-Signal: /日*${id} ai-train=no\n`),
  Delays: shape(STAR, () => "Crawl-delay:1\n"),
  "Training rules": shape("User-agent: __usage_ai-training\n", (id) => `Disallow: /日本語${id}\n`),
  Sitemaps: shape("", (id) => `Sitemap: https://a.example/${id}\n`),
  Comments: shape("", (id) => `# ${id}\n`),
};

const USES = {
  "2 kB files": { bytes: 2000, names: [] },
  "50 kB files": { bytes: 50_000, names: [] },
  "50 kB files, 21 names": { bytes: 50_000, names: NAMES },
  // As the largest file that is read, 8 MiB, stands to the default bound.
  "1 MiB files": { bytes: MIB, names: [] },
  "1 MiB files, 3 names": { bytes: MIB, names: NAMES.slice(0, 2) },
};

async function heapInUse() {
  // Streams free their memory only once the event loop turns.
  await nextTurn();
  const { heap, buffers } = memoryInUse();
  return (heap + buffers) * 1e6;
}

/** Fills a cache at least twice over, using each file in every way that makes it grow. Gives the most that it took. */
async function heapOfCache(textOf, names) {
  let site = 0;
  let fetches = 0;
  async function fetch() {
    fetches++;
    return new Response(textOf(site));
  }
  // The first response loads the platform's fetch, which is no part of the cache.
  await new Response("").text();
  const before = await heapInUse();
  const robots = createRobotsClient({
    userAgent: "MyBot",
    fetch,
    maxCacheBytes: BOUND,
    maxCacheEntries: Infinity,
  });
  for (let probeAt = 1, most = 0; ; probeAt *= 2) {
    for (; site < probeAt; site++) {
      for (const agent of [undefined, ...names])
        for (let round = 0; round < 3; round++)
          await robots.usage(`https://site${site}.example/a`, { agent });
    }
    most = Math.max(most, (await heapInUse()) - before);
    // The cache is full once the origin halfway back has to be fetched again.
    await robots.check(`https://site${(site - 1) >> 1}.example/a`);
    if (fetches > site) return most;
  }
}

/** Each measure gets a heap of its own. */
async function multipleOfBound(job) {
  const [heap] = await once(new Worker(new URL(import.meta.url), { workerData: job }), "message");
  if (heap > 1.5 * BOUND) process.exitCode = 1;
  return heap / BOUND;
}

export async function cache(sites) {
  const rows = [];
  for (const name in SHAPES) {
    const row = [name];
    for (const use of Object.values(USES)) row.push(await multipleOfBound({ name, ...use }));
    rows.push(row);
  }
  printTable(
    "The heap of a full cache, as a multiple of its bound of 8 MiB",
    ["Shape", ...Object.keys(USES)],
    rows,
  );
  printTable(
    "The same, for other files",
    ["Files", "Multiple"],
    [
      ["The corpus", await multipleOfBound({ texts: sites.map(({ text }) => text), names: [] })],
      ["Empty", await multipleOfBound({ texts: [""], names: [] })],
    ],
  );
}

if (!isMainThread) {
  const { name, bytes, texts, names } = workerData;
  const textOf = (site) => (texts ? texts[site % texts.length] : SHAPES[name](site, bytes));
  parentPort.postMessage(await heapOfCache(textOf, names));
}
