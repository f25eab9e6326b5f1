/* One retrieval of a robots.txt, as in RFC 9309, 2.3: redirects, status codes and the size limit. */
import { throughLastLineEnd } from "../syntax/byte-limit.js";
import { isHttp, isPrivate, requestUrl } from "./addresses.js";
import { withDeadline } from "./deadline.js";
import type { RequestSettings } from "./options.js";

/**
 * How the last request ended. `found`: the file's rules hold. `unavailable`: there is no file, so everything is
 * allowed. `unreachable`: the last good copy holds, and without one everything is disallowed.
 */
export type FetchStatus = "found" | "unavailable" | "unreachable";

/** A file as it was served. */
export interface Copy {
  readonly source: string;
  /** Where it was found, after redirects. Its validators hold only there. */
  readonly url: string;
  readonly etag: string | null;
  readonly lastModified: string | null;
  readonly cacheControl: string | null;
  /** The size limit at which reading stopped, if it did. */
  readonly cutAt: number | null;
}

export interface Answer {
  readonly status: FetchStatus;
  readonly httpStatus?: number | undefined;
  readonly headers?: Headers;
  readonly copy?: Copy;
  readonly problem?: string;
}

const MAX_REDIRECTS = 5;

async function readBody({ body }: Response, maxBytes: number): Promise<Pick<Copy, "source" | "cutAt">> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const reader = body?.getReader();
  let source = "";
  for (let room = maxBytes, chunk; (chunk = (await reader?.read())?.value); room -= chunk.length) {
    source += decoder.decode(chunk.subarray(0, room), { stream: true });
    if (chunk.length <= room) continue;
    discard(reader);
    // Half a rule would match more than the whole one.
    return { source: throughLastLineEnd(source), cutAt: maxBytes };
  }
  return { source: source + decoder.decode(), cutAt: null };
}

/** Frees the connection. The answer is settled by then, so a failure to do so changes nothing. */
function discard(stream: { cancel(): Promise<void> } | null | undefined): void {
  stream?.cancel().catch(() => undefined);
}

function redirectTarget(from: URL, location: string | null): URL {
  if (location === null || !URL.canParse(location, from))
    throw new Error("a redirect names no valid location");
  const target = new URL(location, from);
  if (!isHttp(target)) throw new Error(`a redirect leads to the scheme ${target.protocol}`);
  if (isPrivate(target) && !isPrivate(from))
    throw new Error(`a redirect leads from a public host to ${target.hostname}`);
  return target;
}

function validatorsFor(url: string, previous: Copy | undefined): Record<string, string> {
  if (previous?.url !== url) return {};
  const { etag, lastModified } = previous;
  return {
    ...(etag && { "if-none-match": etag }),
    ...(lastModified && { "if-modified-since": lastModified }),
  };
}

/** Never rejects, unless the caller's signal aborts. `previous` is revalidated if the server supports that. */
export async function request(start: URL, settings: RequestSettings, previous?: Copy): Promise<Answer> {
  const { fetch, userAgent, maxBytes } = settings;
  let httpStatus: number | undefined;

  const follow = async (signal: AbortSignal): Promise<Answer> => {
    for (let target = start, redirects = 0; ; redirects++) {
      signal.throwIfAborted();
      const url = requestUrl(target);
      const validators = validatorsFor(url, previous);
      httpStatus = undefined;
      const response = await fetch(url, {
        headers: { "user-agent": userAgent, ...validators },
        redirect: "manual",
        credentials: "omit",
        signal,
      });
      const { headers, status } = response;
      httpStatus = status;
      const cacheControl = headers.get("cache-control");
      if (response.ok) {
        const copy = {
          ...(await readBody(response, maxBytes)),
          url,
          cacheControl,
          etag: headers.get("etag"),
          lastModified: headers.get("last-modified"),
        };
        return { status: "found", httpStatus, headers, copy };
      }
      discard(response.body);
      if (status === 304 && previous && Object.keys(validators).length > 0) {
        const copy = {
          ...previous,
          cacheControl: cacheControl ?? previous.cacheControl,
          etag: headers.get("etag") ?? previous.etag,
        };
        return { status: "found", httpStatus, headers, copy };
      }
      if (status < 300 || status >= 400 || status === 304) {
        const missing = status >= 400 && status < 500 && status !== 429;
        return {
          status: missing ? "unavailable" : "unreachable",
          httpStatus,
          headers,
          problem: `HTTP ${status}`,
        };
      }
      target = redirectTarget(target, headers.get("location"));
      if (redirects === MAX_REDIRECTS)
        return { status: "unavailable", httpStatus, problem: `more than ${MAX_REDIRECTS} redirects` };
    }
  };

  try {
    return await withDeadline(settings.timeoutMs, settings.signal, follow);
  } catch (error) {
    settings.signal?.throwIfAborted();
    // The platform's own message is only "fetch failed".
    const cause =
      error instanceof Error && error.cause instanceof Error && error.cause.message ? error.cause : error;
    return {
      status: "unreachable",
      httpStatus,
      problem: cause instanceof Error ? cause.message : String(cause),
    };
  }
}
