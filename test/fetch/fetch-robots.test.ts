import { brotliCompressSync, gzipSync } from "node:zlib";
import nodeFetch from "node-fetch";
import { describe, expect, test } from "vitest";
import { fetchRobots } from "../../src/fetch/index.js";
import { evaluate } from "../../src/index.js";
import { answer, serve } from "../support/server.js";

const FILE = "User-agent: *\nDisallow: /a\n";
const verdicts = ({ group }) => ["/a", "/b"].map((path) => evaluate(group, path).allowed);

test.each([
  [200, "found", [false, true]],
  [204, "found", [true, true]],
  ...[400, 401, 403, 404, 410].map((code) => [code, "unavailable", [true, true]]),
  ...[429, 500, 503, 302, 304].map((code) => [code, "unreachable", [false, false]]),
])("HTTP %i is %s", async (httpStatus, status, allowed) => {
  const result = await fetchRobots((await serve(answer(httpStatus, FILE))).origin);
  expect(result).toMatchObject({ status, httpStatus, stale: false, truncated: false });
  expect(verdicts(result)).toEqual(allowed);
});

test("asks for /robots.txt with the User-Agent", async () => {
  const site = await serve(answer(200, "User-agent: MyBot\nDisallow: /b"));
  const result = await fetchRobots(`${site.origin}/page?q#f`, {
    userAgent: "MyBot/1.0 (+https://a.example)",
  });
  expect(site.requests).toMatchObject([
    { url: "/robots.txt", headers: { "user-agent": "MyBot/1.0 (+https://a.example)" } },
  ]);
  expect(site.requests[0].headers.authorization).toBeUndefined();
  expect([result.url, verdicts(result)]).toEqual([`${site.origin}/robots.txt`, [true, false]]);
});

describe("headers and credentials", () => {
  const withLogin = (origin) => origin.replace("//", "//us%C3%A9r:s%40cret@");
  const BASIC = `Basic ${Buffer.from("usér:s@cret").toString("base64")}`;

  test("go to their own origin alone, across redirects, and appear in no result", async () => {
    const other = await serve(answer(200, FILE));
    const site = await serve((request, response) =>
      answer(302, "", { location: request.url === "/next" ? other.origin : "/next" })(request, response),
    );
    const result = await fetchRobots(withLogin(site.origin), { headers: { "X-Key": "s3" } });
    const sent = ({ requests }) => requests.map(({ headers }) => [headers.authorization, headers["x-key"]]);
    expect(sent(site)).toEqual(Array(2).fill([BASIC, "s3"]));
    expect(sent(other)).toEqual([[undefined, undefined]]);
    expect(JSON.stringify(result)).not.toMatch(/cret|s3/);
  });

  test.each([
    [{ Authorization: "Bearer t" }],
    [new Headers({ Authorization: "Bearer t" })],
    [[["Authorization", "Bearer t"]]],
  ])("as %o beat the credentials in the URL", async (headers) => {
    const site = await serve(answer(200, FILE));
    await fetchRobots(withLogin(site.origin), { headers });
    expect(site.requests[0].headers.authorization).toBe("Bearer t");
  });

  test.each([
    ["https://a.example", { "x-key": "secret\r\nx: y" }],
    ["https://a.example", { "x-key: secret": "" }],
    ["https://a.example", "x-key: secret"],
    ["https://a.example", ["x-key: secret"]],
    ["https://a.example", { Host: "secret" }],
    ["https://a.example", { "User-Agent": "secret" }],
    ["https://user:secret@a.example:port", {}],
    ["https://user:secret/1@a.example", {}],
    ["user:secret@a.example", {}],
  ])("%s with %j is refused, without showing the secret", async (url, headers) => {
    const error = await fetchRobots(url, { headers, fetch: async () => new Response() }).catch(
      (thrown) => thrown,
    );
    expect(error.name).toBe("RobotsError");
    expect(error.message + error.problem).not.toContain("secret");
  });
});

