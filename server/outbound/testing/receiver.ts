import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** An HTTP server on loopback that keeps what it is sent. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const path = request.url!;
    receiver.requests.push({ path, headers: request.headers, body: await text(request) });
    (receiver.replies.get(path) ?? (() => response.writeHead(204).end()))(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const receiver = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [] as { path: string; headers: IncomingHttpHeaders; body: string }[],
    /** By path. Any other is accepted. */
    replies: new Map<string, (response: ServerResponse) => unknown>(),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}
