import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { examples, runExample } from "../support/examples.js";
import { answer, serve } from "../support/server.js";

async function startRedis() {
  // A port that was free a moment ago.
  const probe = await serve(answer(200));
  probe.close();
  const { port } = new URL(probe.origin);
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], {
    cwd: tmpdir(),
  });
  onTestFinished(() => void server.kill());
  await new Promise((ready, reject) => {
    server.stdout.on("data", (line) => String(line).includes("Ready to accept") && ready());
    server.on("error", reject).on("exit", () => reject(new Error("redis-server ended before it was ready")));
  });
  return { server, url: `redis://127.0.0.1:${port}` };
}

async function startWorker(redisUrl) {
  const worker = fork("test/redis/worker.mjs", [redisUrl], { execArgv: [] });
  onTestFinished(() => void worker.kill());
  await once(worker, "message");
  return async (url) => {
    worker.send(url);
    return (await once(worker, "message"))[0];
  };
}

test("two processes share one fetch through Redis, and survive its death", async () => {
  const file = answer(200, "User-agent: *\nDisallow: /a");
  const [early, late] = [await serve(file), await serve(file)];
  const { server, url } = await startRedis();
  const workers = [await startWorker(url), await startWorker(url)];

  for (const check of workers)
    expect(await check(`${early.origin}/a`)).toMatchObject({ allowed: false, status: "found", errors: 0 });
  expect(early.requests).toHaveLength(1);

  server.kill("SIGKILL");
  await once(server, "exit");
  for (const check of workers) {
    expect(await check(`${early.origin}/b`)).toMatchObject({ allowed: true, errors: 0 });
    expect(await check(`${late.origin}/a`)).toMatchObject({ allowed: false, status: "found", errors: 2 });
  }
  expect([early.requests.length, late.requests.length]).toEqual([1, 2]);
});

test("the recipe in the manual gives what it shows", async () => {
  const project = inject("project");
  for (const name of ["keyv", "@keyv"])
    symlinkSync(resolve("node_modules", name), join(project, "node_modules", name));
  const recipe = examples.find(({ code }) => code.includes("REDIS_URL"));
  const { url } = await startRedis();
  expect(await runExample(recipe, project, { REDIS_URL: url })).toEqual({
    code: 0,
    stdout: recipe.stdout,
    stderr: "",
  });
});
