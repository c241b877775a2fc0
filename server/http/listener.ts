import type { Server } from "node:http";
import { isIPv6, type Socket } from "node:net";
import { type Config, SettingError } from "../config";

/** How long requests under way have to finish when the server stops. */
export const DRAIN_MS = 5000;

export interface Listener {
  port: number;
  /** An address at which this machine reaches the server. */
  url: string;
  /** Stops accepting, gives requests under way a moment to finish, then hangs up on the rest. */
  close(): Promise<void>;
}

export async function listen(server: Server, { port, host }: Config): Promise<Listener> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", (error) => reject(explain(error, port, host))).listen(port, host, resolve);
  });
  const bound = server.address();
  if (bound === null || typeof bound === "string") throw new Error("The server is not on a TCP port.");
  const local = { "0.0.0.0": "127.0.0.1", "::": "::1" }[bound.address] ?? bound.address;
  return {
    port: bound.port,
    url: `http://${isIPv6(local) ? `[${local}]` : local}:${bound.port}`,
    async close(): Promise<void> {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, DRAIN_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): Error {
  switch (error.code) {
    case "EADDRINUSE":
      return new SettingError(`Port ${port} is in use. Stop the program that has it, or set PORT to another number.`);
    case "EACCES":
      return new SettingError(`You may not listen on port ${port}. Set PORT to a number above 1023.`);
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "EINVAL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new SettingError(`${host} is not an address of this machine. Set HOST to 127.0.0.1 or 0.0.0.0.`);
    default:
      return error;
  }
}
