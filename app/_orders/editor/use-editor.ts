import { useEffect, useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../../_api/errors";
import type { TextPart } from "../../_table/types";
import { OfferQuery, PreviewQuery } from "../documents";
import { cycleOf, type Draft, filledIn, pendingOf, stepKey, stepsOf } from "../draft";
import type { Habit, Order, PlanOffer, Slot, StepInput } from "../types";
import { suggestedHabits } from "../use-offer";
import { useOrders } from "../use-orders";

export interface Editor {
  /** Undefined until it is fetched, and null when nothing can be planned. */
  offered: PlanOffer | null | undefined;
  habits: Habit[] | undefined;
  draft: Draft;
  edit: (step: Slot, orders: Order[] | undefined) => void;
  steps: StepInput[];
  /** The draft, read back. It is stale until the server has read the latest edit. */
  sentence: { parts: TextPart[]; isStale: boolean };
  problem: string | undefined;
}

/** The draft is filled in once, and is the player's from then on. Updates change only what is on offer around it. */
export function useEditor(): Editor {
  const client = useClient();
  const messageOf = useErrorMessage();
  const { game, offer } = useOrders();
  const { id } = game;
  const [{ plan, isFilledIn }] = useState({
    plan: game.needsPlan ? null : game.plan,
    isFilledIn: game.needsPlan || offer !== null,
  });
  const [loaded, setLoaded] = useState<{ offered: PlanOffer | null; habits: Habit[] | undefined }>();
  const [draft, setDraft] = useState<Draft>();
  const [read, setRead] = useState<{ of: string; parts: TextPart[] }>();
  const [problem, setProblem] = useState<string>();
  const offered = loaded?.offered;
  if (offered && !draft) setDraft(isFilledIn ? filledIn(offered.steps, plan) : pendingOf(plan));

  useEffect(() => {
    const query = client.query(OfferQuery, { id: game.id, withChoices: true }).subscribe(({ data, error }) => {
      if (data) setLoaded({ offered: data.game?.planOffer ?? null, habits: suggestedHabits(data.habits) });
      setProblem(error && messageOf(error));
    });
    return query.unsubscribe;
  }, [client, game, messageOf]);

  const steps = draft && offered ? stepsOf(draft, cycleOf(offered)) : [];
  const written = JSON.stringify(steps);
  useEffect(() => {
    if (!offered) return;
    const query = client.query(PreviewQuery, { id, steps: JSON.parse(written) }).subscribe(({ data, error }) => {
      if (!error) setRead({ of: written, parts: data?.game?.planPreview?.parts ?? [] });
      setProblem(error && messageOf(error));
    });
    return query.unsubscribe;
  }, [client, id, written, offered, messageOf]);

  return {
    offered,
    habits: loaded?.habits,
    draft: draft ?? {},
    edit: (step, orders) => setDraft((held) => ({ ...held, [stepKey(step)]: orders })),
    steps,
    sentence: { parts: read?.parts ?? [], isStale: read?.of !== written },
    problem,
  };
}
