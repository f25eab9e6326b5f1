/* What keeps a crawler from fetching the URL on a Sitemap or License line. */
import { isAbsoluteUrl } from "../syntax/values.js";

export interface UrlFault {
  /** A sentence without its full stop. */
  readonly problem: string;
  /** A good URL, made from the one that was typed. */
  readonly example: string;
  /** The URLs that were surely meant. Empty where only the owner knows the host. */
  readonly meant: readonly string[];
}

/** A name without a dot, a local name, or a loopback, private or link-local address. */
const LOCAL_HOST =
  /^[^.[]+$|\.(?:localhost|local|internal)$|^(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.[\d.]+$|^\[(?:::1?\]|f[cd]..:|fe80:)/;
/** A scheme, whole or damaged, as in `https//` and `http:/`. */
const SCHEME = /^(?:(https?)(?::\/*|\/+)|[a-z]+:\/\/|:?\/\/)/i;
const STARTS_WITH_HOST =
  /^[\w-]+(?:\.[\w-]+)*\.(?!xml|txt|gz|php|aspx?|html?|json|rss)[a-z]{2,}(?::\d+)?(?:\/|$)/i;

/** Nearly every value is such a URL, and needs no closer look unless its host is local. */
const PLAIN_URL = /^https?:\/\/((?!.*xn--)[a-z\d.-]{1,200}\.[a-z]{2,20})\/[^:]*$/;

function hostOf(url: string): string | undefined {
  try {
    return new URL(url).hostname;
  } catch {
    return undefined;
  }
}

/** `usualPath` is for the example, where the value gives no path. */
export function urlFault(value: string, usualPath: string): UrlFault | undefined {
  const plainHost = PLAIN_URL.exec(value)?.[1];
  if (plainHost && !LOCAL_HOST.test(plainHost)) return undefined;

  const unknownHost = (problem: string, path: string): UrlFault => {
    const example = `https://example.com${/^\/?$|\s/.test(path) ? usualPath : path.replace(/^\.?\/?/, "/")}`;
    return { problem, example, meant: [] };
  };
  const known = (problem: string, ...meant: [string, ...string[]]): UrlFault => ({
    problem,
    example: meant[0],
    meant,
  });

  const [first = "", ...others] = value.split(/(?<![\s,;|])[\s,;|]+(?=https?:\/\/)/i);
  if (others.length > 0 && isAbsoluteUrl(first))
    return known("The line holds several URLs", first, ...others);
  // A query may hold a URL.
  const lastScheme = value
    .replace(/\?.*/s, "")
    .toLowerCase()
    .search(/https?:\/\/(?!.*?https?:\/\/)/s);
  if (lastScheme > 0) {
    const url = value.slice(lastScheme).replace(/["'>\])]$/, "");
    return known(SCHEME.test(value) ? "The URL starts twice" : "Other text stands before the URL", url);
  }

  if (!isAbsoluteUrl(value)) {
    const [scheme = "", protocol = "https"] = SCHEME.exec(value) ?? [];
    const rest = value.slice(scheme.length).replace(/^localhost(?::\d+)?(?=\/|$)/i, "");
    if (!STARTS_WITH_HOST.test(rest))
      return unknownHost(value ? "This is not a full URL" : "The line has no URL", rest);
    return known(`The URL does not start with ${protocol}://`, `${protocol}://${rest}`);
  }
  const host = hostOf(value);
  const path = value.replace(/^[a-z]+:\/\/[^/]*/i, "");
  if (host === undefined) return unknownHost("The URL has no valid host", path);
  return LOCAL_HOST.test(host) ? unknownHost(`The host ${host.slice(0, 60)} is not public`, path) : undefined;
}
