import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { CloseCode, type Context as SocketContext } from "graphql-ws";
import { type Extra, useServer as serveGraphql } from "graphql-ws/use/ws";
import { type WebSocket, WebSocketServer } from "ws";
import type { Locale } from "../../rules";
import { authenticate, type Credential, credentialOf, holderOf } from "../accounts/authenticate";
import { follow } from "../follow";
import { isOwnOrigin } from "../http/origin";
import { topics } from "../hub";
import { REQUEST_BYTES, SOCKET_INIT_MS } from "../limits";
import { BoundedSocket } from "../limits/bounded-socket";
import { SocketPlaces } from "../limits/socket-places";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { localeOf } from "../text/locale";
import { createContext } from "./context";
import { Drain } from "./drain";
import { asError, formatError, translateError } from "./errors";
import { answer, type Operation, prepare, stream } from "./socket-operations";

type Params = Record<string, unknown> | undefined;
type Identity = { credential: Credential | null };
type Connection = SocketContext<Params, Extra & Partial<Identity>>;

export interface SocketApi {
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

// Clients of graphql-ws give up for good on its own "internal error" code, and reconnect after this one.
const TRY_AGAIN_LATER = 1013;
/** A socket keeps its place until it has closed, and its other end may never answer. */
const CLOSE_WITHIN_MS = 3000;

const placesBySocket = new WeakMap<WebSocket, SocketPlaces>();

export function startSocketApi(services: Services): SocketApi {
  const options = {
    noServer: true,
    maxPayload: REQUEST_BYTES,
    closeTimeout: CLOSE_WITHIN_MS,
    WebSocket: BoundedSocket,
  };
  const server = new WebSocketServer(options);
  const drain = new Drain();

  function format(connection: Connection, errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    return errors.map((error) => translateError(formatError(error, services.logger), localeFor(connection)));
  }

  function hangUp({ extra }: Connection, error: unknown): void {
    services.logger.warn({ err: error }, "A socket could not be served");
    extra.socket.close(TRY_AGAIN_LATER, "Try again later");
  }

  const { dispose } = serveGraphql<Params, Identity>(
    {
      isProd: true,
      connectionInitWaitTimeout: SOCKET_INIT_MS,
      async onConnect(connection) {
        const { extra } = connection;
        extra.credential = await credentialOf(services, extra.request.headers, connection.connectionParams);
        try {
          placesOf(connection).admit(
            extra.credential && (await closeWhenRevoked(services, extra.credential, extra.socket)),
          );
        } catch (error) {
          hangUp(connection, error);
        }
      },
      async onSubscribe(connection, _id, payload) {
        const places = placesOf(connection);
        const prepared = places.isOpen ? prepare(places, payload) : [new GraphQLError("The socket is closing.")];
        if (Array.isArray(prepared)) return prepared;
        try {
          const caller = await authenticate(services, connection.extra.credential ?? null);
          if (drain.isClosing) throw new Refusal("unavailable");
          return { contextValue: createContext(services, caller, localeFor(connection), places.address), ...prepared };
        } catch (error) {
          prepared.release();
          if (error instanceof Refusal) return [asError(error)];
          hangUp(connection, error);
          return [new GraphQLError("The socket is closing.")];
        }
      },
      // These are given what onSubscribe returned.
      execute: (operation) => drain.track(answer(operation as Operation)),
      subscribe: (operation) => stream(operation as Operation),
      onNext: (connection, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: format(connection, errors) },
      onError: (connection, _id, _payload, errors) => format(connection, errors),
    },
    server,
  );

  return {
    handleUpgrade(request, socket, head) {
      if (!isOwnOrigin(request.headers, services.config.publicUrl)) return refuseUpgrade(socket, "403 Forbidden");
      const address = services.gate.addressOf(request);
      const opening = services.gate.hold("openingSockets", address);
      if (!opening) return refuseUpgrade(socket, "429 Too Many Requests", `Retry-After: ${SOCKET_INIT_MS / 1000}`);
      // The handshake can fail.
      socket.once("close", opening);
      server.handleUpgrade(request, socket, head, (client) => {
        placesBySocket.set(client, new SocketPlaces(services.gate, client, address, opening));
        server.emit("connection", client, request);
        // ws closes over a bad or oversized frame by itself, and graphql-ws would print it as a fault of ours.
        client.removeAllListeners("error").on("error", () => {});
      });
    },
    close: () => drain.close().then(dispose),
  };
}

function refuseUpgrade(socket: Duplex, status: string, ...headers: string[]): void {
  const lines = [`HTTP/1.1 ${status}`, "Connection: close", "Content-Length: 0", ...headers];
  socket.end(`${lines.join("\r\n")}\r\n\r\n`, () => socket.destroy());
}

function placesOf({ extra }: Connection): SocketPlaces {
  const places = placesBySocket.get(extra.socket);
  if (!places) throw new Error("This socket did not come through handleUpgrade.");
  return places;
}

function localeFor({ extra, connectionParams }: Connection): Locale {
  return localeOf(extra.request.headers, connectionParams?.locale);
}

/** Gives the account's id. A socket that was already signed out stays open, so that each operation can be told so. */
async function closeWhenRevoked(services: Services, credential: Credential, socket: WebSocket): Promise<string | null> {
  let userId: string | null = null;
  const revocations = await follow(services, topics.signIn(credential.key), async () => {
    const holder = await holderOf(services.db, credential);
    userId ??= holder?.user.id ?? null;
    return userId && !holder ? ["revoked"] : [];
  });
  if (socket.readyState === socket.OPEN) socket.once("close", () => revocations.return?.());
  else await revocations.return?.();
  void revocations.next().then(({ done }) => done || socket.close(CloseCode.Forbidden, "Signed out"));
  return userId;
}
