import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  chmodSync,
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

function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Reads a file or standard input, and stops as soon as it is over the limit. */
export async function readBytes(path: string, maxMib: number): Promise<Buffer> {
  if (path === STANDARD_INPUT && standardInputRead)
    throw new Failure("Standard input can be read only once: give a file in place of one -.");
  standardInputRead ||= path === STANDARD_INPUT;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path, { highWaterMark: MIB })) {
      chunks.push(chunk as Buffer);
      if ((size += (chunk as Buffer).length) > maxMib * MIB)
        throw new Error(`it is over the limit of ${maxMib} MiB`);
    }
  } catch (error) {
    throw new Failure(`Cannot read ${nameOf(path)}: ${reasonOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

export async function readText(path: string, maxMib: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(path, maxMib));
}

/** Replaces a file in one step, so that a server never sends half of it. Links and permissions stay. */
export function writeAtomically(path: string, text: string): void {
  let temporary: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error("it is not a regular file");
    const target = old ? realpathSync(path) : path;
    temporary = `${target}.${process.pid}.tmp`;
    writeFileSync(temporary, text, { flag: "wx", flush: true });
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } catch (error) {
    if (temporary && existsSync(temporary)) rmSync(temporary);
    throw new Failure(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