describe("a replacement fetch", () => {
  test("may be node-fetch", async () => {
    const target = await serve(answer(200, FILE));
    const site = await serve(answer(301, "moved", { location: target.origin }));
    expect(verdicts(await fetchRobots(site.origin, { fetch: nodeFetch }))).toEqual([false, true]);
    expect((await fetchRobots(site.origin, { fetch: nodeFetch, maxBytes: 20 })).robots.source).toBe(
      "User-agent: *\n",
    );
    for (const handle of [(request) => request.socket.destroy(), (_, response) => response.write(FILE)]) {
      target.handle = handle;
      expect((await fetchRobots(site.origin, { fetch: nodeFetch, timeoutMs: 200 })).status).toBe(
        "unreachable",
      );
    }
  });

  test("may have no streams", async () => {
    const fetch = async () => ({
      status: 200,
      headers: new Headers(),
      arrayBuffer: () => new Response(FILE).arrayBuffer(),
    });
    expect(verdicts(await fetchRobots("https://a.example", { fetch }))).toEqual([false, true]);
  });

  test("may follow redirects itself", async () => {
    const target = await serve(answer(200, FILE));
    const site = await serve(answer(301, "", { location: `${target.origin}/moved.txt` }));
    const following = (url, init) => fetch(url, { ...init, redirect: "follow" });
    expect((await fetchRobots(site.origin, { fetch: following })).url).toBe(`${target.origin}/moved.txt`);
  });

  test.each([
    ["returns nothing", async () => undefined],
    ["returns text", async () => FILE],
    ["returns no body", async () => ({ status: 200, headers: new Headers() })],
    ["has a bug", async (url) => url.missing.name],
    ["passes a bad argument", async () => Buffer.from(1)],
    [
      "returns a used response",
      async () => {
        const response = new Response(FILE);
        await response.text();
        return response;
      },
    ],
  ])("that %s fails loudly, and is no outage", async (_, fetch) => {
    await expect(fetchRobots("https://a.example", { fetch })).rejects.toMatchObject({
      code: "invalid-option",
      option: "fetch",
    });
  });

  test.each([
    "fetch failed",
    "Failed to fetch",
    "Load failed",
    "NetworkError when attempting to fetch resource.",
  ])("that fails with %j is an outage", async (problem) => {
    const fetch = () => Promise.reject(new TypeError(problem));
    expect(await fetchRobots("https://a.example", { fetch })).toMatchObject({
      status: "unreachable",
      problem,
    });
  });

  test("that hides a redirect, as in a browser, has that named as the cause", async () => {
    const fetch = async () => ({ type: "opaqueredirect", status: 0, headers: new Headers(), body: null });
    expect(await fetchRobots("https://a.example", { fetch })).toMatchObject({
      status: "unreachable",
      httpStatus: undefined,
      problem: "the site redirects, and a browser hides where to",
    });
  });
});

describe("the body", () => {
  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("is not asked for as %s, where a cut would go unseen", async (coding, pack) => {
    const text = FILE + Array.from({ length: 500 }, (_, index) => `Disallow: /${index}\n`).join("");
    const cut = answer(200, pack(text).subarray(0, 200), { "content-encoding": coding });
    const site = await serve((request, response) =>
      (request.headers["accept-encoding"] === "identity" ? answer(200, text) : cut)(request, response),
    );
    expect((await fetchRobots(site.origin)).robots.source).toBe(text);
  });

  test("may be gzip, and its limit holds after unpacking", async () => {
    const site = await serve(
      answer(200, gzipSync(FILE + "#".repeat(100_000)), { "content-encoding": "gzip" }),
    );
    expect(await fetchRobots(site.origin, { maxBytes: 1000 })).toMatchObject({
      status: "found",
      truncated: true,
      robots: { source: FILE },
    });
  });

  test.each([
    [27, FILE, false],
    [26, "User-agent: *\n", true],
  ])("keeps whole lines within %i bytes", async (maxBytes, source, truncated) => {
    expect(await fetchRobots((await serve(answer(200, FILE))).origin, { maxBytes })).toMatchObject({
      truncated,
      robots: { source },
    });
  });

  test("may split a character between chunks", async () => {
    const bytes = Buffer.from("#é");
    const site = await serve((_, response) =>
      response.write(bytes.subarray(0, 2), () => setTimeout(() => response.end(bytes.subarray(2)), 20)),
    );
    expect((await fetchRobots(site.origin)).robots.source).toBe("#é");
  });

  test("that never ends is cut, and its connection closed", async () => {
    let closed;
    const site = await serve((_, response) => {
      closed = new Promise((resolve) => response.on("close", resolve));
      const more = () => response.write(FILE.repeat(1000), (error) => error || setImmediate(more));
      more();
    });
    expect(await fetchRobots(site.origin, { maxBytes: 100_000 })).toMatchObject({
      status: "found",
      truncated: true,
    });
    await closed;
  });

  test.each([
    ["stalls before its headers", () => undefined, /within 200 ms/],
    ["stalls", (_, response) => response.write(FILE), /within 200 ms/],
    [
      "is cut",
      (_, response) =>
        response.writeHead(200, { "content-length": 999 }).write(FILE, () => response.destroy()),
      /./,
    ],
    ["is broken gzip", answer(200, FILE, { "content-encoding": "gzip" }), /./],
  ])("that %s makes the origin unreachable", async (_, handle, problem) => {
    const result = await fetchRobots((await serve(handle)).origin, { timeoutMs: 200 });
    expect(result).toMatchObject({ status: "unreachable", problem: expect.stringMatching(problem) });
    expect(verdicts(result)).toEqual([false, false]);
  });
});

test("a dropped connection makes the origin unreachable", async () => {
  const site = await serve((request) => request.socket.destroy());
  expect(await fetchRobots(site.origin)).toMatchObject({ status: "unreachable", httpStatus: undefined });
});

