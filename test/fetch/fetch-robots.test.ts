import { gzipSync } from "node:zlib";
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

test("asks for /robots.txt with the User-Agent and without credentials", async () => {
  const site = await serve(answer(200, "User-agent: MyBot\nDisallow: /b"));
  const result = await fetchRobots(`${site.origin.replace("//", "//user:secret@")}/page?q#f`, {
    userAgent: "MyBot/1.0 (+https://a.example)",
  });
  expect(site.requests).toMatchObject([
    { url: "/robots.txt", headers: { "user-agent": "MyBot/1.0 (+https://a.example)" } },
  ]);
  expect(site.requests[0].headers.authorization).toBeUndefined();
  expect([result.url, verdicts(result)]).toEqual([`${site.origin}/robots.txt`, [true, false]]);
});

describe("the body", () => {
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
