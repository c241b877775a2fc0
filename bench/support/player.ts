import { randomUUID } from "node:crypto";
import { formatDocument, stringifyDocument, type TypedDocumentNode } from "@urql/core";
import { type Client, createClient } from "graphql-ws";
import WebSocket from "ws";

type Document<Data, Variables> = TypedDocumentNode<Data, Variables> | string;

/** The text that urql sends. Its cache asks for every `__typename`, except in what goes by the socket. */
function textOf<Data, Variables>(document: Document<Data, Variables>, by: "http" | "socket"): string {
  if (typeof document === "string") return document;
  return stringifyDocument(by === "http" ? formatDocument(document) : document);
}

function dataOf<Data>({ data, errors }: { data?: unknown; errors?: unknown }): Data {
  if (errors || !data) throw new Error(`The server answered with an error: ${JSON.stringify(errors)}`);
  return data as Data;
}

/** A zone where people are awake, so that a run does not depend on the hour. The sign in its name is reversed. */
function atNoon(): string {
  const hours = new Date().getUTCHours() - 12;
  return `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
}

export interface Account {
  id: string;
  cookie: string;
}

/** One browser: an account, its cookie, and a socket that opens when first used. Any error is thrown. */
export class Player {
  id = "";
  /** Of all the answers and pushes that it has had. */
  bytesReceived = 0;
  #cookie = "";
  #socket: Client | undefined;

  constructor(private readonly url: string) {}

  /** Makes an account, and signs in to it. */
  static async signUp(url: string, name: string): Promise<Player> {
    const player = new Player(url);
    const login = { email: `${randomUUID()}@example.org`, password: randomUUID() };
    const { signUp } = await player.ask<{ signUp: { id: string } }, object>(
      "mutation($input: SignUpInput!) { signUp(input: $input) { id } }",
      { input: { name, ...login } },
    );
    const { csrfToken } = await player.#fetch<{ csrfToken: string }>("/api/auth/csrf");
    await player.#fetch("/api/auth/callback/credentials", new URLSearchParams({ ...login, csrfToken, json: "true" }));
    // Every browser tells its zone, and sleep hours cost the server time.
    await player.ask("mutation($zone: String!) { suggestTimeZone(timeZone: $zone) { timeZone } }", { zone: atNoon() });
    player.id = signUp.id;
    return player;
  }

  /** A browser that signed in earlier. */
  static signedIn(url: string, { id, cookie }: Account): Player {
    const player = Object.assign(new Player(url), { id });
    player.#cookie = cookie;
    return player;
  }

  /** A page's HTML. */
  async page(path: string): Promise<string> {
    const response = await fetch(this.url + path, { headers: { cookie: this.#cookie }, redirect: "error" });
    if (!response.ok) throw new Error(`The page ${path} failed: ${response.status}`);
    return response.text();
  }

  /** Over HTTP. */
  async ask<Data, Variables>(document: Document<Data, Variables>, variables: Variables): Promise<Data> {
    const body = JSON.stringify({ query: textOf(document, "http"), variables });
    return dataOf(await this.#fetch("/graphql", new Blob([body], { type: "application/json" })));
  }

  /** Over the socket, for a subscription or anything else. Returns the function that stops it. */
  follow<Data, Variables extends Record<string, unknown>>(
    document: Document<Data, Variables>,
    variables: Variables,
    onData: (data: Data) => void,
    onError: (error: Error) => void,
  ): () => void {
    const fail = (cause: unknown): void => onError(new Error(`The socket failed: ${describe(cause)}`));
    this.#socket ??= this.#connect();
    return this.#socket.subscribe(
      { query: textOf(document, "socket"), variables },
      { next: (result) => (result.errors ? fail(result.errors) : onData(dataOf(result))), error: fail, complete() {} },
    );
  }

  async close(): Promise<void> {
    await this.#socket?.dispose();
  }

  #connect(): Client {
    const headers = { cookie: this.#cookie, origin: this.url };
    const count = (message: Buffer): void => {
      this.bytesReceived += message.length;
    };
    return createClient({
      url: `${this.url.replace("http", "ws")}/graphql`,
      connectionParams: { locale: "en" },
      lazyCloseTimeout: 5_000,
      keepAlive: 15_000,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers });
          this.on("message", count);
        }
      },
    });
  }

  async #fetch<Answer>(path: string, body?: Blob | URLSearchParams): Promise<Answer> {
    const response = await fetch(this.url + path, {
      headers: { cookie: this.#cookie, origin: this.url },
      ...(body && { method: "POST", body }),
    });
    for (const line of response.headers.getSetCookie()) this.#cookie += `${line.split(";")[0]}; `;
    const text = await response.text();
    this.bytesReceived += Buffer.byteLength(text);
    return JSON.parse(text);
  }
}

/** graphql-ws reports errors from the server, an event, or an Error. */
function describe(cause: unknown): string {
  if (Array.isArray(cause)) return JSON.stringify(cause);
  const { message, code, reason } = cause as { message?: string; code?: number; reason?: string };
  return message ?? `closed with ${code} ${reason}`;
}
