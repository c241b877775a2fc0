import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { RichText } from "../_table/cards/rich-text";
import type { TextPart } from "../_table/types";
import { useWide } from "../_table/use-wide";
import { Button } from "../_ui/button";
import { stepKey } from "./draft";
import { FirstHabits } from "./first-habits";
import { StepLine } from "./step-line";
import type { Plan } from "./types";
import type { Offer } from "./use-offer";
import { useOrders } from "./use-orders";

/** Starts a new line after each step of a plan's sentence. */
function stepByStep(parts: TextPart[]): TextPart[] {
  return parts.map((part) => ({ ...part, text: part.text.replace(/; |；/g, "$&\n") }));
}

function Sentence({ label, parts }: { label: string; parts: TextPart[] }): ReactElement {
  const isWide = useWide();
  return (
    <p className="text-[13px] leading-snug lg:text-sm">
      <b className="font-semibold text-brand">{label}</b>{" "}
      <span data-sentence data-inline className="whitespace-pre-line">
        <RichText parts={isWide ? parts : stepByStep(parts)} />
      </span>
    </p>
  );
}

function Lapses({ plan }: { plan: Plan | null }): ReactNode {
  const t = useTranslations("orders");
  return plan?.steps.map(
    ({ kind, round, lapse }) =>
      lapse && (
        <p key={`${kind} ${round}`} data-inline className="text-[13px] text-danger leading-snug">
          {t("plan.lapsedStep", { step: t(`step.${kind}`) })} <RichText parts={lapse.parts} />
        </p>
      ),
  );
}

/** The coming decisions, filled in, for one tap to confirm. */
export function OfferBar({ offer }: { offer: Offer }): ReactElement {
  const t = useTranslations();
  const { game, isBusy, file, decline, showSheet } = useOrders();
  const [isInFull, setInFull] = useState(false);
  // New words make new buttons, which take no tap until there has been time to notice.
  const wording = offer.sentence.map(({ text }) => text).join("");
  return (
    <section aria-label={t("orders.offer.label")} className="plan-bar" data-offer>
      <button type="button" aria-expanded={isInFull} className="link offer-toggle" onClick={() => setInFull(!isInFull)}>
        {t(isInFull ? "orders.offer.inBrief" : "orders.offer.everyOrder")}
      </button>
      <div className="plan-bar-text">
        <Sentence label={t("orders.offer.lead")} parts={isInFull ? [] : offer.sentence} />
        {isInFull && (
          <ol className="grid gap-1 text-[13px] leading-snug">
            {offer.inFull.map((step) => (
              <StepLine key={stepKey(step)} step={step} />
            ))}
          </ol>
        )}
        <Lapses plan={game.plan} />
        {offer.habits && <FirstHabits habits={offer.habits} />}
      </div>
      <div key={wording} className="answers" data-unbidden>
        <Button variant="ghost" className="px-2!" onClick={decline}>
          {t("orders.offer.skip")}
        </Button>
        <Button className="px-3!" aria-haspopup="dialog" onClick={() => showSheet("plan")}>
          {t("orders.plan.change")}
        </Button>
        <Button variant="primary" className="px-3!" busy={isBusy} onClick={() => file(offer)}>
          {t("orders.plan.confirm")}
        </Button>
      </div>
    </section>
  );
}

/** The filed plan, where there is no room for its steps. */
export function FiledBar({ plan }: { plan: Plan }): ReactElement {
  const t = useTranslations("orders.plan");
  const { showSheet } = useOrders();
  return (
    <section aria-label={t("title")} className="plan-bar" data-filed>
      <div className="plan-bar-text">
        <Sentence label={t("lead")} parts={plan.parts} />
        <Lapses plan={plan} />
      </div>
      <div className="answers" data-unbidden>
        <Button aria-haspopup="dialog" onClick={() => showSheet("plan")}>
          {t("change")}
        </Button>
      </div>
    </section>
  );
}
