import { loadPeer } from "../peer/load";
import type { Later } from "../support/cleanup";
import { startProcess } from "../support/process";
import { queryOnce } from "../support/site";
import { type Contender, SEATS, type Table, Waiter } from "./table";

/** The peer rewrites a game's whole log at each move, so its game, which has no end, is given a length like ours. */
const MOVES_PER_GAME = 300;

/** The parts of socket.io's client, and of the peer's state, that are used here. */
interface Socket {
  on<Arguments extends unknown[]>(event: string, listener: (...given: Arguments) => void): void;
  emit(event: string, ...given: unknown[]): void;
  off(): void;
  close(): void;
  io: { engine: { on(event: "data", listener: (data: string) => void): void } };
}
type State = { _stateID: number; ctx: { currentPlayer: string } };
type Seat = { playerID: string; credentials: string; socket: Socket; state?: State };

/** It speaks the peer's protocol itself: the peer's own client would also run each move, on the same two cores. */
class PeerTable implements Table {
  arrivals: number[][] = [];
  gamesEnded = 0;
  #matchID = "";
  #seats: Seat[] = [];
  #moves = 0;
  readonly #waiter = new Waiter();

  constructor(
    private readonly url: string,
    private readonly traffic: { bytes: number },
  ) {}

  /** Every seat joins before any socket syncs, and they sync in turn, or the peer loses a join and hangs. */
  async deal(): Promise<void> {
    this.close();
    this.#moves = 0;
    this.#matchID = (await this.#post<{ matchID: string }>("create", { numPlayers: SEATS })).matchID;
    const joined: { playerID: string; playerCredentials: string }[] = [];
    while (joined.length < SEATS) joined.push(await this.#post(`${this.#matchID}/join`, { playerName: "Player" }));
    for (const { playerID, playerCredentials } of joined) await this.#sit(playerID, playerCredentials);
  }

  async ready(): Promise<void> {
    if (this.#moves === MOVES_PER_GAME) {
      this.gamesEnded++;
      await this.deal();
    }
    await this.#waiter.until("a turn", () => this.#asked());
  }

  async move(): Promise<number> {
    const seat = this.#asked();
    if (!seat) throw new Error("Nobody may move.");
    const { playerID, credentials, socket } = seat;
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [], playerID, credentials } };
    this.arrivals = this.#seats.map(() => []);
    socket.emit("update", action, this.#moves++, this.#matchID, playerID);
    await this.#waiter.until("a move's result", () => seat.state?._stateID === this.#moves);
    return this.#seats.indexOf(seat);
  }

  close(): void {
    for (const { socket } of this.#seats.splice(0)) {
      socket.off();
      socket.close();
    }
  }

  #asked(): Seat | undefined {
    return this.#seats.find(
      ({ state, playerID }) => state?._stateID === this.#moves && state.ctx.currentPlayer === playerID,
    );
  }

  async #sit(playerID: string, credentials: string): Promise<void> {
    const { io } = loadPeer<{ io(url: string, options: object): Socket }>("socket.io-client");
    const socket = io(`${this.url}/trivial`, { transports: ["websocket"], forceNew: true, reconnection: false });
    const seat: Seat = { playerID, credentials, socket };
    const index = this.#seats.push(seat) - 1;
    const onState = (state: State): void => {
      this.arrivals[index]?.push(performance.now());
      seat.state = state;
      this.#waiter.wake();
    };
    socket.io.engine.on("data", (data) => {
      this.traffic.bytes += Buffer.byteLength(data);
    });
    socket.on("sync", (_match: string, { state }: { state: State }) => onState(state));
    socket.on("update", (_match: string, state: State) => onState(state));
    socket.on("connect_error", this.#waiter.fail);
    socket.on("disconnect", (reason: string) => this.#waiter.fail(new Error(`The peer's socket closed: ${reason}`)));
    socket.emit("sync", this.#matchID, playerID, credentials, SEATS);
    await this.#waiter.until("its first state", () => seat.state);
  }

  async #post<Answer>(path: string, body: object): Promise<Answer> {
    const response = await fetch(`${this.url}/games/trivial/${path}`, {
      method: "POST",
      body: new Blob([JSON.stringify(body)], { type: "application/json" }),
    });
    if (!response.ok) throw new Error(`The peer refused ${path}: ${await response.text()}`);
    return response.json();
  }
}

export async function startPeer(later: Later, databaseUrl: string, tableCount: number): Promise<Contender> {
  const server = await startProcess("dist/bench/server/worker.js", { DATABASE_URL: databaseUrl });
  later(server.stop);
  const traffic = { bytes: 0 };
  const tables = Array.from({ length: tableCount }, () => new PeerTable(server.url, traffic));
  for (const table of tables) {
    later(() => table.close());
    await table.deal();
  }
  return {
    server,
    tables,
    bytesReceived: () => traffic.bytes,
    async movesStored() {
      const [stored] = await queryOnce(databaseUrl, `select sum((state -> 'G' ->> 'moves')::int) from "Games"`);
      return Number(stored?.sum);
    },
  };
}
