import type { Robots } from "../syntax/robots.js";

class WorkLimitReached extends Error {}

/** Bounds a search in steps of about a character each. It counts no time, so results never depend on the machine. */
export class Work {
  #left: number;

  /** Allows a fixed amount for awkward patterns, and more in step with the files. */
  constructor(...files: Pick<Robots, "source">[]) {
    this.#left = files.reduce((steps, { source }) => steps + source.length * 100, 40_000_000);
  }

  spend(steps: number): void {
    if ((this.#left -= steps) < 0) throw new WorkLimitReached();
  }

  /** Runs a search, and tells whether it finished within the limit. */
  completes(search: () => void): boolean {
    try {
      search();
      return true;
    } catch (error) {
      if (error instanceof WorkLimitReached) return false;
      throw error;
    }
  }
}
