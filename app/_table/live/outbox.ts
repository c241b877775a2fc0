// Moves on their way to the server. They are held outside React and in the tab's storage, so that neither a change of
// page nor a reload drops one. Repeating a move is safe: a prompt belongs to one seat, and is answered only once.
import type { Client } from "urql";
import { isUnavailable } from "../../_api/errors";
import type { ResultOf } from "../../_api/graphql";
import { mutate, type Reply } from "../../_api/reply";
import { sendBySocket } from "./by-socket";
import { Act } from "./documents";

const STORAGE_KEY = "unsent-moves";
const RETRY_MS = 2_000;

export interface Move {
  gameId: string;
  promptId: string;
  optionIds: string[];
}

export type MoveReply = Reply<ResultOf<typeof Act>>;
type Listener = (replied?: { move: Move; reply: MoveReply }) => void;

/** By prompt id. `unsent` means that the network or an outage has failed it at least once. */
const held = new Map<string, { move: Move; unsent: boolean }>();
const listeners = new Set<Listener>();

function warn(event: Event): void {
  event.preventDefault();
}

function changed(replied?: Parameters<Listener>[0]): void {
  const all = [...held.values()];
  if (all.some(({ unsent }) => unsent)) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
  for (const listener of listeners) listener(replied);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(all.map(({ move }) => move)));
  } catch {
    // Where storage is blocked, a move lasts as long as the document.
  }
}

function storedMoves(): Move[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** Sends a move until the server takes or refuses it. A prompt that already has a move on its way takes no other. */
export async function post(client: Client, move: Move): Promise<void> {
  if (held.has(move.promptId)) return;
  held.set(move.promptId, { move, unsent: false });
  changed();
  if (await sendBySocket(move)) {
    held.delete(move.promptId);
    return changed();
  }
  for (;;) {
    const reply = await mutate(client, Act, { input: move });
    if (!reply.error?.networkError && !isUnavailable(reply.error)) {
      held.delete(move.promptId);
      return changed({ move, reply });
    }
    held.set(move.promptId, { move, unsent: true });
    changed();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Takes up what this tab was still sending when its last document went. */
export function resumeMoves(client: Client): void {
  for (const move of storedMoves()) post(client, move);
}

export function stateOf(promptId: string | undefined): "idle" | "sending" | "unsent" {
  const entry = held.get(promptId ?? "");
  if (!entry) return "idle";
  return entry.unsent ? "unsent" : "sending";
}

export function moveFor(promptId: string | undefined): Move | undefined {
  return held.get(promptId ?? "")?.move;
}

export function watchOutbox(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
