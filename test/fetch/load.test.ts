import { getEventListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { serve } from "../support/server.js";
import { clientWith, DAY, FILE, mockFetch } from "./support.js";

afterEach(() => void vi.useRealTimers());

const urls = (count) => Array.from({ length: count }, (_, index) => `https://h${index}.example/`);
const systemError = (code) => Object.assign(new Error(`connect ${code}`), { code });
const failWith = (cause) => Promise.reject(new TypeError("fetch failed", { cause }));

test.each([
  [undefined, 64],
  [3, 3],
])(
  "with maxConcurrent %s, %i requests run at once, and the time in line does not count",
  async (maxConcurrent, most) => {
    vi.useFakeTimers();
    let [running, peak] = [0, 0];
    async function fetch() {
      peak = Math.max(peak, ++running);
      await new Promise((resolve) => setTimeout(resolve, 9000));
      running--;
      return new Response(null);
    }
    const client = clientWith({ fetch, maxConcurrent });
    const results = Promise.all(urls(200).map((url) => client.check(url)));
    await vi.runAllTimersAsync();
    expect([peak, new Set((await results).map(({ status }) => status))]).toEqual([most, new Set(["found"])]);
  },
);

test("a fault of the caller's frees its place in the line, and is not remembered", async () => {
  const fetch = mockFetch().mockResolvedValueOnce(undefined);
  const client = clientWith({ fetch, maxConcurrent: 1 });
  await expect(client.check("https://a.example/")).rejects.toMatchObject({ option: "fetch" });
  expect((await client.check("https://a.example/")).status).toBe("found");
});

describe("a failure of this machine", () => {
  test("is waited out when descriptors run short", async () => {
    const fetch = mockFetch().mockImplementationOnce(() => failWith(systemError("EMFILE")));
    expect((await clientWith({ fetch }).check("https://a.example/")).status).toBe("found");
  });

  test.each([
    ["EMFILE", systemError("EMFILE"), 0],
    ["EAI_AGAIN", systemError("EAI_AGAIN"), 0],
    ["no route to any address", new AggregateError(["ENETUNREACH", "EADDRNOTAVAIL"].map(systemError)), 0],
    ["a refusal at one address", new AggregateError(["ENETUNREACH", "ECONNREFUSED"].map(systemError)), 1],
    ["ENOTFOUND", systemError("ENOTFOUND"), 1],
  ])("is told from the site's, and only that is stored: %s", async (_, cause, stored) => {
    const store = new Map();
    const client = clientWith({ store, timeoutMs: 50, fetch: () => failWith(cause) });
    expect(await client.check("https://a.example/")).toMatchObject({
      allowed: false,
      problem: expect.stringMatching(/^connect E/),
    });
    expect(store.size).toBe(stored);
  });
});

describe("in a burst", () => {
  /** A client that has just made as many requests as may leave their connection open. */
  async function busyClient() {
    vi.useFakeTimers({ toFake: ["performance"] });
    const mock = mockFetch();
    const client = clientWith({ fetch: (url, init) => (url.startsWith("https:") ? mock : fetch)(url, init) });
    await Promise.all(urls(128).map((url) => client.check(url)));
    expect(mock.mock.calls.filter(([, { headers }]) => headers.connection)).toEqual([]);
    return client;
  }
  const connections = (site) => site.requests.map(({ headers }) => headers.connection);

  test("connections are closed, until it is over", async () => {
    const [client, site] = [
      await busyClient(),
      await serve((_, response) => response.writeHead(200).end(FILE)),
    ];
    await client.check(site.origin);
    vi.advanceTimersByTime(5000);
    client.forget(site.origin);
    await client.check(site.origin);
    expect(connections(site)).toEqual(["close", "keep-alive"]);
  });

  test.each([
    ["is cut", (response) => response.destroy(), "unreachable"],
    ["has no last line break", (response) => response.end(), "found"],
  ])(
    "a chunked body that %s is asked for again, on a connection that can tell",
    async (_, finish, status) => {
      const site = await serve((_, response) =>
        response.write("User-agent: *\nAllow: /", () => finish(response)),
      );
      expect((await (await busyClient()).check(site.origin)).status).toBe(status);
      expect(connections(site)).toEqual(["close", "keep-alive"]);
    },
  );
});

describe("many waiters on one signal", () => {
  test("share one listener, and all hear of an abort", async () => {
    const controller = new AbortController();
    const { signal } = controller;
    const client = clientWith({ signal, fetch: () => new Promise(() => undefined) });
    const results = Promise.allSettled(urls(500).map((url) => client.check(url, { signal })));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    controller.abort("stop");
    expect(await results).toEqual(Array(500).fill({ status: "rejected", reason: "stop" }));
  });

  test("leave no listener behind", async () => {
    const { signal } = new AbortController();
    const client = clientWith({ signal, fetch: mockFetch(), store: new Map() });
    await Promise.all(urls(50).map((url) => client.waitForTurn(url, { signal })));
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

describe("waitForTurn", () => {
  beforeEach(() => void vi.useFakeTimers());

  /** When each of these calls, all made at once, gets its turn, in milliseconds from the start. */
  async function turnTimes(client, calls) {
    const start = Date.now();
    const times = calls.map((call) =>
      client.waitForTurn(...[call].flat()).then(
        () => Date.now() - start,
        () => "aborted",
      ),
    );
    await vi.runAllTimersAsync();
    return Promise.all(times);
  }
  const [A, B] = ["https://a.example/", "https://b.example/"];

  test("spaces the turns of each origin by its Crawl-delay", async () => {
    expect(await turnTimes(clientWith({ fetch: mockFetch() }), [A, B, A, `${A}x`, B])).toEqual([
      0, 0, 2000, 4000, 2000,
    ]);
  });

  test.each([
    ["", 0],
    ["User-agent: *\nCrawl-delay: 0.25", 250],
    ["User-agent: Other\nCrawl-delay: 9", 0],
    ["User-agent: *\nCrawl-delay: 8640000", 100 * DAY],
  ])("under %j the second turn comes after %i ms", async (text, ms) => {
    expect(await turnTimes(clientWith({ fetch: mockFetch(text) }), [A, A])).toEqual([0, ms]);
  });

  test("a caller who aborts takes no turn", async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 500);
    const aborting = [A, { signal: controller.signal }];
    const client = clientWith({ fetch: mockFetch() });
    await client.get(A);
    expect(await turnTimes(client, [A, aborting, aborting, A])).toEqual([0, "aborted", "aborted", 2000]);
  });

  test("a delay outlasts the cache and any number of other origins", async () => {
    const client = clientWith({ fetch: mockFetch(), maxCacheEntries: 1 });
    for (const url of [A, ...urls(1100)]) await client.waitForTurn(url);
    expect(await turnTimes(client, [A])).toEqual([2000]);
  });

  test("turns keep the order of the calls while the file is on its way", async () => {
    const { signal } = new AbortController();
    expect(await turnTimes(clientWith({ fetch: mockFetch() }), [[A, { signal }], A])).toEqual([0, 2000]);
  });
});
