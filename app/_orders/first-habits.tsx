import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Check } from "./controls";
import type { Habit } from "./types";
import { useOrders } from "./use-orders";

/** The suggested habits, in full, which the first plan's confirmation also switches on. */
export function FirstHabits({ habits }: { habits: Habit[] }): ReactElement {
  const t = useTranslations("orders.offer");
  const { wantsHabits, setWantsHabits } = useOrders();
  return (
    <Check className="text-muted text-xs leading-snug" checked={wantsHabits} onChange={setWantsHabits}>
      <b className="font-semibold text-text">{t("habits")}</b> {habits.map(({ text }) => text).join(" ")}
    </Check>
  );
}
