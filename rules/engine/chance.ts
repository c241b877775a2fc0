import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/ciphers/utils.js";
import { itemAt } from "./lists";
import { STREAMS, type Stream } from "./state";

export const SEED_PATTERN = /^[0-9a-f]{64}$/;

const BLOCK_BYTES = 64;
const NUMBER_BYTES = 8;
const PER_BLOCK = BLOCK_BYTES / NUMBER_BYTES;

// Made once, since a new small buffer costs more than the cipher does.
const NONCES = STREAMS.map((_, at) => Uint8Array.of(at, ...new Uint8Array(11)));
const ZEROS = new Uint8Array(BLOCK_BYTES);
const scratch = new Uint8Array(BLOCK_BYTES);
const scratchView = new DataView(scratch.buffer);

function numbersIn(key: Uint8Array, stream: Stream, block: number): number[] {
  chacha20(key, itemAt(NONCES, STREAMS.indexOf(stream)), ZEROS, scratch, block);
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
  readonly #key: Uint8Array;
  #last: { stream: Stream; block: number; numbers: number[] } | null = null;

  constructor(seed: string) {
    this.#key = hexToBytes(seed);
  }

  number(stream: Stream, n: number): number {
    const block = Math.floor(n / PER_BLOCK);
    if (this.#last?.stream !== stream || this.#last.block !== block) {
      this.#last = { stream, block, numbers: numbersIn(this.#key, stream, block) };
    }
    return itemAt(this.#last.numbers, n % PER_BLOCK);
  }
}
