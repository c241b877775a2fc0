// The peer's server, which runs in a process of its own.
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type PeerGame, trivialGame } from "../peer/game";
import { loadPeer } from "../peer/load";

interface PeerServer {
  /** It hands `port` to Node's `listen`, so a host can go with it. */
  run(config: { port: { host: string; port: number } }): Promise<{ appServer: Server }>;
}

const { Server: createServer } = loadPeer<{
  Server(options: { games: PeerGame[]; db: unknown; origins: string[] }): PeerServer;
}>("boardgame.io/server");
const { PostgresStore } = loadPeer<{ PostgresStore: new (url: string, options: object) => unknown }>("bgio-postgres");

// Its pool has 5 connections unless told otherwise, where ours has 10.
const db = new PostgresStore(process.env.DATABASE_URL ?? "", { logging: false, pool: { max: 10 } });
const server = createServer({ games: [trivialGame()], db, origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`The peer is ready at http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
