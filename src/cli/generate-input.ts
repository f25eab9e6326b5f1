/* The files that `generate` reads. */
import { Failure } from "./command.js";
import { nameOf, readText } from "./files.js";
import { MAX_ROBOTS_MIB } from "./robots-input.js";

/** A path that was read in the wrong encoding would block something else, in silence. */
async function readUtf8(path: string): Promise<string> {
  const text = await readText(path, MAX_ROBOTS_MIB);
  if (/[\ufffd\0]/.test(text)) throw new Failure(`${nameOf(path)} is not UTF-8 text: save it as UTF-8.`);
  return text;
}

/** People write `"ALLOW"`, `"No"` and `"2.5"`, which each have one meaning. */
function tidied(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (key === "crawlDelay" && /^\d+(?:\.\d+)?$/.test(value)) return Number(value);
  return /^(?:defaultPolicy|search|ai-input|ai-train|use)$/.test(key) ? value.trim().toLowerCase() : value;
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

/** A missing slash is added to a path, so a title or a header would otherwise become a rule. */
const MAY_BE_HEADING = /^[^/*\s,;]*[\s,;`]|^[^/*]*:$|^(?:paths?|urls?|address|disallow)$/i;

export async function readPaths(path: string): Promise<string[]> {
  const lines = (await readUtf8(path)).split(/\r\n?|\n/).map((line) => line.trim().replace(/^"(.*)"$/, "$1"));
  const paths = lines.filter((line) => line && !/^#(?:\s|$)/.test(line));
  const doubtful = paths.find((line) => MAY_BE_HEADING.test(line));
  if (doubtful === undefined) return paths;
  throw new Failure(
    `${nameOf(path)}:${lines.indexOf(doubtful) + 1}: ${JSON.stringify(doubtful.slice(0, 80))} may not be a path. Give one path a line: start it with /, or put "# " before a title.`,
  );
}
