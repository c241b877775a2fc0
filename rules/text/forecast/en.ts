import type { Lack } from "../../forecast/quests";
import { keyword, type Phrase, series, t } from "../parts";
import type { Chance, GoalWords } from "./words";

function now(chance: Chance | null): Phrase {
  if (!chance) return "";
  return chance.help ? t`, now ${chance.now} (${chance.help.chance} with ${chance.help.card})` : `, now ${chance.now}`;
}

function remedy({ of, amount, canRecruit }: Lack): Phrase {
  if (of === "advantages") return `Draw ${amount} more ${amount === 1 ? "advantage" : "advantages"}`;
  const short = `${amount} ${of === "combat" ? "Combat" : "Speed"} short`;
  return canRecruit
    ? t`${short}, so ${keyword("recruit", "recruit")}`
    : t`${short}, so ${keyword("rest", "rest")} or draw`;
}

export const english: GoalWords = {
  start: "Complete one of your missions, then the final one",
  reveal: "Reveal the final mission, then finish it first",
  watch: t`You have no try left at the ${keyword("crisis", "Crisis")}`,
  step: (mission, step, steps) => (steps === 1 ? mission : t`${mission} ${step}/${steps}`),
  attempt: (mission, area, chance) => t`${mission}${area ? t` at ${area}` : ""}${now(chance)}`,
  seek: (mission, kinds) => t`${mission}. ${keyword("seek", "Seek")} a new area for it: ${series(kinds, ", ", " or ")}`,
  prepare: (mission, lack) => t`${mission}. ${remedy(lack)}`,
  crisis: (mission, chance) => t`${mission} in the ${keyword("crisis", "Crisis")}${now(chance)}`,
};
