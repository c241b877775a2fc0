import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { type OperationResult, useClient } from "urql";
import { errorCode } from "../_api/errors";
import { useFailure } from "../_api/use-failure";
import { useLive } from "../_api/use-live";
import type { BotLevel } from "../_games/bot-level";
import type { Failure } from "../_ui/form";
import {
  AddBot,
  CancelGame,
  LeaveGame,
  LobbyChanged,
  type LobbyGame,
  ReleaseSeat,
  RemovePlayer,
  RenewInvite,
  StartGame,
} from "./documents";

type Outcome = Promise<Failure | undefined>;

export interface LobbyState {
  game: LobbyGame;
  isHost: boolean;
  /** In a rematch, those whose seats are held until they answer. */
  held: LobbyGame["rematchPlayers"];
  /** The viewer has lost their seat while looking on. */
  isUnseated: boolean;
  start: () => Outcome;
  cancel: () => Outcome;
  renew: () => Outcome;
  leave: () => Outcome;
  addBot: (level: BotLevel) => Outcome;
  remove: (seat: number) => Outcome;
  release: (playerId: string) => Outcome;
}

export function useLobby(initial: LobbyGame): LobbyState {
  const gameId = initial.id;
  const router = useRouter();
  const client = useClient();
  const failureOf = useFailure();
  const [answered, setAnswered] = useState(initial);
  const [isLeaving, setLeaving] = useState(false);
  const { data, error } = useLive({ query: LobbyChanged, variables: { gameId }, pause: isLeaving });
  // A mutation's answer and a push can arrive in either order.
  const game = data && data.game.version >= answered.version ? data.game : answered;
  const refusal = errorCode(error);

  // The page itself chooses between the lobby, the table and a notice.
  useEffect(() => {
    if (game.status !== "OPEN") router.refresh();
  }, [game.status, router]);

  function adopt(result: Pick<OperationResult<{ game: LobbyGame }>, "data" | "error">): Failure | undefined {
    if (result.data) setAnswered(result.data.game);
    return failureOf(result);
  }

  async function leave(): Outcome {
    setLeaving(true);
    const failure = failureOf(await client.mutation(LeaveGame, { gameId }));
    if (failure) setLeaving(false);
    else router.replace("/");
    return failure;
  }

  return {
    game,
    isHost: game.seats.some((seat) => seat.isYou && seat.isHost),
    held: game.rematchPlayers.filter(({ answer }) => answer === "PENDING"),
    isUnseated: !isLeaving && (refusal === "NOT_FOUND" || refusal === "FORBIDDEN"),
    start: async () => adopt(await client.mutation(StartGame, { gameId })),
    cancel: async () => adopt(await client.mutation(CancelGame, { gameId })),
    renew: async () => adopt(await client.mutation(RenewInvite, { gameId })),
    addBot: async (level) => adopt(await client.mutation(AddBot, { gameId, level })),
    remove: async (seat) => adopt(await client.mutation(RemovePlayer, { gameId, seat })),
    release: async (playerId) => adopt(await client.mutation(ReleaseSeat, { gameId, playerId })),
    leave,
  };
}
