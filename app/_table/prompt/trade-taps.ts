import { useEffect, useEffectEvent, useState } from "react";
import type { Asking, Offer, Option } from "../types";

/** What a tap in the trade composer asks for. Each edit brings a new prompt, so it names no option. */
export type Tap = Pick<Option, "kind" | "card">;

export function optionFor(options: Option[], { kind, card }: Tap): Option | undefined {
  return options.find((option) => option.kind === kind && option.card === card);
}

function without(cards: string[], card: string): string[] {
  return cards.filter((_, index) => index !== cards.lastIndexOf(card));
}

/** The offer as it will be once a tap has arrived. It is only drawn, so given characters may lie among advantages. */
export function afterTap(offer: Offer, { kind, card }: Tap): Offer {
  const { givenAdvantages, givenCharacters, askedCharacters, askedAdvantages } = offer;
  if (card === null) {
    const step = Number(kind === "REQUEST") - Number(kind === "WITHDRAW");
    return { ...offer, askedAdvantages: askedAdvantages + step };
  }
  if (kind === "GIVE") return { ...offer, givenAdvantages: [...givenAdvantages, card] };
  if (kind === "REQUEST") return { ...offer, askedCharacters: [...askedCharacters, card] };
  return {
    ...offer,
    givenAdvantages: without(givenAdvantages, card),
    givenCharacters: without(givenCharacters, card),
    askedCharacters: without(askedCharacters, card),
  };
}

interface Queue {
  /** The first is on its way, as the answer to `promptId`. */
  taps: Tap[];
  promptId?: string;
}

/**
 * Sends the composer's taps in turn, each as the answer to the prompt that the last one brought. If one fails, those
 * behind it are dropped, so that no offer is sent that the player did not mean.
 */
export function useTradeTaps(asking: Asking | null): { pending: Tap[]; tap: (tap: Tap) => void } {
  const [queue, setQueue] = useState<Queue>({ taps: [] });
  const prompt = asking?.prompt.kind === "COMPOSE_TRADE" ? asking.prompt : null;
  const [first] = queue.taps;
  const option = first && prompt ? optionFor(prompt.options, first) : undefined;
  if (first && queue.promptId !== prompt?.id) setQueue({ taps: queue.taps.slice(1), promptId: prompt?.id });
  else if (first && !option) setQueue({ taps: [] });

  const refusal = asking?.mover.refusal;
  useEffect(() => {
    if (refusal) setQueue({ taps: [] });
  }, [refusal]);

  const send = useEffectEvent(() => prompt && option && asking?.mover.send(prompt.id, [option.id]));
  useEffect(() => {
    if (first) send();
  }, [first]);

  return {
    pending: queue.taps,
    tap: ({ kind, card }) => setQueue(({ taps }) => ({ taps: [...taps, { kind, card }], promptId: prompt?.id })),
  };
}
