/* One retrieval of a robots.txt, as in RFC 9309, 2.3: status codes, revalidation and the size limit. */
import { requestUrl } from "./addresses.js";
import { discard, readBody } from "./body.js";
import { type Blame, failureOf } from "./failure.js";
import { type Arrival, follow, isRedirect, TOO_MANY_REDIRECTS } from "./follow.js";
import { DAY, lifetime, retryAfter, SECOND } from "./lifetime.js";
import type { RequestSettings } from "./options.js";
import type { OriginHeaders } from "./origin-headers.js";
import { Deadline, sleep } from "./waiting.js";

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

export interface Question {
  readonly url: URL;
  readonly headers?: OriginHeaders;
  /** A copy to revalidate, if the server supports that. */
  readonly previous?: Copy | undefined;
  /** Asks the server to close the connection, which the platform would keep open for some seconds. */
  readonly close?: boolean;
}

export interface Answer {
  readonly status: FetchStatus;
  readonly httpStatus: number | undefined;
  /** For how many milliseconds it holds. An outage may leave that open. */
  readonly holdsFor?: number | undefined;
  readonly copy?: Copy;
  readonly bytes?: number;
  readonly problem?: string;
  /** Set where the site gave no answer. */
  readonly blame?: Blame;
  /** Whether the body may have been cut short without an error. */
  readonly doubtful?: boolean;
}

const RESOURCE_RETRY_MS = 100;

function validatorsFor(url: string, previous: Copy | undefined): Record<string, string> {
  if (previous?.url !== url) return {};
  const { etag, lastModified } = previous;
  return {
    ...(etag && { "if-none-match": etag }),
    ...(lastModified && { "if-modified-since": lastModified }),
  };
}

async function readAnswer({ response, url }: Arrival, question: Question, maxBytes: number): Promise<Answer> {
  const { headers, status: httpStatus } = response;
  const cacheControl = headers.get("cache-control");
  const etag = headers.get("etag");
  if (httpStatus >= 200 && httpStatus < 300) {
    const { source, bytes, cutAt } = await readBody(response, maxBytes);
    const copy = { source, cutAt, url, cacheControl, etag, lastModified: headers.get("last-modified") };
    // On a connection that is to close, Node takes any end of a chunked body for its proper end.
    const doubtful =
      !!question.close && !!headers.get("transfer-encoding") && !/[\n\r]/.test(source.slice(-1));
    return { status: "found", httpStatus, holdsFor: lifetime(headers), copy, bytes, doubtful };
  }
  if (isRedirect(response)) return { status: "unavailable", httpStatus, problem: TOO_MANY_REDIRECTS };
  discard(response.body);
  const { previous } = question;
  if (httpStatus === 304 && previous && Object.keys(validatorsFor(url, previous)).length > 0) {
    const copy = {
      ...previous,
      cacheControl: cacheControl ?? previous.cacheControl,
      etag: etag ?? previous.etag,
    };
    return { status: "found", httpStatus, holdsFor: lifetime(headers, copy.cacheControl), copy };
  }
  const problem = `HTTP ${httpStatus}`;
  return httpStatus >= 400 && httpStatus < 500 && httpStatus !== 429
    ? { status: "unavailable", httpStatus, holdsFor: lifetime(headers), problem }
    : { status: "unreachable", httpStatus, holdsFor: retryAfter(headers), problem };
}

async function attempt(question: Question, settings: RequestSettings): Promise<Answer> {
  const deadline = new Deadline(settings.timeoutMs, settings.signal);
  let httpStatus: number | undefined;
  let routeHoldsFor = DAY;
  const headersFor = (target: URL): Record<string, string> => ({
    ...question.headers?.get(target.origin),
    ...validatorsFor(requestUrl(target), question.previous),
    ...(question.close && { connection: "close" }),
  });
  const onHop = (response?: Response): void => {
    httpStatus = response?.status;
    if (response && isRedirect(response)) routeHoldsFor = Math.min(routeHoldsFor, lifetime(response.headers));
  };
  try {
    const answer = await deadline.wait(async () => {
      const arrival = await follow(
        { start: question.url, signal: deadline.signal, headersFor, onHop },
        settings,
      );
      return readAnswer(arrival, question, settings.maxBytes);
    });
    if (answer.status === "unreachable") return answer;
    return { ...answer, holdsFor: Math.min(answer.holdsFor ?? DAY, routeHoldsFor) };
  } catch (error) {
    settings.signal?.throwIfAborted();
    return { status: "unreachable", httpStatus, ...failureOf(error) };
  }
}

/** Rejects only for an abort or a fault of the caller's. While this machine is out of descriptors, it waits. */
export async function request(question: Question, settings: RequestSettings): Promise<Answer> {
  for (let waited = 0; ; waited += RESOURCE_RETRY_MS) {
    const answer = await attempt(question, settings);
    if (answer.doubtful) return request({ ...question, close: false }, settings);
    if (answer.blame !== "resources") return answer;
    if (waited >= settings.timeoutMs) return { ...answer, holdsFor: SECOND };
    await sleep(RESOURCE_RETRY_MS, settings.signal);
  }
}
