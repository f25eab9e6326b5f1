import { RobotsError } from "../../errors.js";
import type { Work } from "../../paths/work.js";

export function refuseFile(problem: string, line?: number): never {
  const where = line === undefined ? {} : { line };
  throw new RobotsError("invalid-input", `Cannot edit the file: ${problem}`, { problem, ...where });
}

export function refuseSize(verb: "is" | "would be"): never {
  return refuseFile(
    `it ${verb} over the 500 KiB that Google reads, so lines would be lost on it. Shorten it with prefixes and wildcards.`,
  );
}

export function refuseWork(): never {
  return refuseFile(
    "it has too many groups and overlapping rules to prove the change within the work limit. Change it by hand.",
  );
}

/** The result of a search that has to finish. */
export function within<Result>(work: Work, search: () => Result): Result {
  let result: Result | undefined;
  const finished = work.completes(() => {
    result = search();
  });
  return finished ? (result as Result) : refuseWork();
}
