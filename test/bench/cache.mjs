/* The heap that a full cache takes, against its byte bound, for many shapes of file. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { createRobotsClient } from "../../dist/fetch.js";
import { memoryInUse, printTable } from "./harness.mjs";

const MIB = 2 ** 20;
const STAR = "User-agent: *\n";
const NAMES = Array.from({ length: 40 }, (_, index) => `bot${index}`);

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
  "Tiny groups for 40 names": shape("", (id, index) => `User-agent:bot${index % 40}\nAllow:/${id}\n`),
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

/** Fills a cache at least twice over, using each file in every way that makes it grow. */
async function heapOfCache(textOf, maxCacheBytes, names) {
  const settle = async () => (await nextTurn(), memoryInUse().heap * 1e6);
  let site = 0;
  let fetches = 0;
  const fetch = async () => (fetches++, new Response(textOf(site)));
  const before = await settle();
  const robots = createRobotsClient({
    userAgent: "Googlebot",
    fetch,
    maxCacheBytes,
    maxCacheEntries: Infinity,
  });
  async function use(url) {
    for (const agent of [undefined, ...names])
      for (let round = 0; round < 3; round++) await robots.usage(url, { agent });
  }
  // A probe tells when the cache has begun to drop files: the origin halfway back is then fetched again.
  for (let probeAt = 2; ; probeAt *= 2) {
    for (; site < probeAt; site++) await use(`https://site${site}.example/a`);
    const heap = (await settle()) - before;
    const count = fetches;
    await robots.check(`https://site${site >> 1}.example/a`);
    if (fetches > count) return heap;
  }
}

export async function cache(sites) {
  const ratio = async (textOf, bound, names = []) => (await heapOfCache(textOf, bound, names)) / bound;
  const row = async (name, make) => [
    name,
    await ratio((site) => make(site, 2000), 8 * MIB),
    await ratio((site) => make(site, 50_000), 8 * MIB),
    await ratio((site) => make(site, 20_000), 8 * MIB, NAMES),
    // As the largest file that is read, 8 MiB, stands to the default bound.
    await ratio((site) => make(site, MIB), 8 * MIB),
  ];
  const rows = [];
  for (const name in SHAPES) rows.push(await row(name, SHAPES[name]));
  printTable(
    "The heap of a full cache, as a multiple of its bound of 8 MiB",
    ["Shape", "2 kB files", "50 kB files", "20 kB files, 41 names", "1 MiB files"],
    rows,
  );
  printTable(
    "The same, for other files",
    ["Files", "Multiple"],
    [
      ["The corpus", await ratio((site) => sites[site % sites.length].text, 8 * MIB)],
      ["Empty", await ratio(() => "", 8 * MIB)],
    ],
  );
}
