import type { RobotsError } from "../../index.js";

/** An error as plain data. A message between threads would drop an error's own fields. */
export type Failure = Pick<Error, "message"> &
  Partial<Pick<RobotsError, "code" | "option" | "line" | "problem" | "choices">>;

export function toFailure(error: unknown): Failure {
  return { ...(error as Partial<Failure>), message: (error as Error).message };
}
