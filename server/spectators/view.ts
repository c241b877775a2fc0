import { foldTable, type Table, viewFor } from "../../rules";
import type { Reader } from "../../rules/text";
import { follow } from "../follow";
import { type Game, stateOf } from "../games/game";
import { type LogLineView, readLog, viewLine } from "../games/log";
import type { Viewing } from "../games/view";
import type { Page, PageArguments } from "../paging";
import { ReplayView } from "../replay/view";
import { loadWatchedGame } from "./link";
import { type PublicFacts, publicFacts } from "./public";
import { spectatorTopic } from "./show";

/** A game as a holder of its spectator link may know it. The stored game stays private to this class. */
export class SpectatorView {
  readonly id: string;
  readonly version: number;
  readonly facts: PublicFacts;
  /** Whether the holder also has a seat, which shows them nothing more here. */
  readonly isPlayer: boolean;
  readonly #viewing: Viewing;
  readonly #game: Game;

  constructor(viewing: Viewing, game: Game, userId?: string) {
    this.#viewing = viewing;
    this.#game = game;
    this.id = game.id;
    this.version = game.publicVersion;
    this.facts = publicFacts(game, viewing.locale);
    this.isPlayer = game.seats.some(({ ownerId }) => ownerId === userId);
  }

  /** A game that is over is shown from its record, which no later change to the engine can upset. */
  async table(): Promise<Table | null> {
    if (!this.facts.startedAt) return null;
    if (this.facts.status === "PLAYING") {
      return viewFor((await this.#reader()).set, stateOf(this.#game.snapshot), "spectator").table;
    }
    const rows = await this.#viewing.loaders.recordEnd.load(this.id);
    return foldTable(
      rows.flatMap(({ entries }) => entries),
      "spectator",
    );
  }

  async log(page: PageArguments): Promise<Page<LogLineView>> {
    const { nodes, pageInfo } = await readLog(this.#viewing.loaders, this.#game, null, page);
    const reader = await this.#reader();
    return { nodes: nodes.map((line) => viewLine(reader, line)), pageInfo };
  }

  replay(): ReplayView {
    return new ReplayView(this.#viewing, this.#game, null);
  }

  async #reader(): Promise<Reader> {
    const { services, locale } = this.#viewing;
    const set = await services.cardSets.get(services.db, this.facts.cardSetId);
    return { set, locale, names: this.facts.seats.map(({ name }) => name), viewer: null };
  }
}

export async function watchGame(viewing: Viewing, userId: string | undefined, code: string): Promise<SpectatorView> {
  return new SpectatorView(viewing, await loadWatchedGame(viewing.services.db, code), userId);
}

/** The current view, and then each newer one, for as long as the link is on. */
export function followWatchedGame(
  viewing: Viewing,
  userId: string | undefined,
  code: string,
): Promise<AsyncIterable<SpectatorView>> {
  let sent = 0;
  return follow(viewing.services, spectatorTopic(code), async (notice) => {
    const game = await notice.once(spectatorTopic(code), () => loadWatchedGame(viewing.services.db, code));
    const view = new SpectatorView(viewing, game, userId);
    if (view.version <= sent) return [];
    sent = view.version;
    return [view];
  });
}
