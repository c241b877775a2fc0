import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import type { Entry } from "./format";

/** The bytes of a backup. No entry is read until they are asked for. */
export async function* encode(batches: AsyncIterable<Entry[]> | Iterable<Entry[]>): AsyncGenerator<Buffer> {
  async function* text(): AsyncGenerator<Buffer> {
    const hash = createHash("sha256");
    for await (const entries of batches) {
      const lines = Buffer.from(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
      hash.update(lines);
      yield lines;
    }
    yield Buffer.from(`${JSON.stringify({ sha256: hash.digest("hex") })}\n`);
  }
  // An error reaches the reader through the last stream.
  yield* pipeline(Readable.from(text(), { objectMode: false }), createGzip(), () => {});
}
