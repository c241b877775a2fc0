import type { CardSet } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { DiePurpose, Draw } from "../draws";
import { SeededStreams } from "./chance";
import type { EventOf, GameEvent, Happening } from "./events";
import type { Frame, Result } from "./frame";
import { itemAt, shuffled } from "./lists";
import type { GameState, Party, Seat, Stream } from "./state";
import type { Throw } from "./throws";

export interface Hooks {
  /** Stands in for the seed, for tests and playouts: a whole number under `bound`, or undefined to use the seed. */
  chance?(stream: Stream, bound: number): number | undefined;
  /** Called as each event happens, with the state as it then stands. It must not keep or change that state. */
  observe?(happening: Happening, state: GameState): void;
  /** Called as the dice of a fight or a Speed check fall, before anybody can answer them. */
  thrown?(dice: Throw, state: GameState): void;
  /** Called for each die and each card picked at random, before any event tells of it. */
  drew?(draw: Draw): void;
  /** R10.2, R5.6: the seat's answer stays unspent, because another went first. Only that seat may know. */
  overtaken?(seat: Seat, state: GameState): void;
}

/** A state that is being worked on, with its set. It lives for one call of the engine, and changes the state in place. */
export class Game {
  readonly set: CardSet;
  readonly state: GameState;
  readonly happenings: Happening[] = [];
  readonly #hooks: Hooks;
  #streams: SeededStreams | null = null;

  constructor(set: CardSet, state: GameState, hooks: Hooks = {}) {
    this.set = set;
    this.state = state;
    this.#hooks = hooks;
  }

  party(seat: Seat): Party {
    return itemAt(this.state.parties, seat);
  }

  /** In turn order. */
  rivalsOf(seat: Seat): Seat[] {
    return this.state.order.filter((other) => other !== seat);
  }

  push(frame: Frame): void {
    this.state.stack.push(frame);
  }

  /** Ends the top frame, and hands its result to the frame below if that takes one. */
  pop(result?: Result): void {
    this.state.stack.pop();
    const below = this.state.stack.at(-1);
    if (result && below && "result" in below) below.result = result;
  }

  /** Call it after the change that it tells of. */
  emit(event: GameEvent): void {
    this.#happen({ event });
  }

  /** `event` has nulls where its secrets go, and only `seats` see them filled in. */
  emitSecret<Event extends GameEvent>(event: Event, seats: Seat[], secrets: Partial<EventOf<Event["type"]>>): void {
    this.#happen({ event, secret: { seats, event: { ...event, ...secrets } } });
  }

  noteThrow(dice: Throw): void {
    this.#hooks.thrown?.(dice, this.state);
  }

  overtake(seat: Seat): void {
    this.#hooks.overtaken?.(seat, this.state);
  }

  below(stream: Stream, bound: number): number {
    const given = this.#hooks.chance?.(stream, bound);
    if (given !== undefined) return given;
    this.#streams ??= new SeededStreams(this.state.seed);
    return this.#streams.number(stream, this.state.drawn[stream]++) % bound;
  }

  rollDie(of: DiePurpose, seat: Seat | null): number {
    const die = 1 + this.below("dice", 6);
    this.#hooks.drew?.({ kind: "die", of, seat, die });
    return die;
  }

  pickCard(stream: "decks" | "steals", among: readonly CardId[]): CardId {
    const card = this.anyOf(stream, among);
    this.#hooks.drew?.({ kind: "pick", stream, among, card });
    return card;
  }

  anyOf<Item>(stream: Stream, list: readonly Item[]): Item {
    return itemAt(list, this.below(stream, list.length));
  }

  shuffled<Item>(list: readonly Item[]): Item[] {
    return shuffled(list, (bound) => this.below("decks", bound));
  }

  #happen(happening: Happening): void {
    this.happenings.push(happening);
    this.#hooks.observe?.(happening, this.state);
  }
}
