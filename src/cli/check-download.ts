/* Gets the text of a list or a sitemap in pieces, from a file or a URL, gzipped or not. */
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { createGunzip } from "node:zlib";
import { fetchSitemap } from "../fetch/index.js";
import { RobotsError, sitemapLimits } from "../index.js";
import { Failure } from "./command.js";
import { reasonOf } from "./files.js";
import { isUrl, type Reading } from "./robots-input.js";

const TOO_LARGE = `It is over ${sitemapLimits.bytes / 2 ** 20} MB unpacked, the limit of sitemaps.org.`;

/** No text starts with this control character. Servers and file names are often wrong about gzip. */
const GZIP_START = 0x1f;

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Access extends Reading {
  /** A URL of the one origin that gets the headers, with the credentials for it. */
  readonly site: string | undefined;
}

export interface Source {
  readonly chunks: Chunks;
  /** Once it has been read: where it was found, after redirects. That host decides if it may name a private address. */
  foundAt: string;
  /** Ends a request, even one that is waiting for its next chunk. */
  readonly request?: AbortController;
}

async function* withinLimit(
  chunks: Chunks,
  explain: (error: unknown) => unknown,
): AsyncGenerator<Uint8Array, void> {
  let size = 0;
  try {
    for await (const chunk of chunks) {
      if ((size += chunk.length) > sitemapLimits.bytes) throw new Failure(TOO_LARGE);
      if (chunk.length > 0) yield chunk;
    }
  } catch (error) {
    throw error instanceof Failure ? error : explain(error);
  }
}

export function openSitemap(location: string, listedBy: string | undefined, access: Access): Source {
  if (!isUrl(location)) {
    const cannotRead = (error: unknown): Failure => new Failure(`Cannot read it: ${reasonOf(error)}.`);
    return { chunks: withinLimit(createReadStream(location), cannotRead), foundAt: location };
  }
  const { userAgent, headers, site } = access;
  const onFound = (found: string): void => {
    // On its own origin, the URL keeps its credentials.
    if (new URL(found).origin !== new URL(location).origin) source.foundAt = found;
  };
  const cannotFetch = (error: unknown): unknown =>
    error instanceof RobotsError ? new Failure(`Cannot fetch it: ${error.problem ?? error.message}.`) : error;
  const request = new AbortController();
  const options = {
    userAgent,
    listedBy,
    onFound,
    signal: request.signal,
    ...(site && { headers, headersOrigin: site }),
  };
  const source = {
    chunks: withinLimit(fetchSitemap(location, options), cannotFetch),
    foundAt: location,
    request,
  };
  return source;
}

async function* inTurn(...parts: Chunks[]): AsyncGenerator<Uint8Array, void> {
  for (const part of parts) yield* part;
}

export async function* textOf({ chunks, request }: Source): AsyncGenerator<string> {
  const rest = inTurn(chunks);
  try {
    const { value: first } = await rest.next();
    if (!first) return;
    let bytes = inTurn([first], rest);
    if (first[0] === GZIP_START) {
      // The loop over the stream hears of each error.
      const unpacked = pipeline(bytes, createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
      bytes = withinLimit(unpacked, () => new Failure("Its gzip data is damaged or cut short."));
    }
    const decoder = new StringDecoder();
    for await (const chunk of bytes) yield decoder.write(chunk);
    yield decoder.end();
  } finally {
    request?.abort();
    rest.return().catch(() => undefined);
  }
}
