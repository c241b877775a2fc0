import type { CardId } from "../../../cards/schema/terms";
import type { Standing } from "../../../guidance/standing";
import { counted, or } from "../../en/grammar";
import { option } from "../../en/options";
import { wording } from "../../en/prompts";
import { CRISIS } from "../../en/terms";
import { sum } from "../../facts";
import type { Names } from "../../names";
import { keyword, type Phrase, t } from "../../parts";
import type { GuidanceWords } from "../words";
import { cost, entering, preview, warning } from "./previews";
import { does, lack, reason } from "./reasons";

function outcome(names: Names, standing: Standing): Phrase {
  switch (standing.of) {
    case "check": {
      const { speed, die, over, passes } = standing;
      return t`${sum({ value: speed, die })} ${passes ? "passes" : "fails"}: it must be over ${over}`;
    }
    case "exploration":
      if (standing.result === "special") return "that brings the area’s special result";
      return t`that brings ${standing.result === 0 ? "no encounter" : counted(standing.result, "encounter")}`;
    case "fight": {
      const { seat, totals, loser, isDraw, isDeadly } = standing;
      const [low, high] = [Math.min(...totals), Math.max(...totals)];
      if (isDraw) return `it is a draw at ${low}`;
      if (loser === null) return t`${does(names, seat, "win")} ${high} to ${low}`;
      return t`${does(names, loser, "lose")} ${low} to ${high}${isDeadly ? ", and a character dies" : ""}`;
    }
  }
}

function answerers(names: Names, cards: readonly CardId[]): Phrase {
  const interrupt = keyword("interruption", "interrupt");
  return cards.length > 0
    ? t`You can ${interrupt} with ${or(names.cards(cards))}.`
    : t`You have nothing to ${interrupt} with.`;
}

export const english: GuidanceWords = {
  gap: " ",
  wording,
  crisis: t`This is the ${CRISIS}: one try each, and the first to succeed wins the game.`,
  standing: (names, standing) => t`As it stands, ${outcome(names, standing)}.`,
  answerers,
  reason,
  lack,
  label: option,
  asking: (label) => t`${label}?`,
  confirm: "Confirm",
  preview,
  entering,
  cost,
  warning,
};
