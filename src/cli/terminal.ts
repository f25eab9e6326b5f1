import { fstatSync, writeFileSync } from "node:fs";
import { escapeControls } from "../index.js";
import { reasonOf } from "./files.js";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const STANDARD_OUTPUT = 1;
const CLEAR_LINE = "\r\x1b[K";

export type Style = keyof typeof STYLES;

let colours: boolean | undefined;
let progressShown = false;
let pipeClosed = false;

/** Text from any input, made safe to print, and styled if the output is a terminal that wants colour. */
export function show(text: string, style?: Style): string {
  colours ??= process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return style && colours ? `\x1b[${STYLES[style]}m${escapeControls(text)}\x1b[0m` : escapeControls(text);
}

/** JSON escapes only some control characters by itself. */
export function showJson(value: unknown, indent: number = 2): string {
  return JSON.stringify(value, undefined, indent).replace(/[\x7f-\uffff]+/g, escapeControls);
}

function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

function writeToStream(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  // The callback below hears of each error as well.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => undefined);
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      pipeClosed = (error as NodeJS.ErrnoException | null | undefined)?.code === "EPIPE";
      if (error && !pipeClosed) reject(error);
      else resolve();
    });
  });
}

/** Writes to standard output and waits until it is taken. Once the reader has left, the rest is dropped. */
export async function write(text: string): Promise<void> {
  if (pipeClosed) return;
  try {
    // Node's stream for a file takes a short write, as on a full disk, for a whole one.
    if (fstatSync(STANDARD_OUTPUT).isFile()) writeFileSync(STANDARD_OUTPUT, text);
    else await writeToStream(text);
  } catch (error) {
    throw new Error(`Cannot write all of the output: ${reasonOf(error)}.`, { cause: error });
  }
}

/** Writes lines in large pieces, so that neither the count of writes nor one string grows with the output. */
export async function writeLines(lines: Iterable<string>): Promise<void> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < 65_536) continue;
    await write(piece);
    if (pipeClosed) return;
    piece = "";
  }
  await write(piece);
}

/** One line on standard error. */
export function notify(message: string): void {
  clearProgress();
  console.error("%s", `robotstxt-kit: ${escapeControls(message)}`);
}

let nextProgressAt = 0.5;

/** Shows on a terminal how far a run has come, once it has taken half a second. */
export function progress(done: number, total: number, noun: string): void {
  if (done === total) clearProgress();
  if (done === total || process.uptime() < nextProgressAt || !process.stderr.isTTY) return;
  nextProgressAt = process.uptime() + 0.1;
  progressShown = true;
  process.stderr.write(`${CLEAR_LINE}Checked ${done} of ${total} ${noun}`);
}
