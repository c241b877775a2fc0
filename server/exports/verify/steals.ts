import type { Draw } from "../../../rules/draws";
import { type Check, counted, expectSame, less, Mismatch, type Moment } from "./check";
import { Stream } from "./stream";

/** A card that is stolen, or discarded at random, is the one that the seed picks from the whole of that hand. */
export class StealsCheck implements Check {
  readonly #stream: Stream;
  #picks: Extract<Draw, { kind: "pick" }>[] = [];
  #count = 0;

  constructor(seed: string) {
    this.#stream = new Stream(seed, "steals");
  }

  draw(draw: Draw): void {
    if (draw.kind !== "pick" || draw.stream !== "steals") return;
    expectSame(draw.card, this.#stream.pick(draw.among), "a card taken from a hand is not the one that the seed picks");
    this.#picks.push(draw);
    this.#count++;
  }

  moment({ event, before }: Moment): void {
    const picks = this.#picks.splice(0);
    if (picks.length === 0 && event.type !== "stole") return;
    if (event.type !== "stole" && event.type !== "discarded") {
      throw new Mismatch("a card was picked from a hand, and neither stolen nor discarded");
    }
    const [seat, taken] = event.type === "stole" ? [event.from, [event.card]] : [event.seat, event.cards];
    const picked = picks.map(({ card }) => card);
    expectSame(taken, picked, `"${event.type}" names another card than the seed picked`);
    const hand = before.secrets[seat]?.hand ?? [];
    for (const [at, { among }] of picks.entries()) {
      expectSame(among, less(hand, picked.slice(0, at)), `a card was picked from others than seat ${seat}'s hand`);
    }
  }

  summary(): string {
    return `${counted(this.#count, "card")} taken at random from a hand came from the seed`;
  }
}
