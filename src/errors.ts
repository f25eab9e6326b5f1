/** What kind of mistake a {@link RobotsError} reports. */
export type RobotsErrorCode =
  "input-too-large" | "invalid-input" | "invalid-url" | "url-too-long" | "invalid-agent" | "invalid-option";

/** The one error that the library throws. Its message names the value and the cure. */
export class RobotsError extends Error {
  /** Always `"RobotsError"`. */
  override readonly name: string = "RobotsError";
  /** The kind of mistake, for programs to branch on. */
  declare readonly code: RobotsErrorCode;

  /** Makes an error of the given kind. */
  constructor(code: RobotsErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Shows any value in a message: short, quoted and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}...` : value);
  return Object(value) === value ? `(${typeof value})` : String(value);
}

/** Throws the usual message: what was wrong, its value, and what to pass instead. */
export function refuse(code: RobotsErrorCode, subject: string, value: unknown, cure: string): never {
  throw new RobotsError(code, `Invalid ${subject} ${quote(value)}: use ${cure}.`);
}

/** Refuses unknown keys, since a misspelt option would otherwise give a wrong answer in silence. */
export function checkKeys(options: unknown, keys: readonly string[], subject: string): void {
  if (Object(options) !== options) refuse("invalid-option", subject, options, "an object");
  for (const key in options as object) {
    if (!keys.includes(key)) refuse("invalid-option", `${subject} key`, key, keys.join(" or "));
  }
}
