/* Gets the text of a list or a sitemap, from a file or a URL, gzipped or not. */
import { gunzipSync } from "node:zlib";
import { fetchSitemap } from "../fetch/index.js";
import { RobotsError, sitemapLimits } from "../index.js";
import { Failure } from "./command.js";
import type { Reading } from "./robots-input.js";

export const MAX_SITEMAP_MIB = sitemapLimits.bytes / 2 ** 20;

const TOO_LARGE = `It is over ${MAX_SITEMAP_MIB} MB unpacked, the limit of sitemaps.org.`;

export interface Access extends Reading {
  /** A URL of the one origin that gets the headers, with the credentials for it. */
  readonly site: string | undefined;
}

export async function download(url: string, listedBy: string | undefined, access: Access): Promise<Buffer> {
  const { userAgent, headers, site } = access;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of fetchSitemap(url, {
      userAgent,
      listedBy,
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
  return Buffer.concat(chunks);
}

/** Gzip is known by its first bytes, since servers and names often say otherwise. */
export function textOf(bytes: Buffer): string {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  try {
    return new TextDecoder().decode(
      isGzip ? gunzipSync(bytes, { maxOutputLength: sitemapLimits.bytes }) : bytes,
    );
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw new Failure(isTooLarge ? TOO_LARGE : "Its gzip data is damaged or cut short.");
  }
}
