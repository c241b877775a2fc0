import { useEffect, useEffectEvent, useState } from "react";
import { useClient } from "urql";
import { errorCode, useErrorMessage } from "../../_api/errors";
import type { Game, Mover } from "../types";
import { Act } from "./documents";
import type { LiveGame } from "./use-game";

const RETRY_MS = 2_000;
/** A request can hang for minutes on a connection that has died. */
const REPLY_WITHIN_MS = 10_000;

interface Move {
  promptId: string;
  optionIds: string[];
  failures: number;
}

/**
 * Sends answers. One that the network fails is repeated until the server replies or the prompt is gone. That is
 * safe, since a prompt can be answered only once.
 */
export function useMover(game: Game, { accept, refresh }: Pick<LiveGame, "accept" | "refresh">): Mover {
  const client = useClient();
  const messageOf = useErrorMessage();
  const [made, setMade] = useState<Move | null>(null);
  const [refusal, setRefusal] = useState<{ promptId: string; text: string } | null>(null);
  const move = made?.promptId === game.prompt?.id ? made : null;

  const deliver = useEffectEvent(async (sent: Move): Promise<void> => {
    const { promptId, optionIds, failures } = sent;
    const reply = await Promise.race([
      client.mutation(Act, { input: { gameId: game.id, promptId, optionIds } }).toPromise(),
      new Promise<null>((resolve) => setTimeout(resolve, REPLY_WITHIN_MS, null)),
    ]);
    const failed = !reply || reply.error?.networkError;
    setMade((now) => {
      if (now !== sent) return now;
      return failed ? { ...sent, failures: failures + 1 } : null;
    });
    if (failed) return;
    if (reply.data) accept(reply.data.act);
    else if (errorCode(reply.error) === "STALE_PROMPT") refresh();
    else if (reply.error) setRefusal({ promptId, text: messageOf(reply.error) });
  });

  useEffect(() => {
    if (!move) return;
    const timer = setTimeout(() => deliver(move), move.failures > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [move]);

  const unsent = move !== null && move.failures > 0;
  useEffect(() => {
    if (!unsent) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsent]);

  return {
    send(promptId, optionIds) {
      if (move) return;
      setRefusal(null);
      setMade({ promptId, optionIds, failures: 0 });
    },
    state: unsent ? "unsent" : move ? "sending" : "idle",
    refusal: refusal && refusal.promptId === game.prompt?.id ? refusal.text : null,
  };
}
