import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";

/** Runs a program without blocking, so that a server in the test can answer it. */
export async function run(command, args, { input = "", ...options } = {}) {
  const child = spawn(command, args, options);
  child.stdin.on("error", () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout: stdout.toString(), stderr };
}
