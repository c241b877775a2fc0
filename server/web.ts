import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { COMMAND, PACKAGE_ROOT } from "./installation";

/** Whatever serves the pages. */
export interface WebApp {
  handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void>;
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export type StartWebApp = (address: { hostname: string; port: number }) => Promise<WebApp>;

/** The Next app: from its build, or with `dev` compiled on demand. */
export function nextApp({ dev = false, dir = PACKAGE_ROOT }: { dev?: boolean; dir?: string } = {}): StartWebApp {
  return async (address) => {
    process.env.NEXT_TELEMETRY_DISABLED ??= "1";
    process.env.ANIMA_COMMAND = COMMAND;
    if (!dev) process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = await builtConfig(dir);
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

/**
 * The settings that the site was built with, as Next's own standalone server hands them over. To read next.config.ts
 * it would need its compiler and our development packages.
 */
async function builtConfig(dir: string): Promise<string> {
  const { config } = JSON.parse(await readFile(join(dir, ".next/required-server-files.json"), "utf8"));
  // Next would keep this cache inside the package.
  config.experimental.isrFlushToDisk = false;
  return JSON.stringify(config);
}
