import { quote, refuse, RobotsError } from "../errors.js";

/** One path of a list, as it was written. */
export interface PathListEntry {
  /** The path, without the quotes or the comment around it. */
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
}

/** A missing slash is added to a path, so a title or a header would otherwise become a rule. */
const MAY_BE_HEADING =
  /^[^/*\s,;]*[\s,;`]|^[^/*]*:$|^(?:paths?|urls?|address|pages?|patterns?|disallow(?:ed)?|allow)$/i;
/** A separator after a star is part of the pattern, as in `/*;jsessionid`. */
const NEXT_CELL = /\t|(?<!\*)[,;]/;

function refuseLine(text: string, line: number, cause: string): never {
  const problem = `${quote(text)} ${cause}`;
  throw new RobotsError("invalid-input", `Line ${line}: ${problem}`, { line, problem });
}

/** The row without its comment, and without the empty cells that a spreadsheet adds. */
function contentOf(row: string): string {
  return row.replace(/(?:^"?|\s)#.*/s, "").replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, "");
}

/**
 * Reads a list of paths, one a line, from a file or a form's field. Blank lines and comments are left out: a `#`
 * starts one at the start of a line or after a space. {@link generate} and {@link edit} check the paths themselves.
 *
 * @throws {@link RobotsError} with the code `invalid-input` and the `line`, for a title, a header or several columns.
 * @example
 * ```js
 * import { readPathList } from "robotstxt-kit";
 *
 * console.log(readPathList("# Private\n/admin/ # staff only")); // => [ { path: '/admin/', line: 2 } ]
 * ```
 */
export function readPathList(text: string): PathListEntry[] {
  if (typeof text !== "string") refuse("invalid-input", "text", text, "a string");
  const entries: PathListEntry[] = [];
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const content = contentOf(row.trim());
    const quoted = /^"([^"]*)"$/.exec(content)?.[1]?.trim();
    const path = quoted ?? content;
    if (MAY_BE_HEADING.test(path))
      refuseLine(
        path,
        line,
        'may not be a path. Give one path a line: start it with /, or put "#" before a title.',
      );
    if (quoted === undefined && NEXT_CELL.test(path))
      refuseLine(
        path,
        line,
        "may be several columns. Give only the path, or put double quotes around it if it is one.",
      );
    if (path !== "") entries.push({ path, line });
  }
  return entries;
}
