import { WebSocket } from "ws";
import { UNREAD_BYTES } from ".";

/** A subscription waits for its reader, but replies and pongs do not. So a reader that is far behind is cut off. */
export class BoundedSocket extends WebSocket {
  /** A write that fails closes the socket anyway, and graphql-ws would print it as a fault of ours. */
  override send(data: string, onSent?: unknown): void {
    this.#cutIfBehind();
    super.send(data, () => typeof onSent === "function" && onSent());
  }

  override pong(...args: Parameters<WebSocket["pong"]>): void {
    this.#cutIfBehind();
    super.pong(...args);
  }

  /** No closing frame could get past what is unread. */
  #cutIfBehind(): void {
    if (this.bufferedAmount > UNREAD_BYTES) this.terminate();
  }
}
