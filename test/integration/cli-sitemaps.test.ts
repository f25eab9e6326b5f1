import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BIN, cli, cwd, FILE, put } from "../support/cli.js";
import { run } from "../support/process.js";
import { answer, serve } from "../support/server.js";

const xml = (root, entry, locs) =>
  `<${root}>${locs.map((loc) => `<${entry}><loc>${loc}</loc></${entry}>`).join("")}</${root}>`;
const urlset = (...locs) => xml("urlset", "url", locs);
const index = (...locs) => xml("sitemapindex", "sitemap", locs);
const urlsIn = ({ stdout }) => JSON.parse(stdout).crawlers[0].rows.map(({ url }) => url);

/** A site whose files are made from its own origin. */
async function siteWith(filesFor) {
  const site = await serve((request, response) => {
    const body = filesFor(site.origin)[request.url];
    response.writeHead(body === undefined ? 404 : 200).end(body);
  });
  return site;
}

/** Runs the command with a `fetch` that knows only these files, and logs each request to standard error. */
function withMockFetch(files, args) {
  put(
    "mock.cjs",
    `const files = ${JSON.stringify(files)};
    globalThis.fetch = async (url) => {
      console.error("requested " + url);
      if (files[url]?.location) return Response.redirect(files[url].location);
      return new Response(files[url], { status: files[url] ? 200 : 404 });
    };`,
  );
  return run(process.execPath, ["--require", "./mock.cjs", BIN, ...args.split(" ")], { cwd });
}

test("--sitemaps follows indexes to gzipped and text sitemaps, and visits each once", async () => {
  const site = await siteWith((origin) => ({
    "/robots.txt": `${FILE}Sitemap: ${origin}/index.xml\nSitemap: ${origin}/1.xml.gz`,
    "/index.xml": gzipSync(index(`${origin}/1.xml.gz`, `${origin}/index.xml#top`, `${origin}/2.txt`)),
    "/1.xml.gz": gzipSync(urlset(`${origin}/a`)),
    "/2.txt": `${origin}/b\n`,
  }));
  const result = await cli(`check ${site.origin} --sitemaps --expect allowed --format json`);
  expect([result.code, urlsIn(result)]).toEqual([1, [`${site.origin}/a`, `${site.origin}/b`]]);
  expect(site.requests).toHaveLength(4);
  expect((await cli(`check robots.txt --urls ${site.origin}/index.xml --expect allowed`)).code).toBe(1);
});

test.each([
  ["missing", undefined, "HTTP 404"],
  ["an HTML page", "<!doctype html><html>", "HTML page"],
  ["cut short", urlset("/a").slice(0, -9), "cut short"],
  ["damaged gzip", gzipSync(urlset("/a")).subarray(0, 30), "gzip"],
  ["over 50 MB once unpacked", gzipSync(Buffer.alloc(53e6, " ")), "over 50 MB"],
  ["over 50 MB as sent", Buffer.alloc(53e6, " "), "over 50 MB"],
])("a sitemap that is %s ends in 2, after the others", async (_, body, cause) => {
  const site = await siteWith((origin) => ({
    "/robots.txt": `Sitemap: ${origin}/bad.xml\nSitemap: ${origin}/good.xml`,
    "/bad.xml": body,
    "/good.xml": urlset(`${origin}/a`),
  }));
  const result = await cli(`check ${site.origin} --sitemaps --expect allowed --format json`);
  expect([result.code, urlsIn(result), result.stderr]).toEqual([
    2,
    [`${site.origin}/a`],
    expect.stringContaining(cause),
  ]);
  expect(JSON.parse(result.stdout).sitemapsRead[0].problem).toContain(cause);
});

test.each([
  ["no sitemap", "", "names no sitemap"],
  ["an empty sitemap", "<urlset/>", "no URLs"],
  [
    "too many sitemaps",
    index(...Array.from({ length: 5001 }, (_, n) => `https://example.com/${n}.xml`)),
    "more than 5000",
  ],
])("a site with %s does not pass", async (_, sitemap, cause) => {
  const files = {
    "https://example.com/robots.txt": sitemap ? "Sitemap: https://example.com/s.xml" : FILE,
    "https://example.com/s.xml": sitemap,
  };
  expect(await withMockFetch(files, "check https://example.com --sitemaps")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a Sitemap line that is no absolute URL does not pass as checked", async () => {
  put("robots.txt", "Sitemap: https://example.com/s.xml\nSitemap: /news.xml");
  put("s.xml", urlset("/a"));
  const result = await withMockFetch({}, "check robots.txt --sitemaps --expect allowed");
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("robots.txt:2 was not checked") });
});

