import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createRobotsClient } from "../../src/fetch/index.js";
import { findCrawler } from "../../src/index.js";
import { refusal } from "../support/helpers.js";
import { answer, serve } from "../support/server.js";

const FILE = "User-agent: *\nCrawl-delay: 2\nDisallow: /a\nSitemap: https://a.example/s\n";
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const clientWith = (options?) => createRobotsClient({ userAgent: "MyBot/1.0", ...options });
const advance = (ms) => vi.setSystemTime(Date.now() + ms);
const mockFetch = (body = FILE) => vi.fn(async () => new Response(body));

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 0, 1) }));
afterEach(() => void vi.useRealTimers());

test("a check gives the verdict, its rule, the delay and how the file was obtained", async () => {
  const site = await serve(answer(200, FILE));
  const client = clientWith();
  expect(await client.check(`${site.origin}/a`)).toStrictEqual({
    ...{ allowed: false, path: "/a", reason: "rule", rule: { type: "disallow", pattern: "/a", line: 3 } },
    ...{ crawlDelay: 2, status: "found", httpStatus: 200, stale: false },
  });
  expect((await client.get(new URL(site.origin))).robots.sitemaps).toMatchObject([
    { url: "https://a.example/s" },
  ]);
  expect(site.requests).toHaveLength(1);
});

test("a file holds for one scheme, host and port", async () => {
  const fetch = mockFetch();
  const client = clientWith({ fetch });
  const same = ["https://a.example/", "HTTPS://u:p@A.example:443/b", "https://a.example?q=/"];
  const others = [
    "http://a.example/",
    "https://a.example:8443/",
    "https://a.examplex",
    "https://a.example@b.example/",
  ];
  for (const url of [...same, ...others]) await client.check(url);
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(
    [
      "https://a.example",
      "http://a.example",
      "https://a.example:8443",
      "https://a.examplex",
      "https://b.example",
    ].map((origin) => `${origin}/robots.txt`),
  );
});

test("a redirect answers for the first origin alone", async () => {
  const other = await serve((request, response) =>
    answer(200, request.url === "/theirs.txt" ? FILE : "")(request, response),
  );
  const site = await serve(answer(301, "", { location: `${other.origin}/theirs.txt` }));
  const client = clientWith();
  expect([
    (await client.check(`${site.origin}/a`)).allowed,
    (await client.check(`${other.origin}/a`)).allowed,
  ]).toEqual([false, true]);
});

test("checks share one request, and one caller's abort touches neither the others nor the cache", async () => {
  const controller = new AbortController();
  const site = await serve((request, response) => {
    controller.abort();
    setTimeout(() => answer(200, FILE)(request, response), 20);
  });
  const client = clientWith();
  const aborted = client.check(site.origin, { signal: controller.signal });
  const others = Array.from({ length: 50 }, () => client.check(`${site.origin}/b`));
  await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
  expect(await Promise.all([...others, client.check(`${site.origin}/b`)])).toEqual(
    Array(51).fill(expect.objectContaining({ allowed: true, status: "found" })),
  );
  expect(site.requests).toHaveLength(1);
});

test("the client's own signal ends its checks, and stores no outage", async () => {
  const store = new Map();
  const client = clientWith({
    store,
    fetch: () => new Promise(() => undefined),
    signal: AbortSignal.timeout(10),
  });
  await expect(client.check("https://a.example/")).rejects.toMatchObject({ name: "TimeoutError" });
  expect(store.size).toBe(0);
});

