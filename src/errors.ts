/** What kind of mistake a {@link RobotsError} reports. */
export type RobotsErrorCode =
  | "input-too-large"
  | "invalid-input"
  | "invalid-url"
  | "url-too-long"
  | "invalid-agent"
  | "invalid-option"
  | "other-origin";

/** What a {@link RobotsError} tells beside its code, so that no program has to read its message. */
export interface RobotsErrorFields {
  /** The path of the option at fault, such as `"sitemaps[2]"`. */
  readonly option?: string | undefined;
  /** The line of the input at fault, counted from 1. */
  readonly line?: number | undefined;
  /** What is wrong, without the option's name, for a form or a command that has its own name for it. */
  readonly problem?: string | undefined;
  /** The values to choose from, where the input was ambiguous. */
  readonly choices?: readonly string[] | undefined;
}

/** The one error that the library throws. Its message names the value and the cure. */
export class RobotsError extends Error implements RobotsErrorFields {
  /** Always `"RobotsError"`. */
  override readonly name: string = "RobotsError";
  /** The kind of mistake, for programs to branch on. */
  declare readonly code: RobotsErrorCode;
  declare readonly option?: string | undefined;
  declare readonly line?: number | undefined;
  declare readonly problem?: string | undefined;
  declare readonly choices?: readonly string[] | undefined;

  /** Makes an error of the given kind. */
  constructor(code: RobotsErrorCode, message: string, fields?: RobotsErrorFields) {
    super(message);
    Object.assign(this, { code }, fields);
  }
}

/** Shows any value in a message: short, quoted and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}...` : value);
  return Object(value) === value ? `(${typeof value})` : String(value);
}

/** Throws the usual message: what was wrong, its value, and what to pass instead. An option's subject is its path. */
export function refuse(
  code: RobotsErrorCode,
  subject: string,
  value: unknown,
  cure: string,
  fields?: RobotsErrorFields,
): never {
  const problem = `${quote(value)}: use ${cure}.`;
  const named = code === "invalid-option" && { option: subject };
  throw new RobotsError(code, `Invalid ${subject} ${problem}`, { ...named, problem, ...fields });
}

/**
 * Refuses unknown keys, since a misspelt option would otherwise give a wrong answer in silence.
 * `path` is `"options"` for a function's own options, and else the path of the nested object.
 */
export function checkKeys(options: unknown, keys: readonly string[], path: string): void {
  if (Object(options) !== options) refuse("invalid-option", path, options, "an object");
  for (const key in options as object) {
    if (keys.includes(key)) continue;
    const option = path === "options" ? key : `${path}.${key}`;
    refuse("invalid-option", `${path} key`, key, keys.join(" or "), { option });
  }
}
