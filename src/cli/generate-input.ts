/* The files that `generate` and `edit` take options from. */
import { type PathListEntry, readPathList, RobotsError } from "../index.js";
import { Failure } from "./command.js";
import { nameOf, readText } from "./files.js";
import { notify } from "./terminal.js";

const MAX_INPUT_MIB = 8;

/** A path that was read in the wrong encoding would block something else, in silence. */
async function readUtf8(path: string): Promise<string> {
  const text = await readText(path, MAX_INPUT_MIB);
  if (/[\ufffd\0]/.test(text)) throw new Failure(`${nameOf(path)} is not UTF-8 text: save it as UTF-8.`);
  return text;
}

/** People write `"ALLOW"`, `"No"` and `"2.5"`, which each have one meaning. `$schema` is for their editor. */
function tidied(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (key === "$schema") return undefined;
  if (key === "crawlDelay" && /^\d+(?:\.\d+)?$/.test(value)) return Number(value);
  const isChoice = /^(?:defaultPolicy|search|ai-input|ai-train|train-ai|use)$/.test(key);
  return isChoice ? value.trim().toLowerCase() : value;
}

export async function readConfig(given: string): Promise<Record<string, unknown>> {
  const inline = given.trimStart().startsWith("{");
  const text = inline ? given : await readUtf8(given);
  const name = inline ? "--config" : nameOf(given);
  let config: unknown;
  try {
    config = JSON.parse(text, tidied);
  } catch (error) {
    throw new Failure(`${name} is not valid JSON: ${(error as Error).message}.`);
  }
  if (Object(config) !== config || Array.isArray(config))
    throw new Failure(`${name} must hold one JSON object of options.`);
  return config as Record<string, unknown>;
}

export async function readPaths(path: string): Promise<PathListEntry[]> {
  const text = await readUtf8(path);
  try {
    const entries = readPathList(text);
    if (entries.length === 0) notify(`${nameOf(path)} lists no path.`);
    return entries;
  } catch (error) {
    if (!(error instanceof RobotsError)) throw error;
    throw new Failure(`${nameOf(path)}:${error.line ?? 1}: ${error.problem ?? error.message}`);
  }
}
