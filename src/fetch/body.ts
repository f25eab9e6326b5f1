/* A response's body, from the platform's `fetch` or from one with Node's streams or none. */
import { throughLastLineEnd } from "../syntax/byte-limit.js";
import { detached } from "../syntax/detached.js";
import { unusableFetch } from "./failure.js";

interface AnyBody extends Partial<AsyncIterable<unknown>> {
  readonly getReader?: ReadableStream<unknown>["getReader"];
  readonly cancel?: () => Promise<void>;
  readonly destroy?: () => void;
}

/** Frees the connection. The answer is settled by then, so a failure to do so changes nothing. */
export function discard(stream: Pick<AnyBody, "cancel" | "destroy"> | null | undefined): void {
  stream?.cancel?.().catch(() => undefined);
  stream?.destroy?.();
}

/** Safari cannot iterate a stream. */
async function* webChunks(reader: ReadableStreamDefaultReader<unknown>): AsyncGenerator {
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    discard(reader);
  }
}

/** Leaving the loop early frees the connection. */
export async function* chunksOf(response: Response): AsyncGenerator<Uint8Array, void> {
  if (response.bodyUsed) throw unusableFetch("its response was read before: return a new one for each call.");
  const body = response.body as AnyBody | null | undefined;
  let chunks: AsyncIterable<unknown> | unknown[];
  if (body === null) chunks = [];
  else if (body?.getReader) chunks = webChunks(body.getReader());
  else if (body?.[Symbol.asyncIterator]) chunks = body as AsyncIterable<unknown>;
  else chunks = [new Uint8Array(await response.arrayBuffer())];
  for await (const chunk of chunks) {
    if (!ArrayBuffer.isView(chunk))
      throw unusableFetch("its response's body holds no bytes: return a Response.");
    yield chunk as Uint8Array;
  }
}

export interface Body {
  readonly source: string;
  readonly bytes: number;
  /** The size limit at which reading stopped, if it did. */
  readonly cutAt: number | null;
}

export async function readBody(response: Response, maxBytes: number): Promise<Body> {
  let buffer = new Uint8Array(0);
  let bytes = 0;
  let cutAt: number | null = null;
  for await (const chunk of chunksOf(response)) {
    const part = chunk.subarray(0, maxBytes - bytes);
    if (bytes + part.length > buffer.length) {
      const larger = new Uint8Array(bytes * 2 + part.length);
      larger.set(buffer);
      buffer = larger;
    }
    buffer.set(part, bytes);
    bytes += part.length;
    if (part.length < chunk.length) {
      cutAt = maxBytes;
      break;
    }
  }
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(buffer.subarray(0, bytes));
  // Half a rule would match more than the whole one.
  return { source: cutAt === null ? text : detached(throughLastLineEnd(text)), bytes, cutAt };
}
