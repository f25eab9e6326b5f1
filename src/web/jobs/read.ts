import { type Dialect, parse, type Robots, type RobotsError } from "../../index.js";
import { MAX_FILE_MIB } from "../sizes.js";

export interface FileInput {
  readonly text: string;
  readonly dialect: Dialect;
}

/** Keeps the last few results of a function, since a filter or "Show more" asks about the same input again. */
export function remembering<Inputs extends unknown[], Result>(
  size: number,
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let kept: { inputs: Inputs; result: Result }[] = [];
  return (...inputs) => {
    const known = kept.find((entry) => entry.inputs.every((input, index) => input === inputs[index]));
    const entry = known ?? { inputs, result: compute(...inputs) };
    kept = [entry, ...kept.filter((other) => other !== entry)].slice(0, size);
    return entry.result;
  };
}

const parsed = remembering(2, (text: string, dialect: Dialect) => {
  try {
    return parse(text, { dialect, maxBytes: MAX_FILE_MIB * 2 ** 20 });
  } catch (error) {
    if ((error as RobotsError).code !== "input-too-large") throw error;
    // The library's cure is an option, which the page's user does not have.
    throw new Error(`The robots.txt is over the limit of ${MAX_FILE_MIB} MiB.`, { cause: error });
  }
});

/** Several jobs in a row read the same two files, and the library keeps its index with the parsed form. */
export function read({ text, dialect }: FileInput): Robots {
  return parsed(text, dialect);
}
