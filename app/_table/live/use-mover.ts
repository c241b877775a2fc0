import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useClient } from "urql";
import { errorCode, useErrorMessage } from "../../_api/errors";
import type { Game, Mover } from "../types";
import { type Move, type MoveReply, moveFor, post, stateOf, watchOutbox } from "./outbox";
import type { LiveGame } from "./use-game";

/** Hands answers to the outbox, and takes in the replies. */
export function useMover(game: Game, { accept, refresh }: Pick<LiveGame, "accept" | "refresh">): Mover {
  const client = useClient();
  const messageOf = useErrorMessage();
  const [refusal, setRefusal] = useState<{ promptId: string; text: string } | null>(null);
  const state = useSyncExternalStore(watchOutbox, () => stateOf(game.prompt?.id));

  const onReply = useEffectEvent(({ gameId, promptId }: Move, { data, error }: MoveReply): void => {
    if (gameId !== game.id) return;
    if (data) accept(data.act);
    else if (errorCode(error) === "STALE_PROMPT") refresh();
    else if (error) setRefusal({ promptId, text: messageOf(error) });
  });
  useEffect(() => watchOutbox((replied) => replied && onReply(replied.move, replied.reply)), []);

  return {
    send(promptId, optionIds) {
      setRefusal(null);
      post(client, { gameId: game.id, promptId, optionIds });
    },
    state,
    sent: moveFor(game.prompt?.id)?.optionIds ?? [],
    refusal: refusal && refusal.promptId === game.prompt?.id ? refusal.text : null,
  };
}
