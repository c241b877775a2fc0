import type { Deck } from "../../../rules";
import type { Draw } from "../../../rules/draws";
import { cardsDrawn, cardsReturned } from "./cards-drawn";
import { type Check, counted, expectSame, isBoundary, less, Mismatch, type Moment } from "./check";
import { checkDeal, DEALT_DECKS } from "./deal";
import { Stream } from "./stream";

type Pick = Extract<Draw, { kind: "pick" }>;

/** Every shuffle is the seed's, and between shuffles each card that is drawn is the top one. */
export class DecksCheck implements Check {
  readonly #stream: Stream;
  readonly #set: Record<string, unknown>;
  /** Gone from a deck, and not yet named by an event: a draw of several can have a reshuffle in its midst. */
  readonly #taken = new Map<Deck, string[]>(DEALT_DECKS.map((deck) => [deck, []]));
  #pick: Pick | null = null;
  #shuffles = 0;
  #drawn = 0;

  constructor(seed: string, set: Record<string, unknown>) {
    this.#stream = new Stream(seed, "decks");
    this.#set = set;
  }

  draw(draw: Draw): void {
    if (draw.kind !== "pick" || draw.stream !== "decks") return;
    if (this.#pick) throw new Mismatch("a card was picked at random, and never used");
    expectSame(draw.card, this.#stream.pick(draw.among), "a card picked at random is not the one that the seed picks");
    this.#pick = draw;
  }

  moment(moment: Moment): void {
    const { event, table } = moment;
    if (this.#shuffles === 0) {
      checkDeal(this.#stream, this.#set, table);
      this.#shuffles = DEALT_DECKS.length;
    }
    if (event.type === "dealt") {
      const { missions, hand } = table.secrets[event.seat] ?? {};
      expectSame([event.missions, event.advantages], [missions, hand], '"dealt" names other cards than were dealt');
    }
    this.#follow(moment);
    const drawn = this.#spendPick(moment) === "character" ? {} : cardsDrawn(moment);
    for (const [deck, taken] of this.#taken) {
      const told = drawn[deck] ?? [];
      expectSame(told, taken.splice(0, told.length), `"${event.type}" names a card that was not next in its deck`);
      this.#drawn += told.length;
      if (isBoundary(event) && taken.length > 0) throw new Mismatch(`a card left the ${deck} deck unseen`);
    }
  }

  summary(): string {
    return `${counted(this.#shuffles, "shuffle")} came from the seed, and ${counted(this.#drawn, "card")} off the top`;
  }

  /** Brings each deck from the last event to this one, and notes what has left it. */
  #follow(moment: Moment): void {
    const { event, before, table } = moment;
    const returned = cardsReturned(moment);
    const decks = { ...before.hidden.decks };
    if (this.#pick) decks.area = less(decks.area, [this.#pick.card]);
    if (event.type === "gameBegan") {
      decks.advantage = this.#shuffle(decks.advantage);
      decks.character = this.#shuffle(decks.character);
    }
    for (const [deck, taken] of this.#taken) {
      const now = table.hidden.decks[deck];
      const was = [...decks[deck], ...(returned[deck] ?? [])];
      if (event.type === "reshuffled" && event.pile === deck) {
        // The newest discards, which are of this phase, stay where they are.
        const discards = before.open.discards[event.pile].slice(0, now.length);
        expectSame(now, this.#shuffle(discards), `the ${deck} discards were not reshuffled as the seed shuffles them`);
        taken.push(...was);
      } else {
        taken.push(...was.splice(0, was.length - now.length));
        expectSame(now, was, `the ${deck} deck is not in the order that the seed gave it`);
      }
    }
  }

  /** A pick stands in for a draw when a party needs a character and the deck is empty, or the final mission an area. */
  #spendPick({ event, before }: Moment): Deck | null {
    const pick = this.#pick;
    if (event.type === "reshuffled" || (!pick && event.type !== "areaBroughtIn")) return null;
    this.#pick = null;
    if (pick && event.type === "characterJoined" && event.how === "lastLost") {
      const due = [pick.card, before.open.discards.character];
      expectSame([event.card, pick.among], due, "a character was not picked by the seed from among the discards");
      return "character";
    }
    if (event.type !== "areaBroughtIn") throw new Mismatch("a card was picked at random, and never used");
    expectSame(event.area, pick?.card, "the area that was brought in is not the one that the seed picks");
    return "area";
  }

  #shuffle(cards: readonly string[]): string[] {
    this.#shuffles++;
    return this.#stream.shuffle(cards);
  }
}
