import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { rulesPath, type Topic } from "../../_rulebook/topics";
import { useChoice } from "../choice/use-choice";
import { useScene } from "../scene";
import type { Option, Prompt } from "../types";

const PROMPT_TOPICS: Record<Prompt["kind"], Topic> = {
  KEEP_CHARACTER: "setup",
  GIVE_UP_ADVANTAGE: "setup",
  RESET: "reset",
  HIRE: "reset",
  TAKE_ADVANTAGE: "reset",
  MOVEMENT: "movement",
  DESTINATION: "movement",
  DISCARD_AREA: "seeking",
  SAVE_AREA: "seeking",
  INTERACTION: "attacks",
  STEAL: "attacks",
  COMPOSE_TRADE: "trades",
  ANSWER_TRADE: "trades",
  TRADE_BACK: "trades",
  EXPLORE: "exploration",
  REWARD: "rewards",
  REVEAL: "final-mission",
  FIGHT: "fights",
  MOMENT: "interruptions",
  PICK_CHARACTER: "parties",
  DISCARD: "advantages",
  BRANCH: "advantages",
  RECLAIM: "advantages",
  PAYER: "advantages",
  TARGET: "advantages",
  COST: "advantages",
};

const OPTION_TOPICS: Partial<Record<Option["kind"], Topic>> = {
  SEEK: "seeking",
  REST: "resting",
  TRADE: "trades",
  ATTEMPT: "missions",
  REVEAL: "final-mission",
};

/** Opens the rule behind the question, or behind what is picked, in a tab of its own. */
export function RuleLink({ prompt }: { prompt: Prompt }): ReactElement {
  const t = useTranslations("table.prompt");
  const [option] = useChoice().chosen;
  const usual = useScene().table.phase === "CRISIS" ? "crisis" : PROMPT_TOPICS[prompt.kind];
  const topic = (option && OPTION_TOPICS[option.kind]) ?? usual;
  return (
    <a href={rulesPath(topic)} target="_blank" rel="noopener" title={t("rules")} className="rule-link">
      <span aria-hidden>?</span>
      <span className="sr-only">{t("rules")}</span>
    </a>
  );
}
