import { useEffect, useEffectEvent, useState } from "react";
import { useClient } from "urql";
import type { Game, TextPart } from "../_table/types";
import { OfferQuery, PreviewQuery } from "./documents";
import { canExtend, cycleOf, filledIn, stepsOf } from "./draft";
import type { Habit, Habits, StepInput, ToldStep } from "./types";

/** All that one confirmation files. */
export interface Filing {
  offerId: string;
  steps: StepInput[];
  /** The suggested habits, for a player who has never chosen any. */
  habits?: Habit[];
}

export interface Offer extends Filing {
  sentence: TextPart[];
  /** The sentence leaves out passes and far fallbacks. These leave out nothing. */
  inFull: ToldStep[];
}

export function suggestedHabits({ hasChosen, choices }: Habits): Habit[] | undefined {
  return hasChosen ? undefined : choices.filter(({ isSuggested }) => isSuggested);
}

/** The plan to offer while `wanted`. Its steps and its sentence always change together. */
export function useOffer(game: Game, wanted: boolean): Offer | null {
  const client = useClient();
  const [offer, setOffer] = useState<Offer | null>(null);
  if (offer && !wanted) setOffer(null);

  /** Undefined if the server was not reached. */
  const load = useEffectEvent(async (): Promise<Offer | null | undefined> => {
    const { id } = game;
    const plan = game.needsPlan ? null : game.plan;
    const { data } = await client.query(OfferQuery, { id, withChoices: plan !== null });
    const offered = data?.game?.planOffer;
    if (!data || !offered) return data && null;
    if (plan && !canExtend(offered.steps, plan)) return null;
    const steps = stepsOf(filledIn(offered.steps, plan), cycleOf(offered));
    const read = plan ? (await client.query(PreviewQuery, { id, steps })).data?.game?.planPreview : offered;
    const habits = suggestedHabits(data.habits);
    return read && { offerId: offered.id, steps, sentence: read.parts, inFull: read.steps, habits };
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: each push, and each refetch after a gap, may change the offer
  useEffect(() => {
    if (!wanted) return;
    let isCurrent = true;
    load().then((loaded) => isCurrent && loaded !== undefined && setOffer(loaded));
    return () => {
      isCurrent = false;
    };
  }, [wanted, game]);

  return wanted ? offer : null;
}
