/* What people paste in place of one path or URL. Each would become a line that misses its target, in silence. */
import { quote, RobotsError } from "../../errors.js";
import { unicodePattern } from "../../warnings/unicode-pattern.js";

/** Why a value may be something else, and the spellings that leave no doubt. */
export interface Doubt {
  readonly reason: string;
  readonly choices: readonly string[];
}

const INVISIBLE = "(?! )[\\p{Z}\\p{Cf}\\p{Default_Ignorable_Code_Point}\\ufffd]";
const OUTER_QUOTES =
  /^["'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb]|["'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb]$/g;

function escapeAll(text: string): string {
  return encodeURIComponent(text).replaceAll("'", "%27");
}

/** The doubts that a path and a URL have in common. */
export function pastingDoubt(text: string): Doubt | undefined {
  const either = (reason: string, marks: RegExp, plain: string): Doubt | undefined => {
    if (text.search(marks) < 0) return undefined;
    return { reason, choices: [text.replace(marks, plain), text.replace(marks, escapeAll)] };
  };
  const comment = text.search(/(?:^| )#/);
  if (comment >= 0) {
    const choices = [text.slice(0, comment), text.replace(/[ #]/g, escapeAll)];
    return { reason: "a comment may start at the #", choices };
  }
  if (/[,;]$/.test(text)) return { reason: "it ends in a list's separator", choices: [text.slice(0, -1)] };
  const invisible = /[^ -~]/.test(text) && unicodePattern(INVISIBLE).exec(text);
  if (invisible) {
    const code = invisible[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return either(
      `it holds the invisible or damaged character U+${code ?? ""}`,
      new RegExp(INVISIBLE, "gu"),
      "",
    );
  }
  return (
    either("its quotes may not be part of it", OUTER_QUOTES, "") ??
    either("a URL is parted by /, not by a backslash", /\\/g, "/")
  );
}

export function refuseDoubt(option: string, text: string, { reason, choices: all }: Doubt): never {
  const choices = [...new Set(all.map((choice) => choice.trim()))].filter((choice) => choice !== "");
  const cure = choices.length > 0 ? ` Write ${choices.slice(0, 4).map(quote).join(" or ")}.` : "";
  const problem = `${quote(text)}: ${reason}.${cure}`;
  throw new RobotsError("invalid-option", `Invalid ${option} ${problem}`, { option, problem, choices });
}
