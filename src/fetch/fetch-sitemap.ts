import { RobotsError, type RobotsErrorCode } from "../errors.js";
import { leadsInward, readHttpUrl, requestUrl } from "./addresses.js";
import { chunksOf, discard } from "./body.js";
import { failureOf } from "./failure.js";
import { follow, isRedirect, TOO_MANY_REDIRECTS } from "./follow.js";
import { MINUTE } from "./lifetime.js";
import { checkFunction, type FetchOptions, networkSettings } from "./options.js";
import { originHeaders, type RequestHeaders } from "./origin-headers.js";
import { Deadline } from "./waiting.js";

/** Options for {@link fetchSitemap}. */
export interface SitemapOptions extends Pick<FetchOptions, "userAgent" | "fetch" | "signal"> {
  /** The URL of the robots.txt or sitemap index that names this sitemap. A public one cannot name a private address. */
  readonly listedBy?: string | URL | undefined;
  /** More headers, such as Authorization. They go to `headersOrigin` alone. */
  readonly headers?: RequestHeaders | undefined;
  /** Any URL of the origin that gets `headers`, and the credentials in this URL. By default `listedBy`, or else the sitemap's. */
  readonly headersOrigin?: string | URL | undefined;
  /** Hears where the sitemap was found, after redirects. That URL is the `listedBy` of the sitemaps in an index. */
  readonly onFound?: ((url: string) => void) | undefined;
  /** The time allowed for all redirects and the whole body, without your time between chunks. The default is 60,000. */
  readonly timeoutMs?: number | undefined;
}

function cannotFetch(code: RobotsErrorCode, url: URL, problem: string): RobotsError {
  return new RobotsError(code, `Cannot fetch the sitemap ${requestUrl(url)}: ${problem}.`, { problem });
}

/**
 * Streams the bytes of a sitemap, with the redirect rules and the address guard of {@link fetchRobots}. A `.gz` file
 * stays packed. There is no size limit: leave the loop when you have had enough, and the connection is closed.
 *
 * @throws {@link robotstxt-kit!RobotsError} in the loop: `invalid-url` for a URL that is not requested, and
 * `invalid-input` with a `problem` such as `HTTP 404` when the sitemap does not arrive whole.
 * @example
 * ```js
 * import { fetchSitemap } from "robotstxt-kit/fetch";
 *
 * const chunks = fetchSitemap("https://example.org/sitemap.xml", {
 *   listedBy: "https://example.org/robots.txt",
 *   fetch: async () => new Response("<urlset/>"), // a stand-in for the network
 * });
 * for await (const bytes of chunks) console.log(bytes.length); // => 9
 * ```
 */
export async function* fetchSitemap(
  url: string | URL,
  options: SitemapOptions = {},
): AsyncGenerator<Uint8Array, void> {
  const settings = networkSettings(options, ["listedBy", "headers", "headersOrigin", "onFound"], MINUTE);
  const { onFound = (): void => undefined } = options;
  checkFunction("onFound", onFound);
  const start = readHttpUrl(url);
  const listedBy = readHttpUrl(options.listedBy ?? start, "listedBy");
  const headers = originHeaders(
    options.headers,
    readHttpUrl(options.headersOrigin ?? listedBy, "headersOrigin"),
    start,
  );
  if (leadsInward(listedBy, start))
    throw cannotFetch(
      "invalid-url",
      start,
      `it is on a private address, and listed by the public host ${listedBy.host}`,
    );

  const deadline = new Deadline(settings.timeoutMs, settings.signal);
  const headersFor = ({ origin }: URL): Record<string, string> | undefined => headers.get(origin);
  const attempt = async <Value>(step: () => Promise<Value>): Promise<Value> => {
    try {
      return await deadline.wait(step);
    } catch (error) {
      settings.signal?.throwIfAborted();
      throw cannotFetch("invalid-input", start, failureOf(error).problem);
    }
  };
  const { response, url: found } = await attempt(() =>
    follow({ start, signal: deadline.signal, headersFor }, settings),
  );
  if (isRedirect(response)) throw cannotFetch("invalid-input", start, TOO_MANY_REDIRECTS);
  if (response.status < 200 || response.status >= 300) {
    discard(response.body);
    throw cannotFetch("invalid-input", start, `HTTP ${response.status}`);
  }
  const chunks = chunksOf(response);
  try {
    let next = await attempt(() => chunks.next());
    onFound(found);
    for (; !next.done; next = await attempt(() => chunks.next())) yield next.value;
  } finally {
    // A body that has stalled would never answer this.
    chunks.return().catch(() => undefined);
  }
}
