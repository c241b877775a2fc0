import { useTranslations } from "next-intl";
import { useContext } from "react";
import { SceneContext } from "../scene";
import type { Prompt } from "../types";
import { useChoice } from "./use-choice";

/** Why a prompt plays neither a card nor its abilities. Empty if it does, or if it takes no plays at all. */
export function reasonsFor({ unplayable, options }: Prompt, card: string): string {
  if (options.some((option) => option.card === card && (option.kind === "PLAY" || option.kind === "USE"))) return "";
  const reasons = unplayable.filter((each) => each.card === card && each.reason !== "OTHER_QUESTION");
  return [...new Set(reasons.map(({ text }) => text))].join(" ");
}

/** Why the open prompt does not offer a card of the viewer's; null if it does, or if it is about no such cards. */
export function useUnplayable(card: string): string | null {
  const t = useTranslations("table.prompt");
  const scene = useContext(SceneContext);
  const { prompt, slots } = useChoice();
  const isInHand = scene?.mine?.hand?.includes(card) && scene.table.phase !== "OVER";
  if (!prompt) return isInHand ? t("notYourTurn") : null;
  // In Reset any card in hand can be touched, to discard it, and those that can also be played must stand out.
  return ((isInHand || !slots.some((slot) => slot.card === card)) && reasonsFor(prompt, card)) || null;
}
