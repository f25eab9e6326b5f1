import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { describeVerdict, evaluate, findCrawler, isAllowed } from "../../src/index.js";
import { refusal } from "../support/helpers.js";
import { answer, serve } from "../support/server.js";
import { advance, clientWith, DAY, FILE, HOUR, MINUTE, mockFetch } from "./support.js";

const NOW = "Fri, 01 Jan 2027 00:00:00 GMT";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 0, 1) }));
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

test("a check gives the verdict, its rule, the delay and how the file was obtained", async () => {
  const site = await serve(answer(200, FILE));
  const client = clientWith();
  expect(await client.check(`${site.origin}/a`)).toStrictEqual({
    ...{ allowed: false, path: "/a", reason: "rule", rule: { type: "disallow", pattern: "/a", line: 3 } },
    ...{
      crawlDelay: 2,
      status: "found",
      httpStatus: 200,
      problem: undefined,
      stale: false,
      expiresAt: Date.now() + DAY,
    },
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
    [503, { "retry-after": "soon" }, 5000],
    [503, { "retry-after": "2" }, 2000],
    [503, { "retry-after": "0" }, 1000],
    [503, { "retry-after": "Thu, 31 Dec 2026 00:00:00 GMT" }, 1000],
    [503, { "retry-after": "Friday, 01-Jan-27 02:00:00 GMT" }, 2 * HOUR],
    [503, { "retry-after": "Fri Jan  1 02:00:00 2027" }, 2 * HOUR],
    [200, { date: NOW, expires: "Fri, 01 Jan 2027 02:00:00 GMT" }, 2 * HOUR],
    [404, { date: NOW, expires: "Fri Jan  1 02:00:00 2027", age: "3600" }, HOUR],
    [200, { date: "Fri, 01 Jan 2027 05:00:00 GMT", expires: "Fri, 01 Jan 2027 06:00:00 GMT" }, HOUR],
    [200, { date: NOW, expires: "Sat, 01 Jan 2028 00:00:00 GMT" }, DAY],
    [200, { expires: "0" }, MINUTE],
    [200, { expires: "2050" }, MINUTE],
    [200, { expires: "0", "cache-control": "max-age=3600" }, HOUR],
  ])("HTTP %i with %j holds for %i ms, in any time zone", async (status, headers, ms) => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    const [site, client] = [await serve(answer(status, FILE, headers)), clientWith()];
    await client.check(site.origin);
    await expectNextRequest(site, client, ms);
  });

  test.each([
    [{}, DAY],
    [{ "cache-control": "no-store" }, MINUTE],
    [{ "cache-control": "max-age=3600" }, HOUR],
  ])("the target of a redirect with %j holds for %i ms", async (headers, ms) => {
    const target = await serve(answer(200, FILE));
    const [site, client] = [
      await serve(answer(302, "", { location: target.origin, ...headers })),
      clientWith(),
    ];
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
      problem: "HTTP 503",
      stale: false,
      expiresAt: Date.now() + 5000,
    });
    for (const seconds of [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600])
      await expectNextRequest(site, client, seconds * 1000);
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

test.each([[{ maxCacheEntries: 3 }], [{ maxCacheBytes: 350_000 }]])(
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

test("a usage or a name that makes a file larger counts against the cache", async () => {
  const keys = Array.from({ length: 1000 }, (_, index) => `k${index}=no`).join();
  const fetch = mockFetch(
    `User-agent: Other\nContent-Signal: ${keys}\nAllow: /\nUser-agent: *\nContent-Signal: /a ${keys}`,
  );
  for (const grow of [
    (client, url) => client.usage(url),
    (client, url) => client.check(url, { agent: "Other" }),
  ]) {
    const client = clientWith({ fetch, maxCacheBytes: 600_000 });
    async function checkAll() {
      for (let host = 0; host < 10; host++) await client.check(`https://h${host}.example/`);
      return fetch.mock.calls.length;
    }
    expect([await checkAll(), await checkAll()]).toEqual([10, 10]);
    await grow(client, "https://h9.example/a");
    expect(await checkAll()).toBeGreaterThan(10);
    fetch.mockClear();
  }
});

test("a file too large to keep parsed still answers every call from one request", async () => {
  const fetch = mockFetch(`${FILE}User-agent: Other\n${"Disallow: /b\n".repeat(100)}`);
  const client = clientWith({ fetch, maxCacheBytes: 5000 });
  expect((await client.check("https://a.example/b")).allowed).toBe(true);
  expect((await client.check("https://a.example/b", { agent: "Other" })).allowed).toBe(false);
  expect((await client.get("https://a.example/")).robots.groups).toHaveLength(2);
  expect(fetch).toHaveBeenCalledTimes(1);
});

describe("a name for each check", () => {
  const TYPO = "User-agent: *\nDisalow: /a\nAllow: /b\n\nUser-agent: GPTBot\nCrawl-delay: 3\nDisallow: /";

  test("gets its own group and its own reading from one copy", async () => {
    const fetch = mockFetch(TYPO);
    const client = clientWith({ fetch });
    const allowed = async (agent) => (await client.check("https://a.example/a", { agent })).allowed;
    const agents = [undefined, "Googlebot", ["Googlebot"], findCrawler("Googlebot"), "GPTBot/1.2", "bingbot"];
    expect(await Promise.all(agents.map(allowed))).toEqual([true, false, true, false, false, true]);
    expect((await client.get("https://a.example/", { agent: "GPTBot" })).group.crawlDelay).toBe(3);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  test("follows a pinned dialect", async () => {
    const client = clientWith({ fetch: mockFetch(TYPO), dialect: "rfc9309" });
    expect((await client.check("https://a.example/a", { agent: "Googlebot" })).allowed).toBe(true);
  });

  test("stays right past the number of names that a file keeps", async () => {
    const client = clientWith({ fetch: mockFetch("User-agent: MyBot\nDisallow: /") });
    for (let index = 0; index < 200; index++) {
      expect((await client.check("https://a.example/", { agent: `bot${index}` })).allowed).toBe(true);
      expect((await client.check("https://a.example/")).allowed).toBe(false);
    }
  });

  test.each([
    [{ agent: "" }, "invalid-agent"],
    [{ agent: null }, "invalid-agent"],
    [{ name: "GPTBot" }, "invalid-option"],
  ])("%j is refused before any request", async (options, code) => {
    const fetch = mockFetch();
    await expect(clientWith({ fetch }).check("https://a.example/", options)).rejects.toMatchObject({ code });
    expect(fetch).not.toHaveBeenCalled();
  });
});

test("usage gives the preferences for a URL and a name", async () => {
  const text =
    "User-agent: *\nContent-Signal: ai-train=no\nContent-Signal: /docs/ ai-train=yes\nAllow: /\nUser-agent: Other\nAllow: /";
  const client = clientWith({ fetch: mockFetch(text) });
  expect(await client.usage("https://a.example/")).toEqual({
    contentSignal: { "ai-train": "no" },
    aiTraining: "disallowed",
  });
  expect((await client.usage("https://a.example/docs/a")).aiTraining).toBe("allowed");
  expect((await client.usage("https://a.example/", { agent: "Other" })).aiTraining).toBe("not-stated");
});

test("no result of an outage cites a line", async () => {
  const client = clientWith({ fetch: async () => new Response("", { status: 503 }) });
  const { robots, group } = await client.get("https://a.example/");
  expect([robots.source, group.lines, group.token]).toEqual(["", [], "MyBot"]);
  for (const verdict of [await client.check("https://a.example/a"), evaluate(group, "/a")]) {
    expect(verdict.allowed).toBe(false);
    expect(describeVerdict(verdict)).toBe("robots.txt is unreachable (everything is disallowed for now)");
  }
  expect(isAllowed(JSON.parse(JSON.stringify(robots)), "Googlebot", "/a")).toBe(false);
});

test.each([undefined, null, true, "rule", {}, { reason: "rule" }, { reason: "other" }, Promise.resolve()])(
  "describeVerdict refuses %o",
  (value) => expect(refusal(() => describeVerdict(value)).code).toBe("invalid-input"),
);

describe("forget", () => {
  test("makes the next check fetch again, even with a store, and keeps the copy for an outage", async () => {
    const [site, client] = [await serve(answer(200, "")), clientWith({ store: new Map() })];
    expect((await client.check(`${site.origin}/a`)).allowed).toBe(true);
    site.handle = answer(200, FILE);
    client.forget(`${site.origin}/any`);
    expect((await client.check(`${site.origin}/a`)).allowed).toBe(false);
    site.handle = answer(503);
    client.forget(site.origin);
    for (const path of ["/b", "/c"])
      expect(await client.check(site.origin + path)).toMatchObject({ allowed: true, stale: true });
    expect(site.requests).toHaveLength(3);
  });

  test("keeps a request that was under way from bringing the old file back", async () => {
    const replies = [];
    const store = new Map();
    const client = clientWith({ store, fetch: () => new Promise((reply) => replies.push(reply)) });
    const early = client.check("https://a.example/a");
    await vi.waitUntil(() => replies.length === 1);
    client.forget("https://a.example/");
    const late = client.check("https://a.example/a");
    await vi.waitUntil(() => replies.length === 2);
    replies[1](new Response(FILE));
    await late;
    replies[0](new Response(""));
    expect((await early).allowed).toBe(true);
    for (const asker of [client, clientWith({ store, fetch: mockFetch("") })])
      expect((await asker.check("https://a.example/a")).allowed).toBe(false);
  });
});

test("onFetch hears of each retrieval and of no cached answer, and cannot fail a check", async () => {
  const fault = new Error("in the callback");
  const [onFetch, onError] = [vi.fn(() => Promise.reject(fault)), vi.fn()];
  const [up, down] = [await serve(answer(200, "#é")), await serve(answer(503))];
  const client = clientWith({ onFetch, onError });
  for (const { origin } of [up, down, up, down]) await client.check(`${origin}/a`);
  const durationMs = expect.toSatisfy((ms) => ms > 0);
  expect(onFetch.mock.calls.flat()).toEqual([
    { origin: up.origin, status: "found", httpStatus: 200, durationMs, bytes: 3 },
    {
      origin: down.origin,
      status: "unreachable",
      httpStatus: 503,
      problem: "HTTP 503",
      durationMs,
      bytes: 0,
    },
  ]);
  await vi.waitFor(() => expect(onError.mock.calls.flat()).toEqual([fault, fault]));
});

test.each([
  [{ userAgent: undefined }],
  [{ store: {} }],
  [{ store: null }],
  [{ onError: 1 }],
  [{ maxCacheEntries: 0 }],
  [{ exactUrl: true }],
  [{ headers: {} }],
  [{ maxConcurrent: 0.5 }],
  [{ onFetch: 1 }],
])("refuses the options %j", (options) => {
  expect(refusal(() => clientWith(options))).toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining(Object.keys(options)[0]),
  });
});

test.each(["/a", "mailto:a@b.example", undefined])("rejects the URL %j", async (url) => {
  await expect(clientWith({ fetch: mockFetch() }).check(url)).rejects.toMatchObject({ code: "invalid-url" });
});
