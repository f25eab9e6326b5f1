/* A GET and its redirects, followed by hand so that each hop is judged and gets only its own headers. */
import { isHttp, leadsInward, requestUrl } from "./addresses.js";
import { discard } from "./body.js";
import { HiddenAnswer, unusableFetch } from "./failure.js";
import type { NetworkSettings } from "./options.js";

export const MAX_REDIRECTS = 5;
export const TOO_MANY_REDIRECTS = `more than ${MAX_REDIRECTS} redirects`;

export interface Route {
  readonly start: URL;
  readonly signal: AbortSignal;
  /** The extra headers for one hop. */
  readonly headersFor: (target: URL) => Readonly<Record<string, string>> | undefined;
  /** Hears of each hop: without a response as it starts, and then with it. */
  readonly onHop?: (response?: Response) => void;
}

export interface Arrival {
  /** It is still a redirect if there were too many. */
  readonly response: Response;
  readonly url: string;
}

export function isRedirect({ status }: Response): boolean {
  return status >= 300 && status < 400 && status !== 304;
}

function redirectTarget(from: URL, location: string | null): URL {
  // `Headers` joins repeated lines like this, and a valid location holds no space.
  if (location?.includes(", ")) throw new Error("a redirect names more than one location");
  // A header has one character for each byte, so `URL` would take raw UTF-8 for Latin-1 and encode it again.
  const escaped = location?.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  if (!escaped || !URL.canParse(escaped, from)) throw new Error("a redirect names no valid location");
  const target = new URL(escaped, from);
  if (!isHttp(target)) throw new Error(`a redirect leads to the scheme ${target.protocol}`);
  if (leadsInward(from, target)) throw new Error(`a redirect leads from a public host to ${target.hostname}`);
  return target;
}

function checkResponse(value: unknown): void {
  const { status, headers, type } = Object(value) as Partial<Response>;
  if (typeof status !== "number" || typeof headers?.get !== "function")
    throw unusableFetch("it gave no Response: use a function that works like the platform's fetch.");
  if (type === "opaqueredirect") throw new HiddenAnswer("the site redirects, and a browser hides where to");
  if (type === "opaque") throw new HiddenAnswer("a browser hides the answer to a no-cors request");
}

export async function follow(route: Route, { fetch, userAgent }: NetworkSettings): Promise<Arrival> {
  const { signal, headersFor, onHop } = route;
  for (let target = route.start, redirects = 0; ; redirects++) {
    signal.throwIfAborted();
    onHop?.();
    const response = await fetch(requestUrl(target), {
      // The platform unpacks a compressed body that was cut short without an error.
      headers: { "user-agent": userAgent, "accept-encoding": "identity", ...headersFor(target) },
      redirect: "manual",
      credentials: "omit",
      signal,
    });
    checkResponse(response);
    onHop?.(response);
    // A replacement may follow redirects itself, as it must in a browser. Where it ended is still judged.
    if (response.redirected) target = redirectTarget(target, response.url);
    const arrival = { response, url: requestUrl(target) };
    if (!isRedirect(response)) return arrival;
    discard(response.body);
    target = redirectTarget(target, response.headers.get("location"));
    if (redirects === MAX_REDIRECTS) return arrival;
  }
}
