import {
  chmodSync,
  chownSync,
  createReadStream,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Failure } from "./command.js";

export const STANDARD_INPUT = "-";
const MIB = 2 ** 20;

let standardInputRead = false;

/** How messages call a file. */
export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}

export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function checkSize(bytes: number, maxMib: number): void {
  if (bytes > maxMib * MIB) throw new Error(`it is over the limit of ${maxMib} MiB`);
}

async function readStream(stream: AsyncIterable<Buffer>, maxMib: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    checkSize((size += chunk.length), maxMib);
  }
  return Buffer.concat(chunks);
}

/** Reads a file or standard input, and stops as soon as it is over the limit. */
export async function readBytes(path: string, maxMib: number): Promise<Buffer> {
  if (path === STANDARD_INPUT && standardInputRead)
    throw new Failure("Standard input can be read only once: give a file in place of one -.");
  standardInputRead ||= path === STANDARD_INPUT;
  try {
    if (path === STANDARD_INPUT) return await readStream(process.stdin, maxMib);
    const stats = statSync(path);
    // Loading a stream slows the start, so it is kept for what has no size, such as a pipe.
    if (!stats.isFile()) return await readStream(createReadStream(path), maxMib);
    checkSize(stats.size, maxMib);
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${nameOf(path)}: ${reasonOf(error)}.`);
  }
}

export async function readText(path: string, maxMib: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(path, maxMib));
}

/** A file that changed hands may no longer be readable by the server. The mode comes last, since chown clears bits. */
function copyOwnerAndMode(old: Stats, path: string): void {
  const { uid, gid } = statSync(path);
  try {
    if (uid !== old.uid || gid !== old.gid) chownSync(path, old.uid, old.gid);
  } catch {
    throw new Error(`its owner ${old.uid}:${old.gid} could not be kept, so run this as that user`);
  }
  chmodSync(path, old.mode);
}

/** Replaces a file in one step, so that a server never sends half of it. Symbolic links, owner and mode stay. */
export function writeAtomically(path: string, text: string): void {
  let temporary: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error("it is not a regular file");
    const target = old ? realpathSync(path) : path;
    temporary = `${target}.${process.pid}.tmp`;
    writeFileSync(temporary, text, { flag: "wx", flush: true });
    if (old) copyOwnerAndMode(old, temporary);
    renameSync(temporary, target);
  } catch (error) {
    if (temporary && existsSync(temporary)) rmSync(temporary);
    throw new Failure(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
