/* The flags that `generate` and `edit` share, as the library's options. */
import { RobotsError } from "../index.js";
import { Failure } from "./command.js";
import { nameOf } from "./files.js";
import { readConfig, readPaths } from "./generate-input.js";

export const LIST_FLAG = { type: "string", multiple: true } as const;

export const WRITING_FLAGS = {
  disallow: LIST_FLAG,
  allow: LIST_FLAG,
  block: LIST_FLAG,
  sitemap: LIST_FLAG,
  "content-signal": LIST_FLAG,
  config: { type: "string" },
  output: { type: "string" },
} as const;

export const WRITING_HELP = `  --disallow <path>         A path to close
  --allow <path>            A path to open
  --block <names>           Purposes, such as ai-training, or known crawlers to shut out
  --sitemap <url>           An absolute sitemap URL
  --content-signal <pairs>  Such as search=yes,ai-train=no`;

type ListFlag = "disallow" | "allow" | "block" | "unblock" | "sitemap" | "content-signal";
type Flags = Partial<Record<ListFlag, string[] | undefined>> & { readonly config?: string | undefined };

/** Options for the library, and what the user calls each one that a flag or a paths file gave. */
export interface GatheredOptions {
  readonly options: Record<string, unknown>;
  readonly origins: Map<string, string>;
}

function readSignal(values: readonly string[]): Map<string, string> {
  const signal = new Map<string, string>();
  for (const pair of values.flatMap((value) => value.split(","))) {
    const [, key, value] = /^\s*([^=\s]+)\s*=\s*([^=\s]+)\s*$/.exec(pair.toLowerCase()) ?? [];
    if (!key || !value)
      throw new Failure(
        `Invalid --content-signal ${JSON.stringify(pair)}: use key=value, as in ai-train=no.`,
      );
    if ((signal.get(key) ?? value) !== value) throw new Failure(`--content-signal gives ${key} two values.`);
    signal.set(key, value);
  }
  return signal;
}

/** Flags add to the configuration. A value of the wrong type stays, for the library to refuse. */
export async function gatherOptions(flags: Flags, pathsFile: string | undefined): Promise<GatheredOptions> {
  const options = flags.config === undefined ? {} : await readConfig(flags.config);
  const origins = new Map<string, string>();
  const append = (key: string, value: string, origin: string): void => {
    // An empty path is no rule, but on a command line it is a variable that was not set.
    if (value.trim() === "") throw new Failure(`${origin} has an empty value.`);
    const held = key in options ? options[key] : [];
    const list: unknown[] = Array.isArray(held) ? held : [held];
    origins.set(`${key}[${list.push(value) - 1}]`, origin);
    options[key] = list;
  };

  if (pathsFile !== undefined) {
    for (const { path, line } of await readPaths(pathsFile))
      append("disallow", path, `${nameOf(pathsFile)}:${line}`);
  }
  for (const key of ["disallow", "allow"] as const)
    for (const path of flags[key] ?? []) append(key, path, `--${key}`);
  for (const key of ["block", "unblock"] as const)
    for (const name of flags[key]?.flatMap((names) => names.split(",")) ?? []) append(key, name, `--${key}`);
  for (const url of flags.sitemap ?? []) append("sitemaps", url, "--sitemap");
  const signal = readSignal(flags["content-signal"] ?? []);
  const held = options.contentSignal ?? {};
  if (signal.size > 0 && typeof held === "object")
    options.contentSignal = { ...held, ...Object.fromEntries(signal) };
  for (const key of signal.keys()) origins.set(`contentSignal.${key}`, "--content-signal");
  return { options, origins };
}

/** Runs a writer, and reports a bad option under the flag or the line that gave it. */
export function writeWith(
  { options, origins }: GatheredOptions,
  writer: (options: object) => string,
): string {
  try {
    return writer(options);
  } catch (error) {
    const origin = error instanceof RobotsError && origins.get(error.option ?? "");
    throw origin ? new Failure(`${origin}: ${error.problem ?? error.message}`) : error;
  }
}
