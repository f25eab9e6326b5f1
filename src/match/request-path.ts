import { refuse } from "../errors.js";
import { MAX_PATH_LENGTH } from "../limits.js";

/**
 * Matches the origin, if any, of a URL that `URL` would leave as it is and whose path is in normal form.
 * The host has no `--`, which may be Punycode, and no digit in its last label, which may make it an address.
 * No segment starts with a dot, since it may be resolved away.
 */
const PLAIN_URL =
  /(?:https?:\/\/[a-z\d.]+(?:-[a-z\d.]+)*(?<=[./][a-z]+)(?::\d{1,4})?)?(?=\/[\w!&()+,/:;=?@[\]~-]*(?:(?:(?<!\/)\.|%[89A-F][\dA-F]|%20)[\w!&()+,/:;=?@[\]~-]*)*$)/y;

/** The path of a URL that needs neither `URL` nor normalising, as most do. Otherwise `undefined`. */
export function plainPath(url: string): string | undefined {
  PLAIN_URL.lastIndex = 0;
  return typeof url === "string" && url.length <= MAX_PATH_LENGTH && PLAIN_URL.test(url)
    ? url.slice(PLAIN_URL.lastIndex)
    : undefined;
}

/** The path and query that a WHATWG client requests. `pathname + search` would lose a bare `?`. */
export function requestPath(url: string): string {
  let path: string | undefined;
  try {
    path = /^(https?|ftp):\/\/[^/]*([^#]*)/.exec(
      new URL(url.startsWith("/") ? `http://h${url}` : url).href,
    )?.[2];
  } catch {
    // Reported below, like a URL with another scheme.
  }
  if (!path) refuse("invalid-url", "URL", url, "an absolute http, https or ftp URL or a /path");
  if (path.length > MAX_PATH_LENGTH)
    refuse("url-too-long", "path", path, `1 to ${MAX_PATH_LENGTH} characters`);
  return path;
}
