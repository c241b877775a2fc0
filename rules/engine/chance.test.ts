import { createCipheriv } from "node:crypto";
import { expect, test } from "vitest";
import { loadCardSet } from "../cards/parse";
import { SPARES, setWith } from "../testing";
import { SeededStreams } from "./chance";
import { Game } from "./game";
import { emptyState } from "./procedures/setup";

const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

/** The documented stream, by OpenSSL, whose 16-byte IV is the block counter and then the nonce. */
function reference(place, count) {
  const iv = Buffer.alloc(16);
  iv[4] = place;
  const bytes = createCipheriv("chacha20", Buffer.from(SEED, "hex"), iv).update(Buffer.alloc(8 * count));
  return Array.from({ length: count }, (_, n) => bytes.readUIntLE(8 * n, 6));
}

test("each stream is the documented ChaCha20 keystream, in whatever order it is read", () => {
  const streams = new SeededStreams(SEED);
  const expected = { dice: reference(0, 2100), decks: reference(1, 2100), steals: reference(2, 2100) };
  for (const n of [0, 1, 7, 8, 2099, 9, 2048, 3]) {
    for (const stream of ["dice", "decks", "steals"]) expect(streams.number(stream, n)).toBe(expected[stream][n]);
  }
});

test("die n depends on the seed and n alone, across reloads, shuffles and steals", () => {
  const set = loadCardSet(setWith(SPARES));
  let state = emptyState(set, 2, SEED);
  const dice = Array.from({ length: 50 }, () => {
    state = JSON.parse(JSON.stringify(state));
    const game = new Game(set, state);
    game.shuffled([1, 2, 3]);
    game.anyOf("steals", [1, 2]);
    return game.rollDie("card", 0);
  });
  expect(dice).toEqual(reference(0, 50).map((number) => 1 + (number % 6)));
});

test.each(["", "abc", SEED.toUpperCase(), `${SEED}00`])("%j is no seed", (seed) => {
  expect(() => emptyState(loadCardSet(setWith(SPARES)), 2, seed)).toThrow("64 lower-case hexadecimal digits");
});
