import { createContext, useContext, useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../_api/errors";
import { mutate, type Reply } from "../_api/reply";
import { haltOf } from "../_table/live/halt";
import type { LiveGame } from "../_table/live/use-game";
import type { Game } from "../_table/types";
import { DropPlan, FilePlan, SetHabits } from "./documents";
import { useLull } from "./use-lull";
import { type Filing, type Offer, useOffer } from "./use-offer";

export type SheetPage = "plan" | "cards" | "habits";

/** The viewer's orders in one game, and all that can be done about them. */
export interface Orders {
  game: Game;
  /** Whether the prompt bar has time to show a plan, or the offer of one. */
  isLull: boolean;
  offer: Offer | null;
  sheet: SheetPage | null;
  showSheet: (page: SheetPage | null) => void;
  /** Whether the suggested habits are to be switched on with the first plan. */
  wantsHabits: boolean;
  setWantsHabits: (wants: boolean) => void;
  isBusy: boolean;
  /** Why the last filing or dropping failed. */
  problem: string | undefined;
  file: (filing: Filing) => void;
  drop: () => void;
  decline: () => void;
  refresh: () => void;
  /** Takes in a mutation's reply, and gives its failure, if any. */
  receive: (reply: Reply<{ game: Game }>) => string | undefined;
}

export const OrdersContext = createContext<Orders | null>(null);

export function useOrders(): Orders {
  const orders = useContext(OrdersContext);
  if (!orders) throw new Error("Orders were drawn outside a live table.");
  return orders;
}

export function useOrdersState(game: Game, { accept, refresh }: Pick<LiveGame, "accept" | "refresh">): Orders {
  const client = useClient();
  const messageOf = useErrorMessage();
  const { id, prompt } = game;
  const round = game.table?.round;
  const [sheet, setSheet] = useState<SheetPage | null>(null);
  const [wantsHabits, setWantsHabits] = useState(true);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [declinedIn, setDeclinedIn] = useState<number>();
  // Whoever had to come and answer is offered a whole cycle again, though some of their plan is left.
  const [wasAsked, setAsked] = useState(false);
  if (prompt && !wasAsked) setAsked(true);
  // A failure stays in view beside a prompt, until that is answered.
  const [promptId, setPromptId] = useState(prompt?.id);
  if (prompt?.id !== promptId) {
    setPromptId(prompt?.id);
    if (promptId) setProblem(undefined);
  }

  const isLull = useLull(game, game.status === "PLAYING" && !prompt && !haltOf(game));
  const offer = useOffer(game, isLull && declinedIn !== round && (game.needsPlan || wasAsked));

  function receive({ data, error }: Reply<{ game: Game }>): string | undefined {
    if (data) accept(data.game);
    else refresh();
    return error && messageOf(error);
  }

  async function attempt(change: () => Promise<Reply<{ game: Game }>>, then: () => void): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    const failure = receive(await change());
    setBusy(false);
    setProblem(failure);
    if (failure) return;
    setSheet(null);
    then();
  }

  /** Habits go first, since the plan may run into a fight at once. */
  async function send({ offerId, steps, habits }: Filing): Promise<Reply<{ game: Game }>> {
    const on = habits?.filter(() => wantsHabits).map(({ kind, percent }) => ({ kind, percent }));
    const error = on && (await mutate(client, SetHabits, { habits: on })).error;
    return error ? { error } : mutate(client, FilePlan, { id, steps, offerId });
  }

  const decline = (): void => setDeclinedIn(round);

  return {
    game,
    isLull,
    offer,
    sheet,
    showSheet(page) {
      setProblem(undefined);
      setSheet(page);
    },
    wantsHabits,
    setWantsHabits,
    isBusy,
    problem,
    file: (filing) =>
      attempt(
        () => send(filing),
        () => setAsked(false),
      ),
    drop: () => attempt(() => mutate(client, DropPlan, { id }), decline),
    decline,
    refresh,
    receive,
  };
}
