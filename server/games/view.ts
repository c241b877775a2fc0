import type { GameStatus } from "../../db/schema";
import { foldTable, type Locale, type Prompt, type Table, type View } from "../../rules";
import type { Reader, Text } from "../../rules/text";
import { type ClockView, viewClock } from "../clocks/view";
import { type ExportView, viewExport } from "../exports/view";
import { type RecapView, readRecap } from "../orders/recap";
import { OrdersView } from "../orders/view";
import type { Page, PageArguments } from "../paging";
import { RematchView } from "../rematches/view";
import { ReplayView } from "../replay/view";
import type { Services } from "../services";
import { type SpectatorLinkView, viewSpectatorLink } from "../spectators/link";
import { SummaryView } from "../summary/view";
import type { Advice } from "./advice";
import { inGame } from "./blame";
import { type Game, loadGame, type Seat, seatOf, stateOf } from "./game";
import { type Loaders, withRow } from "./loaders";
import { type LogLineView, logLengthFor, readLog, viewLine } from "./log";
import type { Moved } from "./moved";
import { apiPromptId } from "./prompt-ids";
import { type SeatView, viewSeats } from "./seat-view";
import { viewOf } from "./views";

/** What it takes to show a game to somebody. */
export interface Viewing {
  services: Services;
  loaders: Loaders;
  locale: Locale;
}

export type PromptView = Prompt & { reader: Reader; advice: Advice; lapse(): Promise<Text | null> };

/** A game as one of its players may know it. The stored game stays private to this class. */
export class GameView {
  readonly id: string;
  readonly status: GameStatus;
  readonly version: number;
  readonly inviteCode: string | null;
  readonly seatCount: number;
  readonly seats: SeatView[];
  readonly round: number | null;
  readonly isYourTurn: boolean;
  readonly waitingOn: SeatView[];
  readonly winner: SeatView | null;
  readonly cardSetId: string;
  readonly createdAt: Date;
  readonly startedAt: Date | null;
  readonly endedAt: Date | null;
  readonly logLength: number;
  readonly clock: ClockView;
  readonly orders: OrdersView;
  readonly spectatorLink: SpectatorLinkView;
  readonly #viewing: Viewing;
  readonly #game: Game;
  readonly #own: Seat;
  readonly #linesSent: number;
  #reader: Promise<Reader> | undefined;
  #live: Promise<View> | undefined;
  #advice: Promise<Advice> | undefined;

  /** `linesSent` is how long the log was in the push before this one. */
  constructor(viewing: Viewing, userId: string, game: Game, linesSent = 0) {
    const own = seatOf(game, userId);
    this.#viewing = viewing;
    this.#game = game;
    this.#own = own;
    this.#linesSent = linesSent;
    this.id = game.id;
    this.status = game.status;
    this.version = own.version;
    this.inviteCode = game.status === "OPEN" ? game.inviteCode : null;
    this.seatCount = game.seatCount;
    this.seats = viewSeats(game, userId, viewing.locale);
    this.round = game.round;
    this.isYourTurn = own.controller === "person" && game.waits.some(({ seat }) => seat === own.index);
    this.waitingOn = this.seats.filter(({ index }) =>
      game.waits.some((wait) => wait.seat === index && !wait.isPrivate),
    );
    this.winner = this.seats.find(({ outcome }) => outcome === "WON") ?? null;
    this.cardSetId = game.cardSetId;
    this.createdAt = game.createdAt;
    this.startedAt = game.startedAt;
    this.endedAt = game.endedAt;
    this.logLength = logLengthFor(game, own);
    this.clock = viewClock(game, own);
    this.spectatorLink = viewSpectatorLink(game, own);
    this.orders = new OrdersView(viewing.services, game, own, {
      reader: () => this.reader(),
      view: () => this.#liveView(),
    });
  }

  reader(): Promise<Reader> {
    const { services, locale } = this.#viewing;
    this.#reader ??= services.cardSets
      .get(services.db, this.cardSetId)
      .then((set) => ({ set, locale, names: this.seats.map(({ name }) => name), viewer: this.#own.index }));
    return this.#reader;
  }

  async prompt(): Promise<PromptView | null> {
    const view = this.isYourTurn ? await this.#liveView() : null;
    if (!view?.prompt) return null;
    const id = apiPromptId(this.id, view.prompt.id);
    const [reader, advice] = [await this.reader(), await this.#liveAdvice()];
    return { reader, advice, lapse: () => this.orders.lapse(), ...view.prompt, id };
  }

  /** Null unless the game is running. */
  async advice(): Promise<Advice | null> {
    return this.status === "PLAYING" ? this.#liveAdvice() : null;
  }

  /** A game that is over is shown from its record, which no later change to the engine can upset. */
  async table(): Promise<Table | null> {
    if (!this.startedAt) return null;
    if (this.status === "PLAYING") return (await this.#liveView()).table;
    const rows = await this.#viewing.loaders.recordEnd.load(this.id);
    return foldTable(
      rows.flatMap(({ entries }) => entries),
      this.#own.index,
    );
  }

  async log(page: PageArguments & { onlyNew?: boolean | null }): Promise<Page<LogLineView>> {
    const skipped = page.onlyNew ? this.#linesSent : 0;
    const { nodes, pageInfo } = await readLog(this.#viewing.loaders, this.#game, this.#own, page, skipped);
    const reader = await this.reader();
    return { nodes: nodes.map((line) => viewLine(reader, line)), pageInfo };
  }

  async recap(): Promise<RecapView | null> {
    return readRecap(this.#viewing.loaders, this.#game, this.#own, await this.reader());
  }

  replay(): ReplayView {
    return new ReplayView(this.#viewing, this.#game, this.#own);
  }

  summary(): SummaryView {
    return new SummaryView(this.#viewing, this.#game, this.#own);
  }

  exported(): ExportView {
    return viewExport(this.#viewing, this.#game, this.#own);
  }

  rematch(): RematchView {
    return new RematchView(this.#viewing, this.#game, this.#own);
  }

  #liveAdvice(): Promise<Advice> {
    // A snapshot that is read later may be newer than the digest.
    const digest = this.#game.snapshot ? this.#own.viewDigest : null;
    this.#advice ??= this.#liveView().then(async (view) =>
      this.#viewing.services.adviser.on(this.id, (await this.reader()).set, view, digest),
    );
    return this.#advice;
  }

  #liveView(): Promise<View> {
    this.#live ??= inGame(this.id, async () => {
      const snapshot = this.#game.snapshot ?? (await this.#viewing.loaders.snapshot.load(this.id));
      return viewOf((await this.reader()).set, stateOf(snapshot), this.#own.index);
    });
    return this.#live;
  }
}

/** It reads nothing that the move has in hand. */
export function viewMoved(viewing: Viewing, userId: string, { game, record }: Moved, linesSent = 0): GameView {
  const loaders = record ? withRow(viewing.loaders, record) : viewing.loaders;
  return new GameView({ ...viewing, loaders }, userId, game, linesSent);
}

export async function viewGame(viewing: Viewing, userId: string, gameId: string): Promise<GameView> {
  return inGame(gameId, async () => new GameView(viewing, userId, await loadGame(viewing.services.db, gameId)));
}

/** A game that a bug keeps from being shown is left out, or its player could reach none of the others. */
export function viewListed(viewing: Viewing, userId: string, games: Game[]): GameView[] {
  return games.flatMap((game) => {
    try {
      return new GameView(viewing, userId, game);
    } catch (error) {
      viewing.services.logger.error({ err: error, gameId: game.id }, "A game was left out of a list");
      return [];
    }
  });
}
