import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "graphql-ws";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { keenAnswer, openGame, START } from "../../testing/games";
import { PASSWORD, Visitor } from "../../testing/visitor";

const SHOWN = "status version prompt { id min options { id kind } }";
const WATCH = `subscription($id: ID!) { gameChanged(gameId: $id) { ${SHOWN} } }`;
const ACT = `mutation($input: ActInput!) { act(input: $input) { ${SHOWN} } }`;
const SIGN_UP = "mutation($input: SignUpInput!) { signUp(input: $input) { id } }";
const RETRY_MS = 100;

/** `sent` and `answered` are readings of one clock, which give the order that the players saw. */
export type Acknowledged = { promptId: string; optionIds: string[]; sent: number; answered: number };

export async function signUp(site: { url: string }, name: string): Promise<Visitor> {
  const visitor = new Visitor(site);
  visitor.email = `${randomUUID()}@example.org`;
  await visitor.get(SIGN_UP, { input: { name, email: visitor.email, password: PASSWORD } });
  expect((await visitor.signIn()).status).toBe(200);
  return visitor;
}

/**
 * A game whose players behave as the web app does. They learn of their turns from pushes alone, reconnect when a socket
 * drops, and send a move again until it is answered. So a push that never comes stops the game, and fails the test.
 */
export class Table {
  readonly acknowledged: Acknowledged[] = [];
  /** For each player, the newest view. */
  readonly views = [];
  /** How many moves got no answer at first. */
  resent = 0;
  /** The players stop once this many moves are acknowledged or on their way. */
  #limit = 0;
  #begun = 0;
  #last: { player: Visitor; input: object } | undefined;
  #isClosed = false;
  readonly #faults: unknown[] = [];
  readonly #moving = new Set<number>();

  constructor(
    readonly id: string,
    readonly players: Visitor[],
  ) {
    const sockets = players.map((player, who) => this.#watch(player, who));
    onTestFinished(() => {
      this.#isClosed = true;
      for (const socket of sockets) Promise.resolve(socket.dispose()).catch(() => {});
    });
  }

  /** Nobody moves until `play`. */
  static async start(players: Visitor[], input = {}): Promise<Table> {
    const { id } = await openGame(players, input);
    await players[0].get(START, { id });
    return new Table(id, players);
  }

  get isOver(): boolean {
    return this.#moving.size === 0 && this.players.every((_, who) => this.views[who]?.status === "FINISHED");
  }

  /** Lets the players make so many more moves. */
  play(moves = Number.POSITIVE_INFINITY): this {
    this.#limit = this.#begun + moves;
    for (const who of this.players.keys()) this.#moveIfAsked(who);
    return this;
  }

  /** Waits for something that play is bound to bring. It fails if a player is refused, or if play stands still. */
  async until(isSo: () => boolean): Promise<void> {
    while (!isSo()) {
      const before = this.acknowledged.length;
      const hasNews = () => isSo() || this.#faults.length > 0 || this.acknowledged.length > before;
      await vi.waitUntil(hasNews, { timeout: 50_000, interval: 5 });
      expect(this.#faults).toEqual([]);
    }
  }

  finish(): Promise<void> {
    return this.play().until(() => this.isOver);
  }

  /** Sends again the last move that a player here made, which must succeed. */
  async repeatLastMove(): Promise<void> {
    await this.#last?.player.get(ACT, { input: this.#last.input });
  }

  /** Notes a move that the test itself is sending. */
  async note({ promptId, optionIds }, reply: Promise<unknown>): Promise<void> {
    const sent = performance.now();
    await reply;
    this.acknowledged.push({ promptId, optionIds, sent, answered: performance.now() });
  }

  #watch(player: Visitor, who: number) {
    const socket = createClient({
      url: () => `${player.site.url.replace("http", "ws")}/graphql`,
      retryAttempts: Number.POSITIVE_INFINITY,
      shouldRetry: () => !this.#isClosed,
      retryWait: () => sleep(RETRY_MS),
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers: player.allHeaders });
        }
      },
    });
    const onErrors = (errors) => {
      if (!this.#isClosed && this.#isPassing(errors)) setTimeout(subscribe, RETRY_MS);
    };
    const subscribe = () =>
      socket.subscribe(
        { query: WATCH, variables: { id: this.id } },
        {
          next: ({ data, errors }) => (errors ? onErrors(errors) : this.#see(who, data.gameChanged)),
          error: onErrors,
          complete() {},
        },
      );
    subscribe();
    return socket;
  }

  #isPassing(errors): boolean {
    if (errors[0]?.extensions?.code === "UNAVAILABLE") return true;
    this.#faults.push(errors);
    return false;
  }

  #see(who: number, view): void {
    if (view.version >= (this.views[who]?.version ?? 0)) this.views[who] = view;
    this.#moveIfAsked(who);
  }

  async #moveIfAsked(who: number): Promise<void> {
    const prompt = this.views[who]?.prompt;
    if (!prompt || this.#moving.has(who) || this.#begun >= this.#limit) return;
    this.#moving.add(who);
    this.#begun++;
    const input = keenAnswer(this.id, prompt);
    const sent = performance.now();
    for (let tries = 1; !this.#isClosed; tries++) {
      const reply = await this.players[who].send(ACT, { input }).catch(() => null);
      if (reply && !reply.errors) {
        const { promptId, optionIds } = input;
        this.acknowledged.push({ promptId, optionIds, sent, answered: performance.now() });
        this.#last = { player: this.players[who], input };
        this.#moving.delete(who);
        return this.#see(who, reply.data.act);
      }
      if (reply && !this.#isPassing(reply.errors)) return;
      if (tries === 1) this.resent++;
      await sleep(RETRY_MS);
    }
  }
}
