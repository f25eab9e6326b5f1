/* Whose failure it is. Only the site's says anything of the site, and the caller's is never an outage. */
import { RobotsError } from "../errors.js";

/** `resources`: this machine ran out of something, which soon passes. `machine`: it cannot ask, or see the answer. */
export type Blame = "site" | "machine" | "resources";

export interface Failure {
  readonly blame: Blame;
  readonly problem: string;
}

/** An answer that the platform keeps from us. */
export class HiddenAnswer extends Error {}

const RESOURCE_CODES = /^(EMFILE|ENFILE|ENOBUFS|ENOMEM|EBUSY|EAI_MEMORY)$/;
const MACHINE_CODES = /^(ENETDOWN|ENETUNREACH|EADDRNOTAVAIL|EAI_AGAIN)$/;
const MISUSE_CODES =
  /^(ERR_INVALID_(ARG_TYPE|THIS)|ERR_HTTP2_INVALID_CONNECTION_HEADERS|UND_ERR_(INVALID_ARG|CLOSED|DESTROYED))$/;
/** Browsers report a network error as a TypeError with no code or cause, so only its words tell it from a bug. */
const NETWORK_WORDS = /fetch failed|to fetch|load failed|network|connection|terminated|sending request/i;
const MAX_CAUSE_DEPTH = 4;

interface ErrorLike {
  readonly name?: unknown;
  readonly message?: unknown;
  readonly code?: unknown;
  readonly cause?: unknown;
  readonly errors?: unknown;
}

/** The platform's own error is only "fetch failed". A host with several addresses has a cause for each. */
function rootCauses(error: unknown, depth: number = 0): ErrorLike[] {
  const outer = Object(error) as ErrorLike;
  const inner: unknown[] = Array.isArray(outer.errors) ? outer.errors : [outer.cause];
  const causes = inner.filter((cause) => Object(cause) === cause && depth < MAX_CAUSE_DEPTH);
  return causes.length > 0 ? causes.flatMap((cause) => rootCauses(cause, depth + 1)) : [outer];
}

function isBug(error: unknown): boolean {
  const { name, message, code, cause } = Object(error) as ErrorLike;
  if (name === "ReferenceError" || name === "SyntaxError") return true;
  return name === "TypeError" && !code && !cause && !NETWORK_WORDS.test(String(message));
}

export function unusableFetch(problem: string, cause?: unknown): RobotsError {
  const error = new RobotsError("invalid-option", `Invalid fetch: ${problem}`, { option: "fetch", problem });
  return cause === undefined ? error : Object.assign(error, { cause });
}

/** Explains what a request threw, or throws if the fault is the caller's. */
export function failureOf(error: unknown): Failure {
  if (error instanceof RobotsError) throw error;
  const causes = rootCauses(error);
  const codes = causes.map(({ code }) => String(code));
  const message = causes[0]?.message;
  const problem = typeof message === "string" && message ? message : String(error);
  if (isBug(error) || codes.some((code) => MISUSE_CODES.test(code)))
    throw unusableFetch(`it failed with "${problem}", which is no network error: mend that function.`, error);
  if (codes.some((code) => RESOURCE_CODES.test(code))) return { blame: "resources", problem };
  const isLocal = error instanceof HiddenAnswer || codes.every((code) => MACHINE_CODES.test(code));
  return { blame: isLocal ? "machine" : "site", problem };
}
