/* Headers and credentials that belong to one origin. They may be secrets, so no message shows a value. */
import { RobotsError } from "../errors.js";

/** Request headers by name, as an object, a `Headers` or a list of pairs. */
export type RequestHeaders = Readonly<Record<string, string>> | Iterable<readonly [string, string]>;

/** The extra headers for each origin that has any. */
export type OriginHeaders = ReadonlyMap<string, Readonly<Record<string, string>>>;

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;
/** `fetch` would drop or refuse these, or they would change what counts as the whole file. */
const RESERVED =
  /^(host|connection|keep-alive|upgrade|expect|content-length|transfer-encoding|accept-encoding|range)$/;

function refuseHeaders(problem: string): never {
  throw new RobotsError("invalid-option", `Invalid headers: ${problem}`, { option: "headers", problem });
}

function readHeaders(given: RequestHeaders): Headers {
  if (Object(given) !== given) refuseHeaders("use an object of names and values.");
  const headers = new Headers();
  const pairs: Iterable<unknown> = Symbol.iterator in given ? given : Object.entries(given);
  for (const pair of pairs) {
    const [name, value] = Array.isArray(pair) ? (pair as unknown[]) : [];
    if (typeof name !== "string" || !HEADER_NAME.test(name))
      refuseHeaders("a header's name must be one word, without a colon, such as Authorization.");
    if (typeof value !== "string" || !HEADER_VALUE.test(value))
      refuseHeaders(`the value of ${name} must be one line of Latin-1 text.`);
    if (name.toLowerCase() === "user-agent") refuseHeaders("User-Agent has an option of its own: use that.");
    if (RESERVED.test(name.toLowerCase()))
      refuseHeaders(`${name} is set by the request itself: leave it out.`);
    headers.append(name, value);
  }
  return headers;
}

/** `URL` keeps credentials escaped, and Basic authentication takes their bytes. */
function basicAuthorization({ username, password }: URL): string {
  const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return `Basic ${btoa(bytes)}`;
}

/** `headers` go to the origin of `owner`, and a URL's credentials to its own. An Authorization header beats them. */
export function originHeaders(headers: RequestHeaders = {}, owner: URL, url: URL = owner): OriginHeaders {
  const byOrigin = new Map<string, Record<string, string>>();
  for (const address of [url, owner]) {
    if (address.username || address.password)
      byOrigin.set(address.origin, { authorization: basicAuthorization(address) });
  }
  const own = { ...byOrigin.get(owner.origin) };
  readHeaders(headers).forEach((value, name) => (own[name] = value));
  return byOrigin.set(owner.origin, own);
}
