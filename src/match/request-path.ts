import { refuse } from "../errors.js";
import { MAX_PATH_LENGTH } from "../limits.js";
import { codeAt, lengthOf, SLASH } from "../syntax/hot-string.js";

/**
 * The start of a URL that `URL` would leave as it is, and that is in normal form. Mostly that is all of it.
 * The host has no `--`, which may be Punycode, and no digit in its last label, which may make it an address.
 * No segment starts with a dot, since it may be resolved away.
 */
const SETTLED_START =
  /(?:https?:\/\/[a-z\d.]+(?:-[a-z\d.]+)*(?<=[./][a-z]+)(?::\d{1,4})?)?\/[\w!&()+,/:;=?@[\]~-]*(?:(?:(?<!\/)\.|%[89A-F][\dA-F]|%20)[\w!&()+,/:;=?@[\]~-]*)*/y;
/** An end of a URL that `URL` would leave as it is, escapes and all. */
const KEPT_END = /[\w!$&()*+,/:;=?@[\]~-]*(?:(?:(?<!\/)\.|%(?!2[Ee]))[\w!$&()*+,/:;=?@[\]~-]*)*$/y;
/** An end of a URL that `encodeURI` writes as `URL` would, and in normal form. */
const FOREIGN_END =
  /[\w!&()+,/:;=?@~\x80-\ud7ff\ue000-\uffff-]*(?:(?<!\/)\.[\w!&()+,/:;=?@~\x80-\ud7ff\ue000-\uffff-]*)*$/y;

/** The path and query that a client requests, and how many of its first characters are in normal form. */
export interface Request {
  readonly path: string;
  readonly settled: number;
}

/** How much of a URL `SETTLED_START` covers, or -1. */
export function settledLength(url: string): number {
  SETTLED_START.lastIndex = 0;
  return lengthOf(url) <= MAX_PATH_LENGTH && SETTLED_START.test(url) ? SETTLED_START.lastIndex : -1;
}

/** The rest of a URL whose start is settled, from its path on. */
export function pathOf(url: string): string {
  return codeAt(url, 0) === SLASH ? url : "".slice.call(url, "".indexOf.call(url, "/", "https://".length));
}

/** Whether a path needs neither `URL` nor normalising, as most do. */
export function isPlainPath(path: string): boolean {
  return path.startsWith("/") && settledLength(path) === path.length;
}

function endsLike(form: RegExp, url: string, from: number): boolean {
  form.lastIndex = from;
  return form.test(url);
}

/** Reads a URL that is settled up to `end`. `URL` itself takes a microsecond, so it gets only the rare shapes. */
export function readRequest(url: string, end: number): Request {
  if (end > 0 && codeAt(url, end) > 127 && endsLike(FOREIGN_END, url, end)) {
    const path = checkLength(pathOf("".slice.call(url, 0, end)) + encodeURI("".slice.call(url, end)));
    return { path, settled: lengthOf(path) };
  }
  if (end > 0 && endsLike(KEPT_END, url, end)) {
    const path = pathOf(url);
    return { path, settled: lengthOf(path) - (lengthOf(url) - end) };
  }
  return { path: requestPath(url), settled: 0 };
}

export function refuseUrl(url: unknown): never {
  refuse("invalid-url", "URL", url, "an absolute http, https or ftp URL or a /path");
}

function checkLength(path: string): string {
  return path.length > MAX_PATH_LENGTH
    ? refuse("url-too-long", "path", path, `1 to ${MAX_PATH_LENGTH} characters`)
    : path;
}

/** The path and query that `URL` gives. `pathname + search` would lose a bare `?`. */
export function requestPath(url: string): string {
  let path: string | undefined;
  try {
    path = /^(https?|ftp):\/\/[^/]*([^#]*)/.exec(
      new URL(url.startsWith("/") ? `http://h${url}` : url).href,
    )?.[2];
  } catch {
    // Reported below, like a URL with another scheme.
  }
  return path ? checkLength(path) : refuseUrl(url);
}
