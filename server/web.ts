import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { fileURLToPath } from "node:url";

/** Whatever serves the pages. */
export interface WebApp {
  handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void>;
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export type StartWebApp = (address: { hostname: string; port: number }) => Promise<WebApp>;

// Right both from this file and from the bundle in dist/.
const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The Next app: from its build, or with `dev` compiled on demand. */
export function nextApp({ dev = false, dir = PACKAGE_ROOT }: { dev?: boolean; dir?: string } = {}): StartWebApp {
  return async (address) => {
    process.env.NEXT_TELEMETRY_DISABLED ??= "1";
    const { default: next } = await import("next");
    // Next closes upgrades on every path that one of its routes matches, so it gets a server that never listens.
    const httpServer = createServer();
    const app = next({ dev, dir, httpServer, ...address });
    await app.prepare();
    const handle = app.getRequestHandler();
    return {
      handleRequest: (request, response) => handle(request, response),
      handleUpgrade(request, socket, head) {
        // Only hot reloading has a use for one.
        if (!(dev && httpServer.emit("upgrade", request, socket, head))) socket.destroy();
      },
      close: () => app.close(),
    };
  };
}
