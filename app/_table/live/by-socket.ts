// The quick way for a move: over the open socket, with its result coming as the table's next push.
import { stringifyDocument } from "urql";
import type { VariablesOf } from "../../_api/graphql";
import { connection } from "../../_api/socket";
import { ActBriefly } from "./documents";

/** A socket can look open and be dead. */
const PATIENCE_MS = 1_500;

/** By game, the version of each table on the screen. */
const shown = new Map<string, number>();
const changes = new EventTarget();

/** Returns the function to call when it is no longer on the screen. */
export function showing(gameId: string, version: number): () => void {
  shown.set(gameId, version);
  changes.dispatchEvent(new Event("change"));
  return () => void shown.delete(gameId);
}

/** Whether the move was accepted, and its result shown, in good time. If not, it may or may not have been made. */
export function sendBySocket(input: VariablesOf<typeof ActBriefly>["input"]): Promise<boolean> {
  const socket = connection.open;
  if (!socket || !shown.has(input.gameId)) return Promise.resolve(false);
  return new Promise((resolve) => {
    let version = Number.POSITIVE_INFINITY;
    const timer = setTimeout(end, PATIENCE_MS, false);
    const stop = socket.subscribe<{ act: { version: number } }>(
      { query: stringifyDocument(ActBriefly), variables: { input } },
      {
        next({ data }) {
          if (!data) return end(false);
          version = data.act.version;
          check();
        },
        error: () => end(false),
        complete() {},
      },
    );
    changes.addEventListener("change", check);

    function check(): void {
      if ((shown.get(input.gameId) ?? 0) >= version) end(true);
    }

    function end(isDone: boolean): void {
      clearTimeout(timer);
      changes.removeEventListener("change", check);
      // Or the socket would send it again when it reconnects.
      stop();
      resolve(isDone);
    }
  });
}
