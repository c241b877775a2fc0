import { useTranslations } from "next-intl";
import { type ReactElement, useRef, useState } from "react";
import { keyed } from "../../_table/choice/slots";
import { useScene } from "../../_table/scene";
import { Button } from "../../_ui/button";
import { Check } from "../../_ui/check";
import { isErrand, isOffered, MOST_ORDERS, orderKey, raised, withOrder } from "../draft";
import type { Order, StepOffer } from "../types";
import { OrderRow } from "./order-row";

export interface StepProps {
  step: StepOffer;
  /** Undefined for a step that is to be asked. */
  orders: Order[] | undefined;
  onChange: (orders: Order[] | undefined) => void;
}

function AddOrder({ step, orders, onChange }: StepProps & { orders: Order[] }): ReactElement | null {
  const t = useTranslations("orders.editor");
  const hand = useScene().mine?.hand ?? [];
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  // Each copy of a card in hand can be played or discarded.
  const copies = (choice: Order): number => (isErrand(choice) ? hand.filter((card) => card === choice.card).length : 1);
  const left = step.choices?.filter(
    (choice) => orders.filter((order) => orderKey(order) === orderKey(choice)).length < Math.max(copies(choice), 1),
  );
  if (!left?.length || orders.length >= MOST_ORDERS) return null;
  function add(choice: Order): void {
    onChange(withOrder(orders, choice));
    setOpen(false);
    toggle.current?.focus();
  }
  return (
    <>
      <Button
        ref={toggle}
        variant="ghost"
        aria-expanded={isOpen}
        className="justify-start! px-2! text-sm"
        onClick={() => setOpen(!isOpen)}
      >
        <span aria-hidden>{isOpen ? "−" : "+"}</span>
        {t("add")}
      </Button>
      {isOpen && (
        <ul className="grid grid-cols-1 gap-1">
          {left.map((choice) => (
            <li key={orderKey(choice)}>
              <Button className="w-full justify-start! text-left! font-normal! text-sm" onClick={() => add(choice)}>
                {choice.text}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** One coming decision. It knows no kind of step: the server says what each can hold. */
export function StepEditor({ step, orders, onChange }: StepProps): ReactElement {
  const t = useTranslations("orders");
  // What "ask me" set aside, in case it is unticked again.
  const [aside, setAside] = useState(step.suggested);
  const title = t("plan.step", { step: t(`step.${step.kind}`), round: step.round });
  const keys = keyed("tray", orders?.map(orderKey) ?? []);
  function ask(isAsked: boolean): void {
    if (orders) setAside(orders);
    onChange(isAsked ? undefined : aside);
  }
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-1 border-t pt-1">
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-semibold text-sm">{title}</h3>
        <Check className="shrink-0 pr-1 text-muted text-sm" checked={!orders} onChange={ask}>
          {t("editor.ask")}
        </Check>
      </div>
      {orders?.length === 0 && (
        <p className="rounded-lg bg-page px-3 py-2 text-muted text-sm">{t(`pass.${step.kind}`)}</p>
      )}
      {orders && orders.length > 0 && (
        <ol className="grid grid-cols-1 gap-1">
          {orders.map((order, index) => {
            const higher = raised(orders, index);
            return (
              <OrderRow
                key={keys[index]?.key}
                order={order}
                rank={isErrand(order) ? null : orders.slice(0, index + 1).filter((each) => !isErrand(each)).length}
                isPossible={isOffered(step, order)}
                onChange={(changed) => onChange(orders.with(index, changed))}
                onRaise={higher && (() => onChange(higher))}
                onRemove={() => onChange(orders.toSpliced(index, 1))}
              />
            );
          })}
        </ol>
      )}
      {orders && <AddOrder step={step} orders={orders} onChange={onChange} />}
    </section>
  );
}
