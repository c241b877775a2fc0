import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { isVague, percent } from "../../../rules/odds";
import { useChoice } from "../choice/use-choice";
import { useScene } from "../scene";
import type { Option, Prompt } from "../types";
import { Contests, Fact, OddsFacts } from "./odds-facts";
import "./odds.css";

/** The option whose odds are wanted: the one touched, or else the exploration roll. */
function useWeighed({ options }: Prompt): Option | undefined {
  const { slots, picked } = useChoice();
  const touched = [
    ...slots.flatMap((slot) => (picked.includes(slot.key) ? slot.options : [])),
    ...options.filter(({ id }) => picked.includes(id)),
  ];
  return touched.find(({ odds }) => odds) ?? touched[0] ?? options.find(({ kind }) => kind === "EXPLORE");
}

/** The odds of what has been touched, or of the dice that are about to be rolled. */
export function PromptOdds({ prompt }: { prompt: Prompt }): ReactElement {
  const t = useTranslations("odds");
  const { fight } = useScene().table;
  const option = useWeighed(prompt);
  const odds = option?.odds ?? prompt.odds;
  const isRoll = option?.kind === "EXPLORE";
  // Getting past a guardian comes first, and is enough to weigh at once.
  const encounter = isRoll || !odds ? (option?.encounterChance ?? null) : null;
  const figures = odds && !isVague(odds) ? odds : null;
  // A fight's panel has its sums, and the cards that can be played in it carry their own figures.
  const isStaged = fight !== null && !option?.odds;
  const hasHelp = !prompt.options.some((each) => each !== option && each.odds && each.card === odds?.helps[0]?.card);
  return (
    <div className="odds" data-inline data-prompt-odds aria-live="polite" aria-atomic>
      {encounter !== null && <Fact>{t("encounter", { later: `${!isRoll}`, chance: percent(encounter) })}</Fact>}
      {figures && !isStaged && <Contests odds={figures} />}
      {figures && <OddsFacts odds={figures} before={option?.odds && !isRoll ? prompt.odds : null} hasHelp={hasHelp} />}
      {odds && !figures && <Fact className="text-muted">{t("unknown")}</Fact>}
    </div>
  );
}
