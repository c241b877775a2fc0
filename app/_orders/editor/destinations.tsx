import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CardLabel, CHIP } from "../../_table/cards/table-card";
import { missionsOf } from "../../_table/choice/slots";
import { areasFor, cardOf, useScene } from "../../_table/scene";
import { isErrand, MOST_ORDERS, withOrder } from "../draft";
import type { StepProps } from "./step-editor";

/** The commonest change, in one tap: where to go first. */
export function Destinations({ step, orders, onChange }: StepProps): ReactElement {
  const t = useTranslations();
  const scene = useScene();
  const { mine, table } = scene;
  const first = orders?.find((order) => !isErrand(order));
  // A move for a mission hangs on its odds, so marking it would promise a place that may well be passed over.
  const chosen = first?.do === "MOVE" && first.card === null ? first.area : null;
  const missionAreas = mine ? missionsOf(mine).flatMap((card) => areasFor(cardOf(scene, card), mine)) : [];
  function note(area: string): string | undefined {
    const { guardian, traps = [] } = table.areas.find(({ card }) => card === area) ?? {};
    const notes = [
      missionAreas.includes(area) && t("table.card.reward.mission"),
      guardian && t("table.area.guardian"),
      traps.some(({ owner }) => owner !== mine?.seat) && t("table.area.traps"),
    ];
    return notes.filter(Boolean).join(" · ") || undefined;
  }
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-1.5">
      <legend className="mb-1.5 font-semibold text-sm">{t("orders.editor.destination", { round: step.round })}</legend>
      {step.choices?.map(
        (choice) =>
          choice.do === "MOVE" &&
          choice.area !== null &&
          choice.card === null && (
            <button
              key={choice.area}
              type="button"
              aria-pressed={choice.area === chosen}
              className={`${CHIP} aria-pressed:border-gold-ink aria-pressed:ring-1 aria-pressed:ring-gold-ink aria-pressed:bg-gold-wash`}
              onClick={() => onChange(withOrder(orders ?? [], choice).slice(0, MOST_ORDERS))}
            >
              <CardLabel id={choice.area}>{note(choice.area)}</CardLabel>
            </button>
          ),
      )}
    </fieldset>
  );
}
