import { evaluate, parse, RobotsError, selectGroup } from "../../src/index.js";

export const DIALECTS = ["rfc9309", "google"] as const;

export const lines = (...rows) => rows.join("\n");

/** The group of a file that has these lines under `User-agent: *`, so that its first rule is line 2. */
export const groupOf = (rules, dialect?) =>
  selectGroup(parse(lines("User-agent: *", ...rules), { dialect }), "Bot");

/** Evaluates often enough to meet both the scan and the index, and fails if they differ. */
export function coldAndWarm(group, url) {
  const verdicts = Array.from({ length: 4 }, () => evaluate(group, url));
  if (new Set(verdicts.map((verdict) => JSON.stringify(verdict))).size > 1) {
    throw new Error(`The scan and the index disagree: ${JSON.stringify(verdicts)}`);
  }
  return verdicts[0];
}

/** The RobotsError that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof RobotsError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown");
}
