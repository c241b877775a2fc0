import { type Client, createClient, MessageType, stringifyMessage } from "graphql-ws";

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 8_000;
const LONGEST_RETRY_MS = 5_000;
/** A drop that mends this quickly is not worth telling the player about. */
const GRACE_MS = 1_500;
/** The server's close code when the account has as many sockets as it may. */
const TOO_MANY_SOCKETS = 4420;
const CROWDED_RETRY_MS = 30_000;

/**
 * Fires `change` when `isDown` changes, and `reconnect` when a dropped socket is back. `open` is the socket, while it
 * is. `isCrowded` says that it is down because too many tabs are open.
 */
export const connection = Object.assign(new EventTarget(), {
  isDown: false,
  isCrowded: false,
  open: null as Client | null,
});

function setDown(isDown: boolean, isCrowded = isDown && connection.isCrowded): void {
  Object.assign(connection, { isDown, isCrowded });
  connection.dispatchEvent(new Event("change"));
}

/** Backs off, but tries at once when the player or the network comes back. */
function waitToRetry(retries: number): Promise<void> {
  const usual = connection.isCrowded ? CROWDED_RETRY_MS : Math.min(250 * 2 ** retries, LONGEST_RETRY_MS);
  const delay = usual * (0.75 + Math.random() / 2);
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, delay);
    for (const event of ["online", "focus"]) addEventListener(event, () => resolve(), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** A socket that opens with the first subscription, and retries for ever. */
export function createSocket(locale: string): Client {
  let dropped = false;
  let grace: ReturnType<typeof setTimeout> | undefined;
  let pong: ReturnType<typeof setTimeout> | undefined;
  const drop = (): void => client.terminate();
  const awaitPong = (): void => {
    pong ??= setTimeout(drop, PONG_WITHIN_MS);
  };
  const stopAwaiting = (): void => {
    clearTimeout(pong);
    pong = undefined;
  };
  let open: AbortController | undefined;

  const client: Client = createClient({
    url: () => `${location.origin.replace(/^http/, "ws")}/graphql`,
    connectionParams: { locale },
    lazyCloseTimeout: 5_000,
    connectionAckWaitTimeout: PONG_WITHIN_MS,
    keepAlive: PING_EVERY_MS,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    retryWait: waitToRetry,
    on: {
      connected: (socket) => {
        open = new AbortController();
        connection.open = client;
        addEventListener("offline", drop, { signal: open.signal });
        // A phone that slept holds a socket that looks open and is dead, so it is tried as soon as the player is back.
        const probe = (): void => {
          if (document.hidden || !(socket instanceof WebSocket)) return;
          socket.send(stringifyMessage({ type: MessageType.Ping }));
          awaitPong();
        };
        document.addEventListener("visibilitychange", probe, { signal: open.signal });
        clearTimeout(grace);
        grace = undefined;
        setDown(false);
        if (dropped) connection.dispatchEvent(new Event("reconnect"));
        dropped = false;
      },
      closed: (event) => {
        open?.abort();
        if (connection.open === client) connection.open = null;
        stopAwaiting();
        const code = event instanceof CloseEvent ? event.code : null;
        const unused = code === 1000;
        if (unused) return;
        dropped = true;
        const isCrowded = code === TOO_MANY_SOCKETS;
        if (isCrowded !== connection.isCrowded) setDown(true, isCrowded);
        grace ??= setTimeout(setDown, GRACE_MS, true);
      },
      ping: (received) => {
        if (!received) awaitPong();
      },
      pong: (received) => {
        if (received) stopAwaiting();
      },
    },
  });
  return client;
}
