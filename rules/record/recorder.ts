import type { CardSet } from "../cards/card-set";
import type { Draw } from "../draws";
import type { Happening } from "../engine/events";
import { Game } from "../engine/game";
import { hiddenTable, openTable, seatSecrets } from "../engine/layers";
import type { GameState, Seat } from "../engine/state";
import type { Throw } from "../engine/throws";
import type { Note, OrderHooks } from "../orders/orders";
import { diff } from "./patch";
import type { Layer, RecordEntry, WholeTable } from "./record";

type How = "whole" | "leads" | "trails";

const CHECKPOINTS: readonly Happening["event"]["type"][] = ["roundBegan", "gameEnded"];

/**
 * Collects the record entries of one commit. Make one from the state as loaded (null for a new game), pass it as the
 * hooks of `createGame`, `apply` and `settle`, and call `finish` with the last state.
 */
export class Recorder implements OrderHooks {
  readonly #set: CardSet;
  readonly #entries: RecordEntry[] = [];
  #table: WholeTable | null;

  constructor(set: CardSet, state: GameState | null) {
    this.#set = set;
    this.#table = state && this.#read(state);
  }

  observe(happening: Happening, state: GameState): void {
    this.#catchUp(state, CHECKPOINTS.includes(happening.event.type) ? "whole" : "leads");
    this.#entries.push({ kind: "event", round: state.round, ...happening });
  }

  thrown(dice: Throw, state: GameState): void {
    this.#entries.push({ kind: "throw", round: state.round, throw: dice });
  }

  drew(draw: Draw): void {
    this.#entries.push(draw);
  }

  note(seat: Seat, note: Note, state: GameState): void {
    this.#entries.push({ kind: "note", round: state.round, seat, note });
  }

  overtaken(seat: Seat, state: GameState): void {
    this.note(seat, { type: "overtaken" }, state);
  }

  /** Recorded alike whether orders or a person answer next, so that a replay cannot tell them apart. */
  rest(state: GameState): void {
    this.#catchUp(state, "trails");
  }

  finish(state: GameState): RecordEntry[] {
    this.rest(state);
    return this.#entries;
  }

  #read(state: GameState): WholeTable {
    const game = new Game(this.#set, state);
    return {
      open: openTable(game),
      secrets: state.parties.map((_, seat) => seatSecrets(state, seat)),
      hidden: hiddenTable(state),
    };
  }

  #catchUp(state: GameState, how: How): void {
    const before = this.#table;
    const table = this.#read(state);
    this.#table = table;
    if (how === "whole" || !before) {
      this.#entries.push({ kind: "table", table });
      return;
    }
    this.#change("open", before.open, table.open, how);
    for (const [seat, secrets] of table.secrets.entries()) this.#change(seat, before.secrets[seat], secrets, how);
    this.#change("hidden", before.hidden, table.hidden, how);
  }

  #change(layer: Layer, before: unknown, after: unknown, how: How): void {
    const patch = diff(before, after);
    if (patch.length > 0)
      this.#entries.push({ kind: "change", layer, patch, ...(how === "trails" && { trails: true }) });
  }
}
