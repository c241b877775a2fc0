import type { Lack } from "../../forecast/quests";
import { keyword, type Phrase, series, t } from "../parts";
import type { Chance, GoalWords } from "./words";

function now(chance: Chance | null): Phrase {
  if (!chance) return "";
  return chance.help ? t`, now ${chance.now} (${chance.help.chance} with ${chance.help.card})` : `, now ${chance.now}`;
}

function remedy({ of, amount, canRecruit }: Lack): Phrase {
  if (of === "advantages") return `needs ${amount} more ${amount === 1 ? "advantage" : "advantages"} in hand`;
  const how = canRecruit ? keyword("recruit", "Recruit") : t`${keyword("rest", "Rest")} or draw`;
  return t`needs ${amount} more ${of === "combat" ? "Combat" : "Speed"}. ${how}.`;
}

export const english: GoalWords = {
  start: "complete a mission, then the final one",
  reveal: "reveal the final mission, and finish it first",
  watch: t`none is left, as you have no try at the ${keyword("crisis", "Crisis")}`,
  step: (mission, step, steps) => (steps === 1 ? mission : t`step ${step} of ${mission}`),
  attempt: (mission, area, chance) => t`${mission}${area ? t` at ${area}` : ""}${now(chance)}`,
  seek: (mission, kinds) => t`${mission}. ${keyword("seek", "Seek")} a new area for it: ${series(kinds, ", ", " or ")}`,
  prepare: (mission, lack) => t`${mission} ${remedy(lack)}`,
  crisis: (mission, chance) => t`${mission} in the ${keyword("crisis", "Crisis")}${now(chance)}`,
};
