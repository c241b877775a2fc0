import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../_ui/button";
import { useChoice } from "../choice/use-choice";
import { OddsBadge } from "../odds/odds-badge";
import type { Option, Prompt } from "../types";
import { isMenu, isQuiet, isSingleTap, leaving } from "./taps";

/** These share a row with several others, and say more once they are pressed. */
const BRIEF_KINDS: Option["kind"][] = ["SEEK", "RECRUIT", "LEGEND", "DRAW"];

const isDiscard = ({ kind }: Option): boolean => kind === "DISCARD";

interface AnswersProps {
  prompt: Prompt;
  /** The options that are on their way to the server. */
  sent: readonly string[];
  /** Whether they take the place of other buttons, at which a finger may be aiming. */
  unbidden: boolean;
  describedBy: string;
  onAnswer: (options: Option[]) => void;
}

/**
 * The buttons. The last place belongs to the one that confirms, and is held for it while nothing is picked, so that
 * no button that gives up a turn ever lies where a finger has just confirmed. A menu needs no such place: once
 * something is picked, it gives its row to Cancel and Confirm.
 */
export function Answers({ prompt, sent, unbidden, describedBy, onAnswer }: AnswersProps): ReactElement {
  const t = useTranslations("table.prompt");
  const { slots, buttons, picked, chosen, toggle } = useChoice();
  const busy = sent.length > 0;
  const several = prompt.max > 1;
  // Rolling or stealing is what nearly everybody does next, so it stands in the last place until something is picked.
  const usual = buttons.find((option) => isSingleTap(prompt, option) && !isQuiet(option));
  const others = buttons.filter((option) => option !== usual);
  const asMenu = isMenu(prompt, { slots, buttons });
  const isPlain = several || chosen.some((option) => buttons.includes(option));
  const zone = (["areas", "rivals"] as const).find((each) => slots.some((slot) => slot.zone === each));

  // Saves a keyboard the walk from the touched thing to its button, and keeps that thing clear of a grown sheet.
  const confirmation = useRef<HTMLButtonElement>(null);
  const lone = several ? undefined : picked[0];
  useEffect(() => {
    if (!lone) return;
    confirmation.current?.focus({ preventScroll: true });
    document.querySelector("[data-state=picked]")?.scrollIntoView({ block: "nearest" });
  }, [lone]);

  // The second half of a double click would land on the next prompt's button.
  const sending = (options: Option[]) => (event: MouseEvent) => !busy && event.detail < 2 && onAnswer(options);
  const isSent = (option: Option): boolean => sent.includes(option.id);

  function button(option: Option): ReactElement {
    const isSingle = isSingleTap(prompt, option);
    return (
      <Button
        key={option.id}
        variant={option === usual ? "primary" : "secondary"}
        className="max-lg:px-3"
        aria-pressed={isSingle ? undefined : picked.includes(option.id)}
        busy={isSingle && isSent(option)}
        data-answer={option.kind}
        data-spends={(isSingle && option.kind !== "BACK") || undefined}
        onClick={isSingle ? sending([option]) : () => toggle(option.id)}
      >
        {BRIEF_KINDS.includes(option.kind) ? option.preview.action : option.label}
        <OddsBadge options={[option]} />
      </Button>
    );
  }

  function confirming(options: Option[], option: Option | null, isLast: boolean): ReactElement {
    const isLoss = option?.kind === "DISCARD" && prompt.kind === "RESET";
    return (
      <Button
        key={option?.id ?? "confirm"}
        ref={isLast ? confirmation : undefined}
        variant={isLoss ? "danger" : "primary"}
        className="max-lg:px-3"
        disabled={options.length < prompt.min}
        busy={options.some(isSent)}
        aria-describedby={describedBy}
        data-answer={option?.kind ?? "CONFIRM"}
        data-spends={(asMenu && isPlain) || undefined}
        onClick={sending(options)}
      >
        {option?.preview.action ??
          t(several ? "confirmSeveral" : "confirm", { count: options.length, max: prompt.max })}
      </Button>
    );
  }

  function last(): ReactNode {
    if (isPlain) return confirming(chosen, null, true);
    if (chosen.length > 0) {
      const discardsFirst = chosen.toSorted((a, b) => Number(isDiscard(b)) - Number(isDiscard(a)));
      return discardsFirst.map((option, index) => confirming([option], option, index === chosen.length - 1));
    }
    if (usual) return button(usual);
    const onlyDiscards = prompt.kind === "RESET" && prompt.options.every((each) => isQuiet(each) || isDiscard(each));
    const cards = onlyDiscards ? "discards" : "cards";
    return <p>{t("touch", { zone: zone ?? (slots.length > 0 ? cards : "none") })}</p>;
  }

  return (
    <div className="answers" aria-busy={busy} data-unbidden={unbidden || undefined}>
      {asMenu && lone ? (
        <Button onClick={leaving(() => toggle(lone))}>{t("cancel")}</Button>
      ) : (
        others.toSorted((a, b) => Number(isQuiet(b)) - Number(isQuiet(a))).map(button)
      )}
      {(!asMenu || lone || usual) && <div className="answers-confirm">{last()}</div>}
    </div>
  );
}
