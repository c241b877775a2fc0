import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";

/** Stands in for pg's TCP socket. pg writes only whole protocol messages, which is what PGlite needs. */
export class EmbeddedSocket extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(): this {
    setImmediate(() => this.emit("connect"));
    return this;
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const replies: Buffer[] = [];
    this.pglite
      .execProtocolRawStream(Buffer.concat(writes.map(({ chunk }) => chunk)), {
        // Copied, because PGlite reuses the memory.
        onRawData: (data) => replies.push(Buffer.from(data)),
      })
      .then(() => {
        // Replying from a promise would let a run of queries starve timers and sockets.
        setImmediate(() => {
          done();
          if (replies.length > 0) this.push(Buffer.concat(replies));
        });
      }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