describe("redirects", () => {
  test.each([
    [5, "found"],
    [6, "unavailable"],
  ])("%i hops across hosts end as %s", async (hops, status) => {
    const other = await serve((request, response) => {
      const hop = Number(request.url.slice(1));
      (hop < hops
        ? answer([301, 302, 303, 307, 308][hop % 5], "", { location: `/${hop + 1}` })
        : answer(200, FILE))(request, response);
    });
    const site = await serve(
      answer(301, "", { location: `${other.origin.replace("//", "//user:secret@")}/1` }),
    );
    expect((await fetchRobots(site.origin)).status).toBe(status);
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual(Array(5).fill(undefined));
  });

  test.each([
    ["UTF-8", Buffer.from("/é?q=日本").toString("latin1"), "/%C3%A9?q=%E6%97%A5%E6%9C%AC"],
    ["Latin-1", "/é", "/%E9"],
    ["escapes", "/%C3%A9,a", "/%C3%A9,a"],
  ])("a Location in %s is requested byte for byte", async (_, location, path) => {
    const site = await serve((request, response) =>
      request.url === path ? response.end(FILE) : response.writeHead(301, { location }).end(),
    );
    expect((await fetchRobots(site.origin)).url).toBe(site.origin + path);
  });

  test.each([[["/a", "/b"]], [["/a", "/a"]], [""]])(
    "the Location %j is a broken redirect",
    async (location) => {
      const site = await serve(answer(301, "", { location }));
      expect([(await fetchRobots(site.origin)).status, site.requests.length]).toEqual(["unreachable", 1]);
    },
  );

  test("a loop is unavailable", async () => {
    const site = await serve(answer(302, "", { location: "/robots.txt" }));
    expect([(await fetchRobots(site.origin)).status, site.requests.length]).toEqual(["unavailable", 6]);
  });

  // The guard is tested with a mock alone, so that nothing is sent anywhere.
  async function redirectTo(location, from = "https://a.example") {
    const asked = [];
    const fetch = async (url) =>
      asked.push(url) === 1 ? new Response(null, { status: 302, headers: { location } }) : new Response(FILE);
    return [(await fetchRobots(from, { fetch })).status, asked.length];
  }

  test.each([
    ...[
      "localhost",
      "LOCALHOST.",
      "a.localhost",
      "127.0.0.1",
      "0x7f.1",
      "2130706433",
      "0.0.0.0",
      "10.0.0.1",
      "172.16.0.1",
      "172.31.0.1",
      "192.168.0.1",
    ],
    ...[
      "169.254.0.1",
      "100.64.0.1",
      "[::1]",
      "[::]",
      "[fd00::1]",
      "[fe80::1]",
      "[::ffff:127.0.0.1]",
      "[::ffff:10.0.0.1]",
      "[64:ff9b::10.0.0.1]",
    ],
  ])("from a public host to %s is not followed", async (host) =>
    expect(await redirectTo(`http://${host}/`)).toEqual(["unreachable", 1]),
  );

  test.each(["file:///robots.txt", "ftp://b.example/", "data:,a", "http://"])(
    "to %s is not followed",
    async (location) => {
      expect(await redirectTo(location)).toEqual(["unreachable", 1]);
    },
  );

  test.each([
    "b.example",
    "localhost.example",
    "192.0.2.1",
    "172.32.0.1",
    "[2001:db8::1]",
    "[::ffff:192.0.2.1]",
    "[fc::1]",
  ])("to %s is followed", async (host) => {
    expect(await redirectTo(`http://${host}/`)).toEqual(["found", 2]);
  });

  test("between private hosts is followed", async () =>
    expect(await redirectTo("http://10.0.0.2/", "http://localhost")).toEqual(["found", 2]));
});

test("the time-out holds for a fetch that ignores its signal, and an abort rejects", async () => {
  const fetch = () => new Promise(() => undefined);
  expect((await fetchRobots("https://a.example", { fetch, timeoutMs: 10 })).status).toBe("unreachable");
  await expect(
    fetchRobots("https://a.example", { fetch, signal: AbortSignal.timeout(10) }),
  ).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each([
  ["/a", {}, "invalid-url"],
  ["ftp://a.example/", {}, "invalid-url"],
  ...[
    { userAgent: "a\nb" },
    { userAgent: "ボット" },
    { timeoutMs: 0 },
    { timeoutMs: Infinity },
    { maxBytes: "1" },
    { dialect: "x" },
    { signal: 1 },
    { timeout: 1 },
  ].map((options) => ["https://a.example", options, "invalid-option"]),
  ["https://a.example", { agent: [] }, "invalid-agent"],
])("refuses %s with %j before any request", async (url, options, code) => {
  await expect(fetchRobots(url, { fetch: () => expect.unreachable(), ...options })).rejects.toMatchObject({
    code,
  });
});
