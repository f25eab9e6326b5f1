/* A million URLs from a gzipped sitemap index, through the command. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { printTable } from "./harness.mjs";
import { onHost, pathsFor, realisticFile } from "./inputs.mjs";

const CLI = "dist/cli.cjs";
const PER_SITEMAP = 50_000;
const SITEMAPS = 20;
const MAX_MB = 300;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Entries as a shop's generator writes them, with far more beside the URL than the URL itself. */
function sitemapOf(urls, number) {
  const entry = (url, index) =>
    `<url><loc>${url.replaceAll("&", "&amp;")}/${number}-${index}</loc><lastmod>2026-05-01T12:00:00+00:00</lastmod>` +
    `<image:image><image:loc>https://cdn.example.com/products/${number}/${index}.jpg</image:loc></image:image></url>\n`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset>\n${urls.map(entry).join("")}</urlset>\n`;
}

function writeSite(folder) {
  const text = realisticFile(3, 30);
  const urls = onHost(pathsFor(text, 3, PER_SITEMAP));
  let index = "";
  for (let number = 0; number < SITEMAPS; number++) {
    writeFileSync(join(folder, `${number}.xml.gz`), gzipSync(sitemapOf(urls, number)));
    index += `<sitemap><loc>https://example.com/${number}.xml.gz</loc></sitemap>`;
  }
  writeFileSync(join(folder, "index.xml.gz"), gzipSync(`<sitemapindex>${index}</sitemapindex>`));
  writeFileSync(join(folder, "robots.txt"), text);
}

function measure(folder, options) {
  const output = openSync(join(folder, "output"), "w");
  const args = [
    CLI,
    "check",
    join(folder, "robots.txt"),
    "--urls",
    join(folder, "index.xml.gz"),
    ...options.split(" "),
  ];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    stdio: ["ignore", output, "pipe"],
    env: {},
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (status > 1 || status === null) throw new Error(String(stderr));
  const megabytes = (Number(String(stderr).trim().split("\n").at(-1)) * 1024) / 1e6;
  return [`\`${options}\``, seconds, megabytes, megabytes < MAX_MB ? "yes" : "no"];
}

export function sitemaps() {
  const folder = mkdtempSync(join(tmpdir(), "robotstxt-bench-"));
  try {
    writeSite(folder);
    const jobs = ["--expect allowed", "--format text", "--format json", "--format csv", "--format svg"];
    printTable(
      "A million URLs from a gzipped sitemap index",
      ["Options", "Seconds", "Peak memory, MB", `Under ${MAX_MB} MB`],
      jobs.map((options) => measure(folder, options)),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
