import { sum } from "../../tools/simulate/statistics";
import type { Later } from "../support/cleanup";
import { anyAnswer, startGame } from "../support/games";
import { Player } from "../support/player";
import { queryOnce, startSite } from "../support/site";
import { followEveryPage, followTable, sendMove, type TableView } from "../support/table-page";
import { type Contender, SEATS, type Table, Waiter } from "./table";

interface Seat {
  player: Player;
  view?: TableView;
  leave?: () => void;
}

export class OurTable implements Table {
  arrivals: number[][] = [];
  gamesEnded = 0;
  readonly #seats: Seat[];
  readonly #waiter = new Waiter();

  constructor(players: Player[]) {
    this.#seats = players.map((player) => ({ player }));
    for (const player of players) followEveryPage(player, this.#waiter.fail);
  }

  async deal(): Promise<void> {
    const id = await startGame(this.#seats.map(({ player }) => player));
    for (const [index, seat] of this.#seats.entries()) {
      seat.leave?.();
      delete seat.view;
      const onView = (view: TableView): void => {
        this.arrivals[index]?.push(performance.now());
        seat.view = view;
        this.#waiter.wake();
      };
      seat.leave = followTable(seat.player, id, onView, this.#waiter.fail);
    }
    await this.#waiter.until("its first views", () => this.#seats.every(({ view }) => view));
  }

  async ready(): Promise<void> {
    const isOver = (): boolean => this.#seats.every(({ view }) => view?.status === "FINISHED");
    await this.#waiter.until("a prompt", () => this.#asked() ?? isOver());
    if (!isOver()) return;
    this.gamesEnded++;
    await this.deal();
  }

  async move(): Promise<number> {
    const seat = this.#asked();
    if (!seat?.view?.prompt) throw new Error("Nobody may move.");
    const { id: gameId, prompt } = seat.view;
    this.arrivals = this.#seats.map(() => []);
    let version = Number.POSITIVE_INFINITY;
    sendMove(seat.player, { gameId, promptId: prompt.id, optionIds: anyAnswer(prompt) }).then((acknowledged) => {
      version = acknowledged;
      this.#waiter.wake();
    }, this.#waiter.fail);
    await this.#waiter.until("a move's result", () => seat.view && seat.view.version >= version);
    return this.#seats.indexOf(seat);
  }

  #asked(): Seat | undefined {
    return this.#seats.find(({ view }) => view?.prompt);
  }
}

export async function startOurs(later: Later, databaseUrl: string, tableCount: number): Promise<Contender> {
  const server = await startSite(later, databaseUrl);
  const everyone: Player[] = [];
  later(() => Promise.all(everyone.map((player) => player.close())));
  const tables: OurTable[] = [];
  while (tables.length < tableCount) {
    const names = Array.from({ length: SEATS }, (_, seat) => `Player ${everyone.length + seat + 1}`);
    const players = await Promise.all(names.map((name) => Player.signUp(server.url, name)));
    everyone.push(...players);
    const table = new OurTable(players);
    await table.deal();
    tables.push(table);
  }
  return {
    server,
    tables,
    bytesReceived: () => sum(everyone.map(({ bytesReceived }) => bytesReceived)),
    async movesStored() {
      const [stored] = await queryOnce(databaseUrl, "select count(*) from inputs where source = 'person'");
      return Number(stored?.count);
    },
  };
}
