/* Gets the text of a list or a sitemap, from a file or a URL, gzipped or not. */
import { constants, gunzipSync } from "node:zlib";
import { fetchSitemap } from "../fetch/index.js";
import { RobotsError, sitemapLimits } from "../index.js";
import { Failure } from "./command.js";
import { isUrl, type Reading, readLocal } from "./robots-input.js";

const MAX_SITEMAP_MIB = sitemapLimits.bytes / 2 ** 20;

const TOO_LARGE = `It is over ${MAX_SITEMAP_MIB} MB unpacked, the limit of sitemaps.org.`;

export interface Access extends Reading {
  /** A URL of the one origin that gets the headers, with the credentials for it. */
  readonly site: string | undefined;
}

export interface Loaded {
  readonly bytes: Buffer;
  /** Where it was found, after redirects. That host decides whether it may name a private address. */
  readonly foundAt: string;
}

async function download(url: string, listedBy: string | undefined, access: Access): Promise<Loaded> {
  const { userAgent, headers, site } = access;
  const chunks: Uint8Array[] = [];
  let size = 0;
  let foundAt = url;
  const onFound = (found: string): void => {
    // On its own origin, the URL keeps its credentials.
    if (new URL(found).origin !== new URL(url).origin) foundAt = found;
  };
  try {
    for await (const chunk of fetchSitemap(url, {
      userAgent,
      listedBy,
      onFound,
      ...(site && { headers, headersOrigin: site }),
    })) {
      size += chunk.length;
      if (size > sitemapLimits.bytes) throw new Failure(TOO_LARGE);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof RobotsError
      ? new Failure(`Cannot fetch it: ${error.problem ?? error.message}.`)
      : error;
  }
  return { bytes: Buffer.concat(chunks), foundAt };
}

export async function loadSitemap(
  location: string,
  listedBy: string | undefined,
  access: Access,
): Promise<Loaded> {
  if (isUrl(location)) return download(location, listedBy, access);
  return { bytes: await readLocal(location, MAX_SITEMAP_MIB), foundAt: location };
}

/** Gzip ends with its unpacked size. With room for that in one piece, zlib need not join pieces into a second copy. */
function gunzip(bytes: Buffer): Buffer {
  const maxOutputLength = sitemapLimits.bytes;
  const stated = Math.min(bytes.readUInt32LE(bytes.length - 4), maxOutputLength);
  return gunzipSync(bytes, { maxOutputLength, chunkSize: stated + constants.Z_DEFAULT_CHUNK });
}

/** Gzip is known by its first bytes, since servers and names often say otherwise. */
export function textOf(bytes: Buffer): string {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  try {
    return new TextDecoder().decode(isGzip ? gunzip(bytes) : bytes);
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw new Failure(isTooLarge ? TOO_LARGE : "Its gzip data is damaged or cut short.");
  }
}