describe("expiry", () => {
  /** Asserts that the next request is made after exactly `ms`. */
  async function expectNextRequest(site, client, ms) {
    const count = site.requests.length;
    advance(ms - 1);
    await client.check(site.origin);
    expect(site.requests).toHaveLength(count);
    advance(1);
    await client.check(site.origin);
    expect(site.requests).toHaveLength(count + 1);
  }

  test.each([
    [200, {}, DAY],
    [404, {}, DAY],
    [200, { "cache-control": "public, Max-Age=3600" }, HOUR],
    [200, { "cache-control": "max-age=3600", age: "600" }, 50 * MINUTE],
    [200, { "cache-control": "max-age=31536000" }, DAY],
    [200, { "cache-control": "max-age=1" }, MINUTE],
    [404, { "cache-control": "no-store" }, MINUTE],
    [503, { "retry-after": "600" }, 10 * MINUTE],
    [429, { "retry-after": "Fri, 01 Jan 2027 02:00:00 GMT" }, 2 * HOUR],
    [503, { "retry-after": "99999999" }, DAY],
    [503, { "retry-after": "soon" }, MINUTE],
  ])("HTTP %i with %j holds for %i ms", async (status, headers, ms) => {
    const [site, client] = [await serve(answer(status, FILE, headers)), clientWith()];
    await client.check(site.origin);
    await expectNextRequest(site, client, ms);
  });

  test("an outage closes the site, even to a crawler that ignores *, and is retried with back-off", async () => {
    const [site, client] = [await serve(answer(503)), clientWith({ agent: findCrawler("AdsBot-Google") })];
    expect(await client.check(site.origin)).toStrictEqual({
      allowed: false,
      path: "/",
      reason: "unreachable",
      crawlDelay: undefined,
      status: "unreachable",
      httpStatus: 503,
      stale: false,
    });
    for (const minutes of [1, 2, 4, 8, 16, 32, 60, 60])
      await expectNextRequest(site, client, minutes * MINUTE);
  });

  test("the last good copy holds through an outage, for 30 days", async () => {
    const [site, client] = [await serve(answer(200, FILE)), clientWith()];
    await client.check(site.origin);
    site.handle = answer(500);
    advance(30 * DAY - 1);
    expect(await client.check(`${site.origin}/b`)).toMatchObject({
      allowed: true,
      status: "unreachable",
      stale: true,
      crawlDelay: 2,
    });
    expect(await client.check(`${site.origin}/a`)).toMatchObject({ allowed: false, rule: { line: 3 } });
    advance(1);
    expect(await client.check(`${site.origin}/b`)).toMatchObject({ allowed: false, reason: "unreachable" });
  });

  test("a missing file is no copy, so an outage after it closes the site", async () => {
    const [site, client] = [await serve(answer(404)), clientWith()];
    expect((await client.check(site.origin)).allowed).toBe(true);
    site.handle = answer(503);
    advance(DAY);
    expect((await client.check(site.origin)).allowed).toBe(false);
  });

  test.each([
    ["etag", "if-none-match", '"1"'],
    ["last-modified", "if-modified-since", "Thu, 31 Dec 2026 00:00:00 GMT"],
  ])("a copy is revalidated by %s", async (name, condition, value) => {
    const [site, client] = [
      await serve(answer(200, FILE, { [name]: value, "cache-control": "max-age=3600" })),
      clientWith(),
    ];
    await client.check(site.origin);
    site.handle = answer(304);
    await expectNextRequest(site, client, HOUR);
    await expectNextRequest(site, client, HOUR);
    expect(site.requests.map(({ headers }) => headers[condition])).toEqual([undefined, value, value]);
    expect(await client.check(`${site.origin}/a`)).toMatchObject({
      allowed: false,
      status: "found",
      httpStatus: 304,
    });
  });
});

test.each([[{ maxCacheEntries: 3 }], [{ maxCacheBytes: 700_000 }]])(
  "the cache keeps within %j, and keeps a hot origin",
  async (limit) => {
    const fetch = mockFetch("#".repeat(100_000));
    const client = clientWith({ fetch, ...limit });
    for (let index = 0; index < 10; index++)
      for (const host of ["hot", `cold${index}`]) await client.check(`https://${host}.example/`);
    expect(fetch).toHaveBeenCalledTimes(11);
    await client.check("https://cold0.example/");
    expect(fetch).toHaveBeenCalledTimes(12);
  },
);

