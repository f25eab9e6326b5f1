import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import nodeFetch from "node-fetch";
import { describe, expect, test, vi } from "vitest";
import { fetchSitemap } from "../../src/fetch/index.js";
import { answer, serve } from "../support/server.js";

const XML = "<urlset/>";

describe.each([
  ["the platform's fetch", undefined],
  ["node-fetch", nodeFetch],
])("with %s", (_, fetch) => {
  test("gives the bytes as served, after redirects", async () => {
    const target = await serve(answer(200, gzipSync(XML)));
    const site = await serve(answer(301, "", { location: `${target.origin}/s.xml.gz` }));
    expect(await buffer(fetchSitemap(site.origin, { fetch, userAgent: "MyBot" }))).toEqual(gzipSync(XML));
    expect(target.requests).toMatchObject([{ url: "/s.xml.gz", headers: { "user-agent": "MyBot" } }]);
  });

  test("leaving the loop closes the connection", async () => {
    let closed;
    const site = await serve((_, response) => {
      closed = once(response, "close");
      response.write(XML);
    });
    for await (const chunk of fetchSitemap(site.origin, { fetch })) {
      expect(chunk).toHaveLength(XML.length);
      break;
    }
    await closed;
  });

  test.each([
    [answer(404), /^HTTP 404$/],
    [answer(302, "", { location: "/again" }), /^more than 5 redirects$/],
    [(_, response) => response.write(XML), /within 500 ms/],
    [
      (_, response) => response.writeHead(200, { "content-length": 99 }).write(XML, () => response.destroy()),
      /./,
    ],
  ])("a sitemap that does not arrive whole is an error with its cause (%#)", async (handle, problem) => {
    const url = (await serve(handle)).origin.replace("//", "//user:secret@");
    await expect(text(fetchSitemap(url, { fetch, timeoutMs: 500 }))).rejects.toMatchObject({
      code: "invalid-input",
      problem: expect.stringMatching(problem),
      message: expect.not.stringContaining("secret"),
    });
  });
});

test("the reader's own time does not count against the limit, and an abort rejects", async () => {
  const controller = new AbortController();
  const options = { fetch: async () => new Response(XML), timeoutMs: 200, signal: controller.signal };
  const [slow, aborted] = [
    fetchSitemap("https://a.example/", options),
    fetchSitemap("https://a.example/", options),
  ];
  await Promise.all([slow.next(), aborted.next(), sleep(250)]);
  expect((await slow.next()).done).toBe(true);
  controller.abort("stop");
  await expect(aborted.next()).rejects.toBe("stop");
});

test.each(["headersOrigin", "listedBy"])(
  "headers and credentials go only to the origin of %s",
  async (option) => {
    const [own, other] = [await serve(answer(200)), await serve(answer(200))];
    const options = {
      headers: { "x-key": "k" },
      [option]: `${own.origin.replace("//", "//u:p@")}/robots.txt`,
    };
    for (const { origin } of [own, other]) await text(fetchSitemap(`${origin}/s.xml`, options));
    const sent = ({ requests: [{ headers }] }) => [headers["x-key"], headers.authorization];
    expect([own, other].map(sent)).toEqual([
      ["k", "Basic dTpw"],
      [undefined, undefined],
    ]);
  },
);

// The guard is tested with a mock alone, so that nothing is sent anywhere.
describe("the guard", () => {
  const listedBy = "https://a.example/robots.txt";

  test.each([
    "http://localhost/s",
    "http://10.0.0.1/s",
    "http://[::1]/s",
    "file:///s.xml",
    "ftp://b.example/s",
  ])("refuses %s from a public host, listed or by a redirect", async (location) => {
    const fetch = vi.fn(async () => new Response(null, { status: 302, headers: { location } }));
    await expect(text(fetchSitemap(location, { fetch, listedBy }))).rejects.toMatchObject({
      code: "invalid-url",
    });
    await expect(text(fetchSitemap("https://a.example/s", { fetch }))).rejects.toThrow(/redirect leads/);
    expect(fetch.mock.calls.map(([url]) => url)).toEqual(["https://a.example/s"]);
  });

  test.each([undefined, "http://localhost/robots.txt"])(
    "lets a private address pass when listed by %s",
    async (listedBy) => {
      const fetch = async () => new Response(XML);
      expect(await text(fetchSitemap("http://10.0.0.1/s", { fetch, listedBy }))).toBe(XML);
    },
  );
});

test("onFound hears the URL after redirects, without credentials", async () => {
  const target = await serve(answer(200, XML));
  const site = await serve(answer(301, "", { location: `${target.origin}/s.xml` }));
  const onFound = vi.fn();
  await text(fetchSitemap(site.origin.replace("//", "//user:secret@"), { onFound }));
  expect(onFound.mock.calls).toEqual([[`${target.origin}/s.xml`]]);
});
