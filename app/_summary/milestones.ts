import { useTranslations } from "next-intl";
import { ICONS } from "../_table/icons";
import { cardOf, useShelf } from "../_table/scene";
import type { Milestone } from "./documents";
import { seatAt, useFinished } from "./finished";

export const MILESTONE_ICONS = { MISSION: ICONS.mission, DEATH: ICONS.lost, REVEAL: ICONS.final, VICTORY: ICONS.won };

/** Puts a milestone into words. */
export function useTold(): (milestone: Milestone) => string {
  const t = useTranslations("summary.chart");
  const game = useFinished();
  const shelf = useShelf();
  return ({ kind, seat, card: id }) => {
    const card = cardOf(shelf, id).name;
    return seat === null ? t("revealedItself", { card }) : t(`told.${kind}`, { card, name: seatAt(game, seat).name });
  };
}
