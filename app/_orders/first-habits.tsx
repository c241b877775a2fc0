import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Check } from "../_ui/check";
import type { Habit } from "./types";
import { useOrders } from "./use-orders";

interface FirstHabitsProps {
  habits: Habit[];
  /** Names them only on request, where room is short. */
  isFolded?: boolean;
}

/** The suggested habits, which the first plan's confirmation also switches on: each in a few words, or in full. */
export function FirstHabits({ habits, isFolded }: FirstHabitsProps): ReactElement {
  const t = useTranslations("orders");
  const { wantsHabits, setWantsHabits } = useOrders();
  const [isInFull, setInFull] = useState(false);
  return (
    <div className="first-habits text-muted text-xs leading-snug">
      <Check className="font-semibold text-text" checked={wantsHabits} onChange={setWantsHabits}>
        {t("offer.habits", { count: habits.length })}
      </Check>
      <button
        type="button"
        aria-expanded={isInFull}
        className="link h-11 min-w-11"
        onClick={() => setInFull(!isInFull)}
      >
        {t(isInFull ? "offer.inBrief" : "offer.inFull")}
      </button>
      {isInFull && (
        <ul className="list-disc pl-4">
          {habits.map(({ kind, text }) => (
            <li key={kind}>{text}</li>
          ))}
        </ul>
      )}
      {!isInFull && !isFolded && (
        <p className="max-lg:line-clamp-1">
          {habits.map(({ kind, percent }) => t(`habits.brief.${kind}`, { percent: percent ?? 0 })).join(" · ")}
        </p>
      )}
    </div>
  );
}