test("a build is checked from its own files, and only what it lacks is fetched", async () => {
  mkdirSync(join(cwd, "dist/maps"), { recursive: true });
  put("dist/robots.txt", "Sitemap: https://example.com/maps/index.xml");
  const children = ["maps/a%20b.xml.gz", "en/index.xml", "..%2Foutside.xml", "maps/a%20b.xml.gz?page=2"];
  put("dist/maps/index.xml", index(...children.map((path) => `https://example.com/${path}`)));
  put("dist/maps/a b.xml.gz", gzipSync(urlset("/built")));
  put("dist/outside.xml", urlset("/outside"));
  const live = Object.fromEntries(
    children.map((path, n) => [`https://example.com/${path}`, urlset(`/live${n}`)]),
  );
  const result = await withMockFetch(live, "check dist/robots.txt --sitemaps --format json");
  expect([result.code, urlsIn(result)]).toEqual([0, ["/built", "/live1", "/live2", "/live3"]]);
});

test("a fetched index cannot point at a local file or, from a public host, at a private address", async () => {
  put("local.xml", urlset("/local"));
  const inside = await serve(answer(200, urlset("/private")));
  const path = join(cwd, "local.xml");
  const children = [
    "local.xml",
    path,
    pathToFileURL(path),
    "https://example.com/local.xml",
    `${inside.origin}/s.xml`,
  ];
  const files = {
    "https://example.com/index.xml": index(...children),
    [`${inside.origin}/s.xml`]: urlset("/private"),
  };
  const result = await withMockFetch(
    files,
    "check robots.txt --urls https://example.com/index.xml --format json",
  );
  expect([result.code, urlsIn(result)]).toEqual([2, []]);
  expect(result.stderr.match(/(?<=requested ).*/g)).toEqual([
    "https://example.com/index.xml",
    "https://example.com/local.xml",
  ]);
  expect(result.stderr).toContain("private address");
});

test("a refused sitemap whose body never ends does not keep the command waiting", async () => {
  const site = await serve((_, response) => response.write(gzipSync(`<html>${"<p>a</p>".repeat(999)}`)));
  put("robots.txt", `Sitemap: ${site.origin}/endless.xml.gz`);
  const { code, stderr } = await cli("check robots.txt --sitemaps");
  expect([code, stderr]).toEqual([2, expect.stringContaining("HTML page")]);
});

test.each([
  ["an index in --urls", "robots.txt --urls http://localhost/moved.xml"],
  ["an index that an index names", "robots.txt --urls http://localhost/index.xml"],
  ["a robots.txt", "http://localhost --sitemaps"],
])("%s that redirects to a public host cannot name a private address", async (_, args) => {
  const files = {
    "http://localhost/robots.txt": { location: "https://example.com/robots.txt" },
    "http://localhost/index.xml": index("http://localhost/moved.xml"),
    "http://localhost/moved.xml": { location: "https://example.com/index.xml" },
    "https://example.com/robots.txt": "Sitemap: http://localhost/inner.xml",
    "https://example.com/index.xml": index("http://localhost/inner.xml"),
    "http://localhost/inner.xml": urlset("/private"),
  };
  const { code, stderr } = await withMockFetch(files, `check ${args}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining("listed by the public host example.com")]);
  expect(stderr).not.toContain("requested http://localhost/inner.xml");
});

test.each([
  "check me:secret@example.com /a",
  "check robots.txt --urls me:secret@example.com/sitemap.xml",
  "check robots.txt me:secret@example.com/a --format csv",
  "check robots.txt https://me:se/secret@example.com/a --format json",
  "diff robots.txt ftp://me:secret@example.com/robots.txt",
])("a mistyped URL ends in 2 and does not show its password: %s", async (args) => {
  const { code, stdout, stderr } = await withMockFetch({}, args);
  expect([code, stderr]).toEqual([2, expect.stringContaining("example.com")]);
  expect(stdout + stderr).not.toContain("secret");
});

test("credentials and headers go to the site alone, and are never printed", async () => {
  const other = await siteWith(() => ({ "/s.xml": urlset("/a"), "/moved.xml": urlset("/c") }));
  const site = await serve((request, response) => {
    if (request.url === "/moved.xml")
      return answer(302, "", { location: `${other.origin}/moved.xml` })(request, response);
    response.end(`Sitemap: ${site.origin}/moved.xml\nSitemap: ${other.origin}/s.xml`);
  });
  const page = `${site.origin.replace("//", "//me:secret@")}/page`;
  const result = await cli([
    "check",
    page,
    "--sitemaps",
    "--header",
    "X-Key: secret",
    "--user-agent",
    "Audit/1",
  ]);
  const sent = ({ requests }) =>
    requests.map(({ headers }) => [headers.authorization, headers["x-key"], headers["user-agent"]]);
  expect(sent(site)).toEqual(Array(2).fill([`Basic ${btoa("me:secret")}`, "secret", "Audit/1"]));
  expect(sent(other)).toEqual(Array(2).fill([undefined, undefined, "Audit/1"]));
  expect([result.code, result.stdout + result.stderr]).toEqual([0, expect.not.stringContaining("secret")]);
});

test("a header that cannot be read is refused without being shown", async () => {
  const { code, stderr } = await cli(["check", "robots.txt", "--header", "Bearer secret"]);
  expect([code, stderr]).toEqual([2, expect.not.stringContaining("secret")]);
});
