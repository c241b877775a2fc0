import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/ciphers/utils.js";
import { STREAMS, type Stream } from "./state";

export const SEED_PATTERN = /^[0-9a-f]{64}$/;

const BLOCK_BYTES = 64;
const NUMBER_BYTES = 8;
const PER_BLOCK = BLOCK_BYTES / NUMBER_BYTES;

/**
 * A stream is the ChaCha20 (RFC 8439) keystream of the seed, whose nonce is the stream's place in `STREAMS` and then
 * eleven zero bytes. Its number `n`, from 0, is the six bytes from byte 8n, read as a little-endian integer.
 */
export class SeededStreams {
  readonly #key: Uint8Array;
  #last: { stream: Stream; block: number; bytes: DataView } | null = null;

  constructor(seed: string) {
    this.#key = hexToBytes(seed);
  }

  number(stream: Stream, n: number): number {
    const block = Math.floor(n / PER_BLOCK);
    if (this.#last?.stream !== stream || this.#last.block !== block) {
      const nonce = new Uint8Array(12);
      nonce[0] = STREAMS.indexOf(stream);
      const bytes = chacha20(this.#key, nonce, new Uint8Array(BLOCK_BYTES), undefined, block);
      this.#last = { stream, block, bytes: new DataView(bytes.buffer, bytes.byteOffset) };
    }
    const at = (n % PER_BLOCK) * NUMBER_BYTES;
    return this.#last.bytes.getUint32(at, true) + this.#last.bytes.getUint16(at + 4, true) * 2 ** 32;
  }
}
