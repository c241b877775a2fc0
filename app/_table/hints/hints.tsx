import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { rulesPath } from "../../_rulebook/topics";
import { Button } from "../../_ui/button";
import { Icon } from "../../_ui/icon";
import { useChoice } from "../choice/use-choice";
import { leaving } from "../prompt/taps";
import { useScene } from "../scene";
import type { Log, Party, Prompt } from "../types";
import { HINT_TOPICS } from "./topics";
import { useLesson } from "./use-lesson";
import "./hints.css";

interface HintsProps {
  prompt: Prompt | null;
  log: Log;
}

function Hint({ prompt, log, mine }: HintsProps & { mine: Party }): ReactElement | null {
  const t = useTranslations("hints");
  const { table, cards } = useScene();
  const { picked } = useChoice();
  const hint = useLesson({ table, cards, mine, prompt, entries: log.entries });
  if (!hint) return null;

  // One that the layout hides must not spring back under a finger. If it gave way to a pick, it has been read.
  const onHidden = picked.length > 0 ? hint.dismiss : hint.withdraw;
  const watch = (node: HTMLDivElement): (() => void) => {
    const observer = new IntersectionObserver(() => node.offsetHeight === 0 && onHidden());
    observer.observe(node);
    return () => observer.disconnect();
  };
  return (
    <div ref={watch} role="note" aria-label={t("label")} className="hint" data-hint={hint.kind}>
      <p data-inline className="min-w-0 flex-1">
        <Icon name="light-bulb" className="mr-1 text-speed" />
        {hint.isStopped ? t("stopped") : hint.text}{" "}
        {!hint.isStopped && (
          <span className="inline-flex gap-3 text-muted">
            <a href={rulesPath(HINT_TOPICS[hint.kind])} target="_blank" rel="noopener" className="link">
              {t("rule")}
            </a>
            <button type="button" className="link" onClick={leaving(hint.stop)}>
              {t("stop")}
            </button>
          </span>
        )}
      </p>
      <Button className="shrink-0 px-2!" onClick={leaving(hint.dismiss)}>
        {t("gotIt")}
      </Button>
    </div>
  );
}

/** A short hint the first time that each thing happens. */
export function Hints(props: HintsProps): ReactElement {
  const { mine } = useScene();
  return (
    <div aria-live="polite" className="contents">
      {mine && <Hint {...props} mine={mine} />}
    </div>
  );
}