describe("a store", () => {
  function jsonStore() {
    const values = new Map();
    return {
      values,
      get: vi.fn(async (key) => JSON.parse(values.get(key) ?? "null")),
      set: vi.fn(async (key, value) => void values.set(key, JSON.stringify(value))),
    };
  }
  const KEY = "robotstxt-kit:https://a.example";

  test("shares one fetch between clients, each with its own agent, and is not asked for each URL", async () => {
    const [store, fetch] = [jsonStore(), mockFetch("User-agent: MyBot\nDisallow: /")];
    const [mine, other] = [clientWith({ store, fetch }), clientWith({ store, fetch, userAgent: "Other" })];
    for (let round = 0; round < 5; round++) {
      expect([
        (await mine.check("https://a.example/")).allowed,
        (await other.check("https://a.example/")).allowed,
      ]).toEqual([false, true]);
    }
    expect([fetch, store.get, store.set].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
    expect(store.set).toHaveBeenCalledWith(KEY, expect.objectContaining({ format: 1 }), 30 * DAY);
  });

  test("an entry in format 1 opens", async () => {
    const store = jsonStore();
    store.values.set(
      KEY,
      JSON.stringify({
        format: 1,
        checksum: "GL7V0EKsdwxGwGCdpfeUW6lcYqUTlHwEF4agtuiMWOM=",
        status: "found",
        httpStatus: 200,
        problem: null,
        fetchedAt: 1798761600000,
        copy: {
          source: "User-agent: *\nDisallow: /a",
          cutAt: null,
          url: "https://a.example/robots.txt",
          cacheControl: null,
          etag: null,
          lastModified: null,
        },
        confirmedAt: 1798761600000,
        expiresAt: 1798848000000,
        failures: 0,
      }),
    );
    expect(
      await clientWith({ store, fetch: () => expect.unreachable() }).check("https://a.example/a"),
    ).toMatchObject({ allowed: false, status: "found" });
  });

  test("hands on the last good copy", async () => {
    const store = jsonStore();
    await clientWith({ store, fetch: mockFetch() }).check("https://a.example/");
    advance(2 * DAY);
    const late = clientWith({ store, fetch: async () => new Response("", { status: 503 }) });
    expect(await late.check("https://a.example/b")).toMatchObject({ allowed: true, stale: true });
  });

  test("a file that another client cut short is fetched again", async () => {
    const [store, fetch] = [jsonStore(), mockFetch()];
    await clientWith({ store, fetch, maxBytes: 20 }).check("https://a.example/");
    expect((await clientWith({ store, fetch }).check("https://a.example/a")).allowed).toBe(false);
  });

  test.each([
    ["a changed rule", (json) => json.replace("Disallow: /a", "Disallow: /b")],
    ["a changed status", (json) => json.replace('"found"', '"unavailable"')],
    ["a newer format", (json) => json.replace('"format":1', '"format":2')],
    ["a missing field", (json) => JSON.stringify({ ...JSON.parse(json), copy: undefined })],
    ["another value", () => '"text"'],
    ["cut JSON", (json) => json.slice(0, 50)],
  ])("an entry with %s means a fresh fetch and a report", async (_, damage) => {
    const [store, fetch, onError] = [jsonStore(), mockFetch(), vi.fn()];
    await clientWith({ store, fetch }).check("https://a.example/");
    store.values.set(KEY, damage(store.values.get(KEY)));
    expect((await clientWith({ store, fetch, onError }).check("https://a.example/a")).allowed).toBe(false);
    expect([fetch.mock.calls.length, onError.mock.calls]).toEqual([2, [[expect.any(Error)]]]);
  });

  const fail = () => {
    throw new Error("down");
  };
  test.each([
    ["throws", fail, fail, 2],
    ["rejects", async () => fail(), async () => fail(), 2],
    ["hangs", () => new Promise(() => undefined), () => new Promise(() => undefined), 2],
    ["declines", () => undefined, () => false, 1],
  ])("one that %s gives the right verdict, even if the callback throws", async (_, get, set, reports) => {
    const onError = vi.fn(fail);
    const client = clientWith({ store: { get, set }, storeTimeoutMs: 10, fetch: mockFetch(), onError });
    expect((await client.check("https://a.example/a")).allowed).toBe(false);
    expect(onError).toHaveBeenCalledTimes(reports);
  });
});

test.each([
  [{ userAgent: undefined }],
  [{ store: {} }],
  [{ store: null }],
  [{ onError: 1 }],
  [{ maxCacheEntries: 0 }],
  [{ exactUrl: true }],
])("refuses the options %j", (options) => {
  expect(refusal(() => clientWith(options))).toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});

test.each(["/a", "mailto:a@b.example", undefined])("rejects the URL %j", async (url) => {
  await expect(clientWith({ fetch: mockFetch() }).check(url)).rejects.toMatchObject({ code: "invalid-url" });
});
