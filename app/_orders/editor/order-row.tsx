import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Check } from "../../_ui/check";
import { Percent } from "../controls";
import type { Danger, Order } from "../types";

const DANGERS: Danger[] = ["TRAP", "GUARDIAN", "STRONGER_RIVAL", "RIVAL"];
const KEY = "size-11 shrink-0 rounded-lg text-lg text-muted hover:bg-raised hover:text-text disabled:invisible";

/** A move can always have dangers, though a filed one may leave the list out. */
function dangersOf({ do: verb, unless }: Order): Danger[] | null {
  return verb === "MOVE" ? (unless ?? []) : unless;
}

function Conditions({ order, onChange }: Pick<OrderRowProps, "order" | "onChange">): ReactElement {
  const t = useTranslations("orders.editor");
  const unless = dangersOf(order);
  return (
    <div className="grid grid-cols-1 gap-1 px-2 pb-2">
      {order.percent !== null && (
        <Percent
          label={t(order.do === "ATTACK" ? "percent" : "missionPercent")}
          value={order.percent}
          onChange={(percent) => onChange({ ...order, percent })}
        />
      )}
      {unless && (
        <fieldset className="grid grid-cols-2 gap-x-2 text-sm">
          <legend className="text-muted">{t("unless")}</legend>
          {DANGERS.map((danger) => (
            <Check
              key={danger}
              checked={unless.includes(danger)}
              onChange={(on) =>
                onChange({ ...order, unless: DANGERS.filter((each) => (each === danger ? on : unless.includes(each))) })
              }
            >
              {t(`danger.${danger}`)}
            </Check>
          ))}
        </fieldset>
      )}
    </div>
  );
}

interface OrderRowProps {
  order: Order;
  /** Its place among the ranked orders, from 1. An errand has none. */
  rank: number | null;
  isPossible: boolean;
  onChange: (order: Order) => void;
  onRaise: (() => void) | null;
  onRemove: () => void;
}

export function OrderRow({ order, rank, isPossible, onChange, onRaise, onRemove }: OrderRowProps): ReactElement {
  const t = useTranslations("orders.editor");
  const format = useFormatter();
  const [isOpen, setOpen] = useState(false);
  const { text, percent } = order;
  const unless = dangersOf(order);
  const dangers = unless?.map((danger) => t(`danger.${danger}`)) ?? [];
  const terms = [
    ...(percent ? [t("atOdds", { percent })] : []),
    ...(dangers.length > 0 ? [t("notWith", { dangers: format.list(dangers, { type: "disjunction" }) })] : []),
  ];
  const label = "min-h-11 min-w-0 flex-1 content-center py-1 text-left leading-tight";
  return (
    <li className="rounded-lg bg-page">
      <div className="flex items-center text-sm">
        <span aria-hidden className="w-7 shrink-0 text-center text-muted tabular-nums">
          {rank ?? "•"}
        </span>
        {isPossible && (percent !== null || unless) ? (
          <button type="button" aria-expanded={isOpen} className={label} onClick={() => setOpen(!isOpen)}>
            {text}
            <span className="block text-muted text-xs">
              {terms.join(" · ") || t("noConditions")}
              <span aria-hidden>&nbsp;{isOpen ? "▴" : "▾"}</span>
            </span>
          </button>
        ) : (
          <p className={label}>
            {isPossible ? text : <s className="text-muted">{text}</s>}
            {!isPossible && <span className="block text-danger text-xs">{t("impossible")}</span>}
          </p>
        )}
        <button
          type="button"
          aria-label={t("raise", { text })}
          disabled={!onRaise}
          className={KEY}
          onClick={() => onRaise?.()}
        >
          ↑
        </button>
        <button type="button" aria-label={t("remove", { text })} className={KEY} onClick={onRemove}>
          ×
        </button>
      </div>
      {isOpen && isPossible && <Conditions order={order} onChange={onChange} />}
    </li>
  );
}
