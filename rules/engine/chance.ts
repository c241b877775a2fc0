import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/ciphers/utils.js";
import { itemAt } from "./lists";
import { STREAMS, type Stream } from "./state";

export const SEED_PATTERN = /^[0-9a-f]{64}$/;

const KEY_BYTES = 32;
const BLOCK_BYTES = 64;
const NUMBER_BYTES = 8;
const PER_BLOCK = BLOCK_BYTES / NUMBER_BYTES;

// Made once, since a new small buffer costs more than the cipher does.
const NONCES = STREAMS.map((_, at) => Uint8Array.of(at, ...new Uint8Array(11)));
const ZEROS = new Uint8Array(BLOCK_BYTES);
const scratch = new Uint8Array(BLOCK_BYTES);
const scratchView = new DataView(scratch.buffer);
const key = { seed: "", bytes: new Uint8Array(KEY_BYTES) };

function numbersIn(seed: string, stream: Stream, block: number): number[] {
  if (key.seed !== seed) {
    if (!SEED_PATTERN.test(seed)) throw new Error("A seed is 64 hexadecimal digits");
    key.bytes.set(hexToBytes(seed));
    key.seed = seed;
  }
  chacha20(key.bytes, itemAt(NONCES, STREAMS.indexOf(stream)), ZEROS, scratch, block);
  const numbers: number[] = [];
  for (let at = 0; at < BLOCK_BYTES; at += NUMBER_BYTES) {
    numbers.push(scratchView.getUint32(at, true) + scratchView.getUint16(at + 4, true) * 2 ** 32);
  }
  return numbers;
}

/**
 * A stream is the ChaCha20 (RFC 8439) keystream of the seed, whose nonce is the stream's place in `STREAMS` and then
 * eleven zero bytes. Its number `n`, from 0, is the six bytes from byte 8n, read as a little-endian integer.
 */
export class SeededStreams {
  readonly #seed: string;
  #last: { stream: Stream; block: number; numbers: number[] } | null = null;

  constructor(seed: string) {
    this.#seed = seed;
  }

  number(stream: Stream, n: number): number {
    const block = Math.floor(n / PER_BLOCK);
    if (this.#last?.stream !== stream || this.#last.block !== block) {
      this.#last = { stream, block, numbers: numbersIn(this.#seed, stream, block) };
    }
    return itemAt(this.#last.numbers, n % PER_BLOCK);
  }
}
