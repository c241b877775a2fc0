import type { Viewer } from "../../rules";
import { type Moment, momentsIn, type RoundStart } from "../../rules/record/moments";
import type { Game, Seat } from "../games/game";
import { type LogLineView, linesIn, logLengthFor, readLines, viewLine } from "../games/log";
import type { Viewing } from "../games/view";
import { type PageArguments, pageSize } from "../paging";
import { Refusal } from "../refusal";
import { seatName } from "../text/seat-names";
import { isOpenTo, type Knowledge, viewerFor } from "./knowledge";
import { LINES_PAGE, MOMENTS_PAGE } from "./limits";
import { readRoundStarts, rowsOfMoments, stretchFor } from "./rows";

/** A game's past, read from its record and told with its own card set. The engine has no part in it. */
export class ReplayView {
  readonly length: number;
  readonly canChooseKnowledge: boolean;
  readonly #viewing: Viewing;
  readonly #game: Game;
  /** Null for a spectator. */
  readonly #own: Seat | null;
  readonly #viewer: Viewer;

  constructor(viewing: Viewing, game: Game, own: Seat | null, knowledge: Knowledge = {}) {
    this.#viewing = viewing;
    this.#game = game;
    this.#own = own;
    this.#viewer = viewerFor(game, own, knowledge);
    this.length = game.logLength;
    this.canChooseKnowledge = isOpenTo(game, own);
  }

  /** Null before the deal. It refuses knowledge that the viewer may not have. */
  knowing(knowledge: Knowledge): ReplayView | null {
    const replay = new ReplayView(this.#viewing, this.#game, this.#own, knowledge);
    return replay.length > 0 ? replay : null;
  }

  async rounds(): Promise<RoundStart[]> {
    // The game may have moved on since it was read.
    const starts = await readRoundStarts(this.#viewing.services.db, this.#game.id);
    return starts.filter(({ moment }) => moment <= this.length);
  }

  async momentOfLine(index: number): Promise<number | null> {
    if (index < 0 || index >= logLengthFor(this.#game, this.#own)) return null;
    const { lines } = await readLines(this.#viewing.loaders, this.#game, this.#own, index, index + 1);
    return lines[0]?.moment ?? null;
  }

  async moments(from: number, page: PageArguments): Promise<Moment[]> {
    this.#check(from, "from");
    const to = Math.min(from + pageSize(page, "first", MOMENTS_PAGE) - 1, this.length);
    if (to < from) return [];
    return momentsIn(await stretchFor(this.#viewing.services.db, this.#game.id, from, to), this.#viewer, from, to);
  }

  async log(upTo: number, page: PageArguments): Promise<LogLineView[]> {
    this.#check(upTo, "upTo");
    const from = upTo - pageSize(page, "last", LINES_PAGE) + 1;
    const { services, locale } = this.#viewing;
    const [game, seat] = [this.#game, this.#own?.index ?? null];
    const rows = await rowsOfMoments(services.db, game.id, from, upTo);
    const set = await services.cardSets.get(services.db, game.cardSetId);
    const you = typeof this.#viewer === "number" ? this.#viewer : seat;
    const reader = { set, locale, names: game.seats.map((each) => seatName(game, each, locale)), viewer: you };
    // The asker's notes are no part of what another seat knew, and that seat's own are never read.
    const hasNotes = you === seat;
    return rows
      .flatMap((row) => linesIn(row, seat, this.#viewer))
      .filter((line) => line.moment >= from && line.moment <= upTo && (hasNotes || "event" in line))
      .map((line) => viewLine(reader, line));
  }

  #check(moment: number, field: string): void {
    if (moment < 1 || moment > this.length) throw new Refusal("noSuchMoment", field);
  }
}
