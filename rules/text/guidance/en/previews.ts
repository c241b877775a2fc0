import type { CardId } from "../../../cards/schema/terms";
import type { Asked, Choice } from "../../../engine/prompt";
import type { Cost, Guard, Warning } from "../../../guidance/consequences";
import { REVEALING } from "../../en/prompts";
import { whose } from "../../en/seats";
import { EXPELLED, fateWord, GUARDIAN, LEGEND, TRAP } from "../../en/terms";
import { isTrap } from "../../facts";
import type { Names } from "../../names";
import { type Phrase, t } from "../../parts";
import { abilitiesOf } from "../../scene";
import type { PreviewWords } from "../words";

export function entering(names: Names, area: CardId, guard: Guard): PreviewWords {
  const enter = t`Enter ${names.card(area)}?`;
  if (guard.is === "unknown") {
    return {
      question: t`${enter} Something guards it.`,
      note: t`You face its hidden ${GUARDIAN} as you enter.`,
      action: "Enter and face it",
    };
  }
  const question = t`${enter} It is guarded by ${names.card(guard.card)}.`;
  if (guard.is === "creature")
    return { question, note: t`Lose the fight and you are ${EXPELLED}.`, action: "Enter and fight" };
  const note =
    guard.is === "event"
      ? "The event happens to you as you enter."
      : "That is above the area’s level, so it does nothing.";
  return { question, note, action: "Enter" };
}

const PICKS: Partial<Record<Asked["kind"], string>> = {
  keepCharacter: "Keep",
  giveUpAdvantage: "Give up",
  hire: "Hire",
  takeAdvantage: "Take",
  reclaim: "Take",
  discardArea: "Discard",
  saveArea: "Discard and save",
  destination: "Move here",
  payer: "Exhaust",
};

export function preview(names: Names, question: Asked, choice: Choice): PreviewWords {
  switch (choice.do) {
    case "move":
      return { note: "You explore it later this round.", action: choice.stay ? "Stay here" : "Move here" };
    case "seek":
      return { note: t`It joins the table, and you enter it and face its hidden ${GUARDIAN}.`, action: "Seek" };
    case "rest":
      return {
        question: "Rest this round?",
        note: "You explore nothing now, and have +2 Combat and +2 Speed next round.",
        action: "Rest",
      };
    case "attack":
      return { note: t`The loser is ${EXPELLED}, and the winner may steal an advantage.`, action: "Attack" };
    case "trade":
      return { note: "You put an offer together first, and can still go back.", action: "Make an offer" };
    case "accept":
      return { question: "Accept the trade?" };
    case "reveal":
      return { note: REVEALING };
    case "recruit":
      return { note: "The top character of the deck joins your party.", action: "Recruit" };
    case "legend":
      return { note: t`You discard an advantage, and a ${LEGEND} joins your party.`, action: "Legend" };
    case "draw":
      return { note: "Only you see what you draw.", action: `Draw ${choice.count}` };
    case "play":
      return { action: isTrap(names, choice.card) ? "Lay trap" : "Play" };
    case "use":
      return { action: abilitiesOf(names, choice.card).length > 1 ? `Use ability ${choice.ability + 1}` : "Use" };
    case "attempt":
      return { action: "Attempt" };
    case "give":
      return { action: "Give" };
    case "discard":
      return { action: PICKS[question.kind] ?? "Discard" };
    default:
      return { action: PICKS[question.kind] };
  }
}

export function cost(names: Names, price: Cost): Phrase {
  const exhausts = fateWord("exhaust", "exhausts");
  if (price.is === "exhausts") return t`It ${exhausts} ${names.card(price.card)}.`;
  if (price.is === "exhaustsOne") return t`It ${exhausts} a character of your choice.`;
  return price.is === "discardsOne" ? "It costs an advantage." : "It works once a round.";
}

export function warning(names: Names, risk: Warning): Phrase {
  switch (risk.is) {
    case "trap":
      return t`${whose(names, risk.owner, "Your")} ${TRAP} lies there, and would spring on you.`;
    case "trapAtHome":
      return "You are there now. Move away, or it springs on you.";
    case "progressLost":
      return t`Leaving erases your progress on ${names.card(risk.card)}.`;
    case "replaces":
      return t`You would have to discard ${names.card(risk.card)}.`;
    case "characterLeaves":
      return t`Discarding takes ${names.card(risk.card)} out of your party, and a rival may hire them.`;
    case "missionShown":
      return "Trying it shows this secret mission to everyone.";
    case "noReward":
      return "You give up this round’s reward.";
  }
}
