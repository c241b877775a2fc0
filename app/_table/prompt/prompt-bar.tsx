import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { OwnDeadline } from "../../_clocks/own-deadline";
import { Icon } from "../../_ui/icon";
import { useChoice } from "../choice/use-choice";
import { ICONS } from "../icons";
import { RecentLog } from "../log/log-list";
import { PromptOdds } from "../odds/prompt-odds";
import { nameOf, useScene } from "../scene";
import type { Asking, Halt, Log, Option } from "../types";
import { Answers } from "./answers";
import { Question, Why } from "./question";
import { RuleLink } from "./rule-link";
import { Stage } from "./stage";
import { TradeAnswers } from "./trade";
import { useTradeTaps } from "./trade-taps";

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
  const onlooking = useTranslations("spectators.board")("now");
  const format = useFormatter();
  const scene = useScene();
  const prompt = asking?.prompt ?? null;
  const { commit } = useChoice();
  const wordsId = useId();
  const problem = asking?.mover.refusal ?? (asking?.mover.state === "unsent" && t("unsent"));
  const { pending, tap } = useTradeTaps(asking);
  const composing = prompt?.kind === "COMPOSE_TRADE";
  function answer(options: Option[]): void {
    const optionIds = options.map(({ id }) => id);
    commit(options);
    asking?.mover.send(asking.prompt.id, optionIds);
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
    <section
      aria-label={scene.mine ? t("label") : onlooking}
      className="prompt"
      data-prompt={prompt?.kind}
      data-prompt-id={promptId}
    >
      {children}
      <RecentLog entries={log.entries} />
      <Stage key={`stage ${question}`} prompt={prompt} pending={pending} onTap={tap} />
      <div className="prompt-row">
        <div className="prompt-text">
          <div aria-live="polite" aria-atomic className="prompt-words" id={wordsId}>
            <h2 ref={heading} tabIndex={-1} data-inline>
              {prompt ? (
                <Question prompt={prompt} />
              ) : (
                <>
                  <Icon name={ICONS.waiting} className="mr-2" />
                  {halt ? t(halt) : waiting}
                </>
              )}
            </h2>
            {prompt && <Why key={question} prompt={prompt} />}
          </div>
          {prompt && <RuleLink prompt={prompt} />}
          {problem && (
            <p role="alert" className="font-semibold text-danger">
              {problem}
            </p>
          )}
          {prompt && <PromptOdds prompt={prompt} />}
          {asking && <OwnDeadline />}
        </div>
        {composing && <TradeAnswers options={prompt.options} pending={pending} onTap={tap} />}
        {asking && !composing && (
          <Answers
            key={question}
            prompt={asking.prompt}
            sent={asking.mover.sent}
            unbidden={last.unbidden}
            describedBy={wordsId}
            onAnswer={answer}
          />
        )}
      </div>
      {isPlanning && planning}
    </section>
  );
}
