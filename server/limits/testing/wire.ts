import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { eventually, type Visitor } from "../../testing/visitor";

/** A socket with no client library between the test and its messages. It is cut when the test ends. */
export class Wire {
  readonly socket: WebSocket;
  readonly messages = [];
  closeCode: number | undefined;
  /** Why the upgrade failed, if it did. */
  failure: string | undefined;
  port = 0;
  #lastId = 0;

  constructor({ site, allHeaders }: Visitor) {
    const url = `${site.url.replace("http", "ws")}/graphql`;
    this.socket = new WebSocket(url, "graphql-transport-ws", { headers: allHeaders })
      .on("upgrade", ({ socket }) => Object.assign(this, { port: socket.localPort }))
      .on("message", (data) => this.messages.push(JSON.parse(String(data))))
      .on("close", (closeCode) => Object.assign(this, { closeCode }))
      .on("error", ({ message }) => Object.assign(this, { failure: message }));
    onTestFinished(() => this.socket.terminate());
  }

  /** Resolves once the server has let it in or closed it. */
  static async open(visitor: Visitor, payload = {}) {
    const wire = new Wire(visitor);
    await once(wire.socket, "open");
    wire.send({ type: "connection_init", payload });
    await eventually(() => expect(wire.closeCode ?? wire.messages[0]).toBeDefined());
    return wire;
  }

  send(message: object) {
    this.socket.send(JSON.stringify(message));
  }

  start(query: string, variables = {}, id = String(++this.#lastId)) {
    this.send({ type: "subscribe", id, payload: { query, variables } });
    return id;
  }

  /** What has come for an operation, each as HTTP would give it. */
  results(id: string) {
    return this.messages
      .filter((message) => message.id === id && message.payload)
      .map(({ type, payload }) => (type === "error" ? { errors: payload } : payload));
  }

  first(id: string) {
    return eventually(() => this.results(id)[0] ?? expect.fail("No result yet"));
  }

  ask(query: string, variables = {}) {
    return this.first(this.start(query, variables));
  }
}
