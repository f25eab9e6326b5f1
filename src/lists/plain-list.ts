/* Reads a list with one URL on each line. */
import { doubtful } from "./doubts.js";
import { fillerOf, isComment, type OnSkip, type SkippedLine } from "./skipped-line.js";
import { doubtOnCell, doubtOnLine } from "./url-end.js";
import { headerScore, holdsUrl, looksLikeUrl, toUrl, unwrap } from "./url-entry.js";

/** Most lines are a URL with nothing in it that could part it from something else. */
const CLEAN_URL = /^(?:https?:\/\/|\/)[^\s,;|]*$/;

/** The bullet or number of a list in a ticket, perhaps with its check box. */
const LIST_MARK = /^(?:[-*+\u2022]|\d{1,7}[.)])\s+(?:\[[ x]\]\s+)?/;

/** Drops what stands around a URL and is certainly no part of it. A `#` after a space starts a comment. */
function withoutDressing(text: string): string {
  const comment = text.search(/\s#(?:\s|$)/);
  const bare = (comment < 0 ? text : text.slice(0, comment)).replace(LIST_MARK, "").trimEnd();
  return looksLikeUrl(unwrap(bare)) ? bare : text;
}

export function entryOfLine(text: string): string {
  const bare = withoutDressing(text);
  const url = toUrl(bare);
  if (!looksLikeUrl(url))
    return /\s/.test(url) && holdsUrl(url) ? doubtful("more than a URL", text) : url || text;
  const doubt = unwrap(bare) === bare ? doubtOnLine(url) : doubtOnCell(url);
  return doubt ? doubtful(doubt, text) : url;
}

/** The header is a column's name on a line of its own, above the first URL. */
function headerAmong(lines: readonly string[]): number {
  for (const [index, line] of lines.entries()) {
    if (headerScore(unwrap(line)) > 0) return index;
    if (looksLikeUrl(unwrap(line))) break;
  }
  return -1;
}

export function readPlainList(text: string, onSkip: OnSkip): string[] {
  const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
  const header = headerAmong(lines);
  const entries: string[] = [];
  let hasMetUrl = false;

  const reasonToSkip = (line: string, index: number): SkippedLine["reason"] | undefined => {
    if (isComment(line)) return "comment";
    const words = unwrap(line);
    // Further down, a header comes from lists that were joined. "page" or "links" may be a path there.
    if (index === header || headerScore(words) === 2) return "header";
    // One word might be a path that lacks its slash, so it stays.
    const isTitle = index < header || (!hasMetUrl && /\s|:$|^sep=/.test(words));
    return fillerOf(line) ?? (isTitle && !holdsUrl(words) && !looksLikeUrl(words) ? "title" : undefined);
  };

  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] ?? "").trim();
    if (CLEAN_URL.test(line)) {
      entries.push(line);
      hasMetUrl = true;
    } else if (line !== "") {
      const reason = reasonToSkip(line, index);
      if (reason) onSkip({ line: index + 1, text: line, reason });
      else entries.push(entryOfLine(line));
      hasMetUrl ||= !reason && looksLikeUrl(entries.at(-1) ?? "");
    }
  }
  return entries;
}
