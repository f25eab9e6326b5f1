import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { projectWith } from "../fetch/recipes.js";
import { examples, runExample } from "../support/examples.js";
import { answer, serve } from "../support/server.js";

const recipe = examples.find(({ code }) => code.includes("REDIS_URL"));
const FILE = answer(200, "User-agent: *\nDisallow: /a\n");
const TWO_DAYS = 2 * 86_400_000;

/** A server that can be killed and started again on the same port and folder. */
async function startRedis(...options) {
  // A port that was free a moment ago.
  const probe = await serve(answer(200));
  probe.close();
  const { port } = new URL(probe.origin);
  const cwd = mkdtempSync(join(inject("project"), "redis-"));
  let server;
  async function start() {
    server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", ...options], {
      cwd,
    });
    await new Promise((ready, reject) => {
      server.stdout.on("data", (line) => String(line).includes("Ready to accept") && ready());
      server
        .on("error", reject)
        .on("exit", () => reject(new Error("redis-server ended before it was ready")));
    });
  }
  const kill = () => server.kill("SIGKILL") && once(server, "exit");
  onTestFinished(kill);
  await start();
  return { start, kill, url: `redis://127.0.0.1:${port}` };
}

/** The manual's recipe up to its first check, and then a crawler that checks the URLs that it is sent. */
const WORKER = `${recipe.code.slice(0, recipe.code.indexOf("const { allowed"))}
let errors = 0;
console.error = () => errors++;
const realNow = Date.now;
process.on("message", async ({ urls, later }) => {
  Date.now = () => realNow() + later;
  const results = await Promise.all(urls.map((url) => robots.check(url)));
  process.send({ results, errors, connected: redis.client.isReady });
});
process.send("ready");`;

/** Gives a function that has the worker check URLs, with its clock `later` milliseconds ahead. */
async function startWorker(redis, userAgent = "MyBot/1.0") {
  const worker = spawn(
    process.execPath,
    ["--input-type=module", "-e", WORKER.replace("MyBot/1.0", userAgent)],
    {
      cwd: projectWith("keyv", "@keyv"),
      env: { REDIS_URL: redis.url },
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    },
  );
  onTestFinished(() => void worker.kill());
  await once(worker, "message");
  return async (urls, later = 0) => {
    worker.send({ urls, later });
    return (await once(worker, "message"))[0];
  };
}

const serveSites = (count) => Promise.all(Array.from({ length: count }, () => serve(FILE)));
const reconnected = (worker) =>
  vi.waitUntil(async () => (await worker([])).connected, { timeout: 20_000, interval: 100 });

/** Fails unless /a is closed by its rule and /b is open, on every site. */
async function expectRightVerdicts(worker, sites, facts, later) {
  const report = await worker(
    sites.flatMap(({ origin }) => [`${origin}/a`, `${origin}/b`]),
    later,
  );
  expect(report.results).toMatchObject(
    sites.flatMap(() => [
      { allowed: false, reason: "rule", ...facts },
      { allowed: true, ...facts },
    ]),
  );
  return report;
}

test("two processes share one fetch, and a dead server reaches onError", async () => {
  const [early, late, redis] = [await serve(FILE), await serve(FILE), await startRedis()];
  const workers = [await startWorker(redis), await startWorker(redis, "OtherBot/1.0")];
  for (const worker of workers)
    expect((await expectRightVerdicts(worker, [early], { status: "found" })).errors).toBe(0);

  await redis.kill();
  for (const worker of workers)
    expect(
      (await expectRightVerdicts(worker, [early, late], { status: "found" })).errors,
    ).toBeGreaterThanOrEqual(2);
  expect([early.requests.length, late.requests.length]).toEqual([1, 2]);
});

test("a kill and a restart in the middle of a run give no wrong verdict and lose no good copy", async () => {
  const redis = await startRedis("--appendonly", "yes", "--appendfsync", "always");
  const [before, during, after] = [await serveSites(20), await serveSites(20), await serveSites(20)];
  const [first, second] = [await startWorker(redis), await startWorker(redis)];
  await expectRightVerdicts(first, before, { status: "found" });

  // The server dies after a worker has read from it, and before that worker writes.
  during[0].handle = async (request, response) => {
    await redis.kill();
    FILE(request, response);
  };
  await expectRightVerdicts(first, during, { status: "found" });

  // Now the sites fail too. A worker that has no copy and cannot read the store must keep out.
  for (const site of before) site.handle = answer(503);
  await expectRightVerdicts(first, before, { stale: true }, TWO_DAYS);
  const blind = await second(
    before.map(({ origin }) => `${origin}/b`),
    TWO_DAYS,
  );
  expect(blind.results).toMatchObject(before.map(() => ({ allowed: false, reason: "unreachable" })));

  await redis.start();
  await Promise.all([first, second].map(reconnected));
  await expectRightVerdicts(second, before, { stale: true }, TWO_DAYS + 60_000);
  await expectRightVerdicts(
    await startWorker(redis, "OtherBot/1.0"),
    before,
    { stale: true },
    TWO_DAYS + 60_000,
  );
  for (const worker of [first, second])
    await expectRightVerdicts(worker, after, { status: "found" }, TWO_DAYS);
  expect(after.map(({ requests }) => requests.length)).toEqual(Array(20).fill(1));
});

test("a server that restarts empty gets the good copies back from a worker's memory", async () => {
  const [sites, redis] = [await serveSites(20), await startRedis()];
  const worker = await startWorker(redis);
  await expectRightVerdicts(worker, sites, { status: "found" });
  await redis.kill();
  await redis.start();
  await reconnected(worker);

  for (const site of sites) site.handle = answer(503);
  for (const asker of [worker, await startWorker(redis, "OtherBot/1.0")])
    await expectRightVerdicts(asker, sites, { stale: true }, TWO_DAYS);
});

test("the recipe in the manual gives what it shows", async () => {
  const { url } = await startRedis();
  expect(await runExample(recipe, projectWith("keyv", "@keyv"), { REDIS_URL: url })).toEqual({
    code: 0,
    stdout: recipe.stdout,
    stderr: "",
  });
});
