/* A cold start: 10,000 origins on loopback, asked at once by a process that may hold 1,024 descriptors. Linux only. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createListener } from "node:net";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createRobotsClient } from "../../dist/fetch.js";
import { printTable } from "./harness.mjs";

const ORIGINS = 10_000;
const DESCRIPTORS = 1024;
const FILE = "User-agent: *\nDisallow: /a\n";
const self = fileURLToPath(import.meta.url);

/** Each origin has a listener of its own, so that none is outside loopback. That needs a high `ulimit -n` here. */
const hostOf = (index) => `127.0.0.${(index % 100) + 1}`;

const REPLIES = {
  "With a length": (response) => response.end(FILE),
  Chunked: (response) => response.writeHead(200).end(FILE),
  // The worst case: each is asked for again on a connection that stays open, so descriptors do run out.
  "Chunked, no last line break": (response) => response.writeHead(200).end(FILE.trim()),
};

function descriptorsInUse() {
  try {
    return readdirSync("/proc/self/fd").length;
  } catch (error) {
    if (error.code === "EMFILE") return DESCRIPTORS;
    throw error;
  }
}

async function askAll(origins) {
  const store = new Map();
  let storeErrors = 0;
  const robots = createRobotsClient({ userAgent: "MyBot/1.0", store, onError: () => storeErrors++ });
  let descriptors = 0;
  const sampler = setInterval(() => (descriptors = Math.max(descriptors, descriptorsInUse())), 50);
  const start = performance.now();
  const results = await Promise.all(origins.map((origin) => robots.check(`${origin}/a`)));
  clearInterval(sampler);
  const wrong = results.filter(({ status, reason }) => status !== "found" || reason !== "rule").length;
  return { wrong, storeErrors, descriptors, seconds: (performance.now() - start) / 1000 };
}

export async function coldstart() {
  if (process.platform !== "linux")
    return console.log("The cold start needs Linux, where all of 127/8 is loopback.");
  let reply;
  let requests;
  const http = createServer((_, response) => {
    requests++;
    reply(response);
  });
  const listeners = [];
  for (let index = 0; index < ORIGINS; index++) {
    listeners.push(createListener((socket) => http.emit("connection", socket)).listen(0, hostOf(index)));
    await once(listeners[index], "listening");
  }
  const origins = listeners.map((listener, index) => `http://${hostOf(index)}:${listener.address().port}`);

  const rows = [];
  for (const name in REPLIES) {
    [reply, requests] = [REPLIES[name], 0];
    const child = spawn("sh", ["-c", `ulimit -n ${DESCRIPTORS} && exec "$@"`, "sh", process.execPath, self], {
      stdio: ["pipe", "pipe", "inherit"],
      timeout: 180_000,
    });
    child.stdin.end(JSON.stringify(origins));
    const { wrong, storeErrors, descriptors, seconds } = await json(child.stdout);
    rows.push([name, wrong, storeErrors, requests, descriptors, seconds]);
    if (wrong > 0) process.exitCode = 1;
  }
  for (const listener of listeners) listener.close();
  printTable(
    "10,000 origins at once, under 1,024 descriptors",
    ["Answers", "Falsely unreachable", "Store errors", "Requests", "Most descriptors", "Seconds"],
    rows,
  );
}

if (process.argv[1] === self) console.log(JSON.stringify(await askAll(await json(process.stdin))));
