import { createCipheriv } from "node:crypto";

const STREAMS = { dice: 0, decks: 1, steals: 2 };

/** The seed's numbers as the docs define them. It shares no code with the engine, so that it can catch the engine out. */
export class Stream {
  readonly #keystream: ReturnType<typeof createCipheriv>;

  constructor(seed: string, name: keyof typeof STREAMS) {
    // OpenSSL takes the block counter and then the nonce.
    const start = Buffer.alloc(16);
    start[4] = STREAMS[name];
    this.#keystream = createCipheriv("chacha20", Buffer.from(seed, "hex"), start);
  }

  below(bound: number): number {
    return this.#keystream.update(Buffer.alloc(8)).readUIntLE(0, 6) % bound;
  }

  pick(cards: readonly string[]): string | undefined {
    return cards[this.below(cards.length)];
  }

  shuffle(cards: readonly string[]): string[] {
    const deck = [...cards];
    for (let at = deck.length - 1; at > 0; at--) {
      const other = this.below(at + 1);
      [deck[at], deck[other]] = [deck[other] as string, deck[at] as string];
    }
    return deck;
  }
}
