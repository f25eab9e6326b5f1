import { bomLength } from "../syntax/scanner.js";
import type { Span } from "./warning.js";

export const IGNORE_KEYWORD = "robotstxt-kit-ignore";

/** The codes end at a further `#`, or at a `--` before a reason. */
const COMMENT = /#[ \t]*robotstxt-kit-ignore(?![\w-]):?(.*?)(?=#|--|$)/is;

export interface IgnoreComment extends Span {
  /** The words after the keyword, in lower case. */
  readonly words: readonly string[];
}

/** The comments in a file that silence findings. */
export class IgnoreComments {
  readonly comments: IgnoreComment[] = [];
  readonly #wordsByLine: Map<number, ReadonlySet<string>> = new Map();

  constructor(source: string) {
    if (!/robotstxt-kit-ignore/i.test(source)) return;
    // Comments that stand alone add up, and hold for the line below the last of them.
    let words = new Set<string>();
    let line = 0;
    for (const text of source.slice(bomLength(source)).split(/\r\n?|\n/)) {
      line++;
      const found = COMMENT.exec(text);
      if (found) {
        const named = found[1]?.toLowerCase().match(/[^\s,]+/g) ?? [];
        const column = found.index + 1;
        this.comments.push({ line, column, endColumn: column + found[0].trimEnd().length, words: named });
        for (const word of named) words.add(word);
      }
      if (words.size === 0) continue;
      this.#wordsByLine.set(line, words);
      if (!found || !text.trimStart().startsWith("#")) words = new Set();
    }
  }

  has(code: string, line: number): boolean {
    return this.#wordsByLine.get(line)?.has(code) === true;
  }
}
