import { quote, refuse, RobotsError } from "../errors.js";
import { detached } from "../syntax/detached.js";

function originOf(url: string): string | undefined {
  const origin = URL.canParse(url) ? new URL(url).origin : "";
  return /^(?:https?|ftp):/.test(origin) ? origin : undefined;
}

function readOrigin(given: unknown): string {
  const origin = typeof given === "string" || given instanceof URL ? originOf(String(given)) : undefined;
  return origin ?? refuse("invalid-option", "origin", given, "a site's address, such as https://example.com");
}

/** Notes the origins of a list's URLs, and refuses those that the robots.txt does not govern. */
export class Origins {
  readonly #governed: readonly string[] | undefined;
  readonly #seen: Set<string> = new Set();
  /** How the last admitted URL starts. Most URLs start so too, and need not be parsed. */
  #lastStart: string = "/";

  constructor(governed: unknown) {
    this.#governed = governed === undefined ? undefined : [governed].flat().map(readOrigin);
    if (this.#governed?.length === 0) refuse("invalid-option", "origin", governed, "one or more");
  }

  admit(url: string): void {
    if (url.startsWith(this.#lastStart) || url.startsWith("/")) return;
    const origin = originOf(url);
    if (origin === undefined) return;
    this.#seen.add(detached(origin));
    if (this.#governed && !this.#governed.includes(origin)) {
      throw new RobotsError(
        "other-origin",
        `This robots.txt is for ${this.#governed.join(" and ")}, and says nothing of ${quote(origin)}: check the URL against that site's own file.`,
      );
    }
    this.#lastStart = `${origin}/`;
  }

  seen(): string[] {
    return [...this.#seen];
  }
}
