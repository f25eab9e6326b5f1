import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { advance, clientWith, DAY, FILE, mockFetch, replyWith } from "./support.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 0, 1) }));
afterEach(() => void vi.useRealTimers());

function jsonStore() {
  const values = new Map();
  return {
    values,
    get: vi.fn(async (key) => JSON.parse(values.get(key) ?? "null")),
    set: vi.fn(async (key, value) => void values.set(key, JSON.stringify(value))),
  };
}
const KEY = "robotstxt-kit:https://a.example";

test("a store shares one fetch between clients, each with its own agent, and is not asked for each URL", async () => {
  const [store, fetch] = [jsonStore(), mockFetch("User-agent: MyBot\nDisallow: /")];
  const [mine, other] = [clientWith({ store, fetch }), clientWith({ store, fetch, userAgent: "Other" })];
  for (let round = 0; round < 5; round++) {
    expect([
      (await mine.check("https://a.example/")).allowed,
      (await other.check("https://a.example/")).allowed,
    ]).toEqual([false, true]);
  }
  expect([fetch, store.get, store.set].map(({ mock }) => mock.calls.length)).toEqual([1, 4, 1]);
  expect(store.set).toHaveBeenCalledWith(KEY, expect.objectContaining({ format: 1 }), 30 * DAY);
});

describe("an entry that release 0.1.0 stored", () => {
  const entries = JSON.parse(readFileSync(new URL("entries-0.1.0.json", import.meta.url), "utf8"));
  async function checkOld(host, fetch) {
    const onError = vi.fn();
    const result = await clientWith({ store: new Map(Object.entries(entries)), fetch, onError }).check(
      `https://${host}.example/a`,
    );
    expect(onError).not.toHaveBeenCalled();
    return result;
  }

  test("gives its file without a request", async () => {
    const fetch = mockFetch("");
    expect(await checkOld("found", fetch)).toMatchObject({
      allowed: false,
      status: "found",
      rule: { line: 2 },
    });
    expect(fetch).not.toHaveBeenCalled();
  });

  test("gives the copy that it kept through an outage", async () => {
    expect(await checkOld("stale", replyWith(503))).toMatchObject({ stale: true, rule: { line: 2 } });
  });

  test.each(["missing", "down"])(
    "of a %s file is asked again, since it does not say who was told",
    async (host) => {
      expect(await checkOld(host, mockFetch())).toMatchObject({ allowed: false, status: "found" });
    },
  );
});

test.each([
  [403, "unavailable"],
  [503, "unreachable"],
])("HTTP %i holds for the User-Agent that was told it, and for no other", async (code, status) => {
  const [store, fetch] = [jsonStore(), mockFetch()];
  await clientWith({ store, fetch: replyWith(code) }).check("https://a.example/");
  expect((await clientWith({ store, fetch }).check("https://a.example/a")).status).toBe(status);
  expect(fetch).not.toHaveBeenCalled();
  const other = clientWith({ store, fetch, userAgent: "MyBot/2.0" });
  expect(await other.check("https://a.example/a")).toMatchObject({ allowed: false, status: "found" });
});

test.each([403, 503])(
  "HTTP %i leaves the stored copy as it is, even if the store cannot be read",
  async (code) => {
    const store = jsonStore();
    await clientWith({ store, fetch: mockFetch() }).check("https://a.example/");
    const copy = store.values.get(KEY);
    advance(2 * DAY);
    const blind = { set: store.set, get: () => Promise.reject(new Error("down")) };
    await clientWith({ store: blind, fetch: replyWith(code) }).check("https://a.example/");
    expect(store.values.get(KEY)).toBe(copy);
  },
);

test("an outage that was stored without the copy is given it", async () => {
  const [store, fetch] = [jsonStore(), replyWith(503)];
  await clientWith({ store, fetch: mockFetch() }).check("https://a.example/");
  advance(2 * DAY);
  await clientWith({ store: { set: store.set, get: () => undefined }, fetch }).check("https://a.example/");
  expect(await clientWith({ store, fetch }).check("https://a.example/b")).toMatchObject({
    allowed: true,
    stale: true,
  });
  expect(fetch).toHaveBeenCalledTimes(1);
});

test("one failed read and a 503 still give the last good copy", async () => {
  const store = jsonStore();
  await clientWith({ store, fetch: mockFetch() }).check("https://a.example/");
  advance(2 * DAY);
  store.get.mockRejectedValueOnce(new Error("down"));
  const client = clientWith({ store, fetch: replyWith(503) });
  expect(await client.check("https://a.example/b")).toMatchObject({ allowed: true, stale: true });
});

test("a file that the site has removed does not come back in an outage", async () => {
  const store = jsonStore();
  let result;
  for (const fetch of [mockFetch(), replyWith(404), replyWith(503), replyWith(503)]) {
    result = await clientWith({ store, fetch }).check("https://a.example/b");
    advance(DAY);
  }
  expect(result).toMatchObject({ allowed: false, stale: false });
});

test("a store that lost its data gets the last good copy back", async () => {
  const [store, fetch] = [jsonStore(), replyWith(503).mockResolvedValueOnce(new Response(FILE))];
  const client = clientWith({ store, fetch });
  await client.check("https://a.example/");
  store.values.clear();
  advance(2 * DAY);
  await client.check("https://a.example/");
  const other = clientWith({ store, fetch, userAgent: "Other" });
  expect(await other.check("https://a.example/b")).toMatchObject({ allowed: true, stale: true });
});

test("a store that hangs is passed over for a while, and then used again", async () => {
  vi.useRealTimers().useFakeTimers({ toFake: ["Date", "performance"] });
  const store = { get: vi.fn(() => new Promise(() => undefined)), set: () => new Promise(() => undefined) };
  const client = clientWith({ store, storeTimeoutMs: 5, fetch: mockFetch() });
  for (let host = 0; host < 20; host++)
    expect((await client.check(`https://h${host}.example/a`)).allowed).toBe(false);
  expect(store.get).toHaveBeenCalledTimes(6);
  vi.advanceTimersByTime(15);
  await client.check("https://late.example/");
  expect(store.get).toHaveBeenCalledTimes(8);
});

test("a store hands on the last good copy", async () => {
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
])("a store that %s gives the right verdict, even if the callback throws", async (_, get, set, reports) => {
  const onError = vi.fn(fail);
  const client = clientWith({ store: { get, set }, storeTimeoutMs: 10, fetch: mockFetch(), onError });
  expect((await client.check("https://a.example/a")).allowed).toBe(false);
  expect(onError).toHaveBeenCalledTimes(reports);
});
