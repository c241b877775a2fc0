import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { OwnDeadline } from "../../_clocks/own-deadline";
import { Icon } from "../../_ui/icon";
import { CardLink, RichText } from "../cards/rich-text";
import { useChoice } from "../choice/use-choice";
import { ICONS } from "../icons";
import { RecentLog } from "../log/log-list";
import { PromptOdds } from "../odds/prompt-odds";
import { cardOf, nameOf, useScene } from "../scene";
import type { Asking, Halt, Log, Option } from "../types";
import { Answers } from "./answers";
import { Stage } from "./stage";
import { useTradeTaps } from "./trade-taps";

/** The line under the question: how the move is faring, or what has been touched, or what to touch. */
function Guidance({ prompt, mover }: Asking): ReactElement | null {
  const t = useTranslations("table.prompt");
  const scene = useScene();
  const { slots, buttons, picked } = useChoice();
  if (mover.state === "unsent" || mover.refusal) {
    return (
      <p role="alert" className="text-danger">
        {mover.refusal ?? t("unsent")}
      </p>
    );
  }
  if (prompt.max > 1) return <p>{t("picked", { count: picked.length, max: prompt.max })}</p>;
  const touched = slots.find(({ key }) => picked.includes(key))?.card;
  if (touched) {
    const { name, lines } = cardOf(scene, touched);
    return (
      <p className="line-clamp-3 lg:line-clamp-2">
        <span className="mr-2 font-semibold text-text">
          <CardLink card={touched}>
            <Icon name={ICONS.look} className="mr-1" />
            {name}
          </CardLink>
        </span>
        {lines.map(({ parts }) => parts.map(({ text }) => text).join("")).join(" ")}
      </p>
    );
  }
  if (slots.length === 0) return null;
  const zone = (["areas", "rivals"] as const).find((each) => slots.some((slot) => slot.zone === each));
  return <p>{t(buttons.length > 0 ? "touchOrPress" : "touch", { zone: zone ?? "cards" })}</p>;
}

interface PromptBarProps {
  asking: Asking | null;
  waitingOn: number[];
  halt?: Halt | null;
  log: Log;
  /** The viewer's plan, or the offer of one, while they wait. */
  planning?: ReactNode;
  /** Shown above the question. */
  children?: ReactNode;
}

export function PromptBar({ asking, waitingOn, halt, log, planning, children }: PromptBarProps): ReactElement {
  const t = useTranslations("table.prompt");
  const format = useFormatter();
  const scene = useScene();
  const prompt = asking?.prompt ?? null;
  const busy = asking !== null && asking.mover.state !== "idle";
  const { pending, tap } = useTradeTaps(asking);
  const composing = prompt?.kind === "COMPOSE_TRADE";
  function answer(options: Option[]): void {
    const optionIds = options.map(({ id }) => id);
    if (composing) options.forEach(tap);
    else asking?.mover.send(asking.prompt.id, optionIds);
  }
  // Each edit of a trade is a new prompt, but the composer must keep its place and its focus.
  const question = composing ? prompt.kind : prompt?.id;
  const names = format.list(waitingOn.map((seat) => nameOf(scene, seat)));
  const waiting = waitingOn.length > 0 ? t("waitingFor", { names }) : t("waitingForResponses");

  const isPlanning = !prompt && Boolean(planning);
  const [last, setLast] = useState({ question, isPlanning, unbidden: false });
  if (last.question !== question || last.isPlanning !== isPlanning) {
    setLast({ question, isPlanning, unbidden: last.isPlanning });
  }

  // The button that answered is gone, and took the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  const promptId = prompt?.id;
  useEffect(() => {
    if (promptId && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [promptId]);

  return (
    <section aria-label={t("label")} className="prompt" data-prompt={prompt?.kind} data-prompt-id={promptId}>
      {children}
      <RecentLog entries={log.entries} />
      <Stage key={`stage ${question}`} prompt={prompt} pending={pending} onTap={tap} />
      <div className="prompt-row">
        <div className="wrap-anywhere min-w-0 flex-[1_1_18rem] text-[13px] text-muted leading-snug">
          <h2
            ref={heading}
            tabIndex={-1}
            aria-live="polite"
            aria-atomic
            className={`text-[15px] leading-snug lg:text-base outline-none ${prompt ? "font-bold text-text" : "font-medium"}`}
          >
            {prompt ? (
              <RichText parts={prompt.parts} />
            ) : (
              <>
                <Icon name={ICONS.waiting} className="mr-2" />
                {halt ? t(halt) : waiting}
              </>
            )}
          </h2>
          {prompt?.lapse && (
            <p className="text-danger">
              {t("lapsed")} <RichText parts={prompt.lapse.parts} />
            </p>
          )}
          {asking && <Guidance {...asking} />}
          {prompt && <PromptOdds prompt={prompt} />}
          {asking && <OwnDeadline />}
        </div>
        {prompt && <Answers key={question} prompt={prompt} busy={busy} unbidden={last.unbidden} onAnswer={answer} />}
      </div>
      {isPlanning && planning}
    </section>
  );
}
