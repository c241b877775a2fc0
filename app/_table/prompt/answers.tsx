import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactElement, useEffect, useRef } from "react";
import { Button } from "../../_ui/button";
import { useChoice } from "../choice/use-choice";
import type { Option, Prompt } from "../types";
import { isEdit } from "./trade";

const QUIET_KINDS = new Set<Option["kind"]>(["PASS", "BACK"]);

interface AnswersProps {
  prompt: Prompt;
  busy: boolean;
  /** Whether they take the place of other buttons, at which a finger may be aiming. */
  unbidden: boolean;
  onAnswer: (options: Option[]) => void;
}

/** The buttons that send an answer: one for each option with no thing, and one for each option of the touched thing. */
export function Answers({ prompt, busy, unbidden, onAnswer }: AnswersProps): ReactElement {
  const t = useTranslations("table.prompt");
  const choice = useChoice();
  const { slots, picked, toggle } = choice;
  const composing = prompt.kind === "COMPOSE_TRADE";
  const buttons = composing ? prompt.options.filter((option) => !isEdit(option)) : choice.buttons;
  const several = prompt.max > 1;
  const touched = slots.filter(({ key }) => picked.includes(key)).flatMap(({ options }) => options);
  const chosen = [...touched, ...buttons.filter(({ id }) => picked.includes(id))];

  // Saves a keyboard the walk from the touched thing to its button.
  const confirmation = useRef<HTMLButtonElement>(null);
  const lone = several ? undefined : picked[0];
  useEffect(() => {
    if (lone) confirmation.current?.focus({ preventScroll: true });
  }, [lone]);

  // The second half of a double click would land on the next prompt's button.
  const sending = (options: Option[]) => (event: MouseEvent) => event.detail < 2 && onAnswer(options);
  // Revealing is offered beside many other questions, and cannot be undone.
  const needsConfirming = ({ kind }: Option): boolean => several || (kind === "REVEAL" && prompt.kind !== "REVEAL");
  const leads = (option: Option): boolean =>
    chosen.length + slots.length === 0 && !QUIET_KINDS.has(option.kind) && !needsConfirming(option);

  return (
    <div className="answers" aria-busy={busy} data-unbidden={unbidden || undefined}>
      {prompt.min === 0 && !several && <Button onClick={sending([])}>{t("none")}</Button>}
      {buttons
        .toSorted((a, b) => Number(QUIET_KINDS.has(b.kind)) - Number(QUIET_KINDS.has(a.kind)))
        .map((option) => (
          <Button
            key={option.id}
            variant={leads(option) ? "primary" : "secondary"}
            className="aria-pressed:border-gold aria-pressed:text-gold"
            aria-pressed={needsConfirming(option) ? picked.includes(option.id) : undefined}
            data-answer={option.kind}
            onClick={needsConfirming(option) ? () => toggle(option.id) : sending([option])}
          >
            {option.label}
          </Button>
        ))}
      {!several &&
        touched
          .toSorted((a, b) => Number(b.kind === "DISCARD") - Number(a.kind === "DISCARD"))
          .map((option, index, all) => (
            <Button
              key={option.id}
              ref={index === all.length - 1 ? confirmation : undefined}
              variant={option.kind === "DISCARD" && prompt.kind === "RESET" ? "danger" : "primary"}
              data-answer={option.kind}
              onClick={sending([option])}
            >
              {option.label}
            </Button>
          ))}
      {(several || chosen.length > touched.length) && (
        <Button
          ref={confirmation}
          variant="primary"
          disabled={chosen.length < prompt.min}
          data-answer="CONFIRM"
          onClick={sending(chosen)}
        >
          {t("confirm")}
        </Button>
      )}
    </div>
  );
}
