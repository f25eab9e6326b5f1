import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** An HTTP server on loopback for the length of one test. Its `handle` can be swapped. */
export async function serve(handle) {
  const site = { handle, requests: [], origin: "", close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    site.requests.push({ url: request.url, headers: request.headers });
    site.handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(site.close);
  return site;
}

export const answer =
  (status, body = "", headers = {}) =>
  (_, response) =>
    response.writeHead(status, headers).end(body);
