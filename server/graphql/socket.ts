import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type ExecutionArgs, GraphQLError, type GraphQLFormattedError, parse, specifiedRules, validate } from "graphql";
import { CloseCode, type Context as SocketContext, type SubscribePayload } from "graphql-ws";
import { type Extra, useServer as serveGraphql } from "graphql-ws/use/ws";
import { type WebSocket, WebSocketServer } from "ws";
import type { Locale } from "../../rules";
import { authenticate, type Credential, credentialOf, holderOf } from "../accounts/authenticate";
import { follow } from "../follow";
import { isOwnOrigin } from "../http/origin";
import { topics } from "../hub";
import { REQUEST_BYTES } from "../limits";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { localeOf } from "../text/locale";
import { armorRules, parseOptions } from "./armor";
import { createContext } from "./context";
import { formatError, translateError } from "./errors";
import { schema } from "./schema";

type Params = Record<string, unknown> | undefined;
type Identity = { credential: Credential | null };
type Connection = SocketContext<Params, Extra & Partial<Identity>>;

export interface SocketApi {
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

// Clients of graphql-ws give up for good on its own "internal error" code, and reconnect after this one.
const TRY_AGAIN_LATER = 1013;
const RULES = [...specifiedRules, ...armorRules];

export function startSocketApi(services: Services): SocketApi {
  const server = new WebSocketServer({ noServer: true, maxPayload: REQUEST_BYTES });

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
      async onConnect(connection) {
        const { extra } = connection;
        extra.credential = await credentialOf(services, extra.request.headers, connection.connectionParams);
        if (!extra.credential) return;
        await closeWhenRevoked(services, extra.credential, extra.socket).catch((error) => hangUp(connection, error));
      },
      async onSubscribe(connection, _id, payload) {
        const prepared = prepare(payload);
        if (Array.isArray(prepared)) return prepared;
        try {
          const caller = await authenticate(services, connection.extra.credential ?? null);
          return { ...prepared, contextValue: createContext(services, caller, localeFor(connection)) };
        } catch (error) {
          if (error instanceof Refusal) return [new GraphQLError(error.message, { originalError: error })];
          hangUp(connection, error);
          return [new GraphQLError("The socket is closing.")];
        }
      },
      onNext: (connection, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: format(connection, errors) },
      onError: (connection, _id, _payload, errors) => format(connection, errors),
    },
    server,
  );

  return {
    handleUpgrade(request, socket, head) {
      if (isOwnOrigin(request.headers, services.config.publicUrl)) {
        server.handleUpgrade(request, socket, head, (client) => server.emit("connection", client, request));
      } else {
        socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n", () => socket.destroy());
      }
    },
    close: async () => dispose(),
  };
}

function localeFor({ extra, connectionParams }: Connection): Locale {
  return localeOf(extra.request.headers, connectionParams?.locale);
}

/** Left to itself, graphql-ws closes the whole socket over one syntax error. */
function prepare({ query, variables, operationName }: SubscribePayload): ExecutionArgs | GraphQLError[] {
  try {
    const document = parse(query, parseOptions);
    const errors = validate(schema, document, RULES);
    return errors.length > 0 ? [...errors] : { schema, document, operationName, variableValues: variables };
  } catch (error) {
    return [error instanceof GraphQLError ? error : new GraphQLError("The operation could not be read.")];
  }
}

/** A socket whose cookie or token was already revoked stays open, so that each operation can be told so. */
async function closeWhenRevoked(services: Services, credential: Credential, socket: WebSocket): Promise<void> {
  let wasSignedIn = false;
  const revocations = await follow(services, topics.signIn(credential.key), async () => {
    const isSignedIn = (await holderOf(services.db, credential)) !== null;
    wasSignedIn ||= isSignedIn;
    return wasSignedIn && !isSignedIn ? ["revoked"] : [];
  });
  if (socket.readyState === socket.OPEN) socket.once("close", () => revocations.return?.());
  else await revocations.return?.();
  void revocations.next().then(({ done }) => done || socket.close(CloseCode.Forbidden, "Signed out"));
}
