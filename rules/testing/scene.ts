import { expect, onTestFinished } from "vitest";
import { loadCardSet } from "../cards/parse";
import { cloneState } from "../engine/clone";
import { apply, createGame, prompts } from "../engine/engine";
import { Game } from "../engine/game";
import { advance } from "../engine/procedures";
import { tableFor } from "../engine/view";
import { settle } from "../orders/settle";
import { Recorder } from "../record/recorder";
import { HEROES, layOut, NAMES, seedOf } from "./layout";
import { Player } from "./player";
import { instant, marsh, SPARES, setWith } from "./test-cards";

/** A test may end on these without saying so: they are a turn waiting for its player. */
const TURN_QUESTIONS = ["reset", "movement", "interaction", "explore", "reward"];

class Curtain {
  constructor(state) {
    this.state = { ...cloneState(state), stack: [] };
  }
}

class Scene {
  happenings = [];
  /** By seat. A seat has none until it files a plan. */
  orders = [];
  notes = [];
  #dice;
  #looked = false;
  #hooks;
  #recorder;

  constructor(set, { dice = [], until }, start) {
    this.set = set;
    this.#dice = [...dice];
    this.#recorder = new Recorder(set, null);
    this.#hooks = {
      thrown: (thrown, state) => this.#recorder.thrown(thrown, state),
      chance: (stream) => (stream === "dice" ? this.#nextDie() - 1 : undefined),
      note: (seat, note) => this.notes.push({ seat, note }),
      overtaken: (seat) => this.notes.push({ seat, note: { type: "overtaken" } }),
      observe: (happening, state) => {
        this.happenings.push(happening);
        this.#recorder.observe(happening, state);
        if (happening.event.type === "phaseBegan" && happening.event.phase === until) throw new Curtain(state);
      },
    };
    for (const [seat, name] of NAMES.entries()) this[name] = new Player(this, seat);
    this.#run(() => start(this.#hooks));
    onTestFinished(() => {
      expect(this.#dice, "dice left over").toEqual([]);
      const unseen = this.#looked ? [] : Object.entries(this.waiting);
      expect(
        unseen.filter(([, kind]) => !TURN_QUESTIONS.includes(kind)),
        "prompts left over",
      ).toEqual([]);
    });
  }

  get open() {
    return tableFor(this.set, this.state, "spectator").open;
  }
  /** Its events, throws and tables. */
  get record() {
    return this.#recorder.finish(this.state);
  }
  get areas() {
    return this.open.areas.map(({ card }) => card);
  }
  get discards() {
    return this.open.discards;
  }
  get order() {
    return this.open.order.map((seat) => NAMES[seat]);
  }
  /** Who is asked what, as in `{ bo: "moment" }`. */
  get waiting() {
    return Object.fromEntries(this.look().map(({ seat, question }) => [NAMES[seat], question.kind]));
  }

  guardianOf(area) {
    return this.state.areas.find(({ card }) => card === area).guardian;
  }

  /** The public events of one type. */
  told(type) {
    return this.happenings.map(({ event }) => event).filter((event) => event.type === type);
  }

  /** Which of these types of event happened, in order. */
  story(...types) {
    return this.happenings.map(({ event }) => event.type).filter((type) => types.includes(type));
  }

  look() {
    this.#looked = true;
    return prompts(this.set, this.state);
  }

  send(input) {
    this.#run(() => {
      const applied = apply(this.set, this.state, input, this.#hooks);
      if (!applied.ok) throw new Error(`An offered pick was refused: ${applied.refusal}`);
      return applied.state;
    });
  }

  /** Sets a seat's orders, and lets them answer what is open. */
  instruct(seat, orders) {
    this.orders[seat] = orders;
    this.#run(() => this.state);
  }

  #nextDie() {
    if (this.#dice.length > 0) return this.#dice.shift();
    throw new Error(`An unscripted die was rolled after: ${this.happenings.map(({ event }) => event.type).join(", ")}`);
  }

  /** As on the server, a seat with one option takes it, and the game goes through JSON between moves. */
  #run(step) {
    try {
      const { state, plans } = JSON.parse(JSON.stringify(settle(this.set, step(), this.#hooks, this.orders)));
      this.state = state;
      this.orders = this.orders.map((orders, seat) => ({ ...orders, plan: plans[seat] }));
    } catch (thrown) {
      if (!(thrown instanceof Curtain)) throw thrown;
      this.state = thrown.state;
    }
    this.#looked = false;
  }
}

/**
 * Lays out a table (see layout.ts) and runs it to the first real choice. `turn: PHASE` plays the first player's turn in
 * that phase and no more. `from: PHASE` (or "newRound") plays the game on from there, `until` a phase begins if given.
 * The test fails if it rolls more or fewer than `dice`, or ends on a question, other than a turn, that it never read.
 */
export function scene(layout) {
  const set = loadCardSet(setWith([SPARES, HEROES, marsh, Object.keys(layout.guardians ?? {}), layout]));
  return new Scene(set, layout, (hooks) => {
    const game = new Game(set, layOut(set, layout), hooks);
    advance(game);
    return game.state;
  });
}

/** A new game, dealt from the spare cards. */
export function newGame({ players = 2, seed = 0, ...script } = {}) {
  const set = loadCardSet(setWith(SPARES));
  return new Scene(set, script, (hooks) => createGame(set, { players, seed: seedOf(seed) }, hooks).state);
}

/** Ana plays a Reset card with these effects, which may have a `target`. */
export function cast(effects, { target, ...layout } = {}) {
  const card = instant("spell", "reset", effects, target && { target });
  const table = scene({ turn: "reset", ...layout, ana: { ...layout.ana, hand: [card, ...(layout.ana?.hand ?? [])] } });
  table.ana.plays(card);
  return Object.assign(table, { card });
}

/** Ana attacks Bo in the marsh. */
export function duel({ ana, bo, ...layout } = {}) {
  const table = scene({ turn: "interaction", ana: { in: marsh, ...ana }, bo: { in: marsh, ...bo }, ...layout });
  table.ana.attacks("bo");
  return table;
}

/** Ana explores the marsh, or the area that she is in, and meets these encounters. `dice` follow her roll. */
export function meeting(encounters, { ana, decks, dice = [], ...layout } = {}) {
  return scene({
    turn: "exploration",
    ana: { in: marsh, ...ana },
    decks: { encounter: encounters, ...decks },
    dice: [encounters.length + 1, ...dice],
    ...layout,
  });
}
