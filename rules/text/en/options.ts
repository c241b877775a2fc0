import type { Fate } from "../../cards/schema/effect";
import type { Asked, Choice } from "../../engine/prompt";
import { isTrap } from "../facts";
import { abilityLabel } from "../layout";
import type { Names } from "../names";
import { join, type Phrase, t } from "../parts";
import { branchOf } from "../scene";
import { inline } from "../sentences";
import { cardWords } from "./cards";
import { sentencesOf } from "./effects";
import { capital, marks, YOU } from "./grammar";
import { advantages } from "./terms";

/** For each question: the label of `pass`, and the verb that goes before a picked card or area. */
const LABELS: Record<Asked["kind"], { pass?: string; pick?: string }> = {
  keepCharacter: { pick: "Keep" },
  giveUpAdvantage: { pick: "Give up" },
  reset: { pass: "I’m ready" },
  movement: {},
  interaction: { pass: "Do nothing" },
  explore: {},
  reward: { pass: "Take nothing" },
  fight: { pass: "No more cards" },
  hire: { pass: "Hire nobody", pick: "Hire" },
  takeAdvantage: { pass: "Take nothing", pick: "Take" },
  discardArea: { pick: "Discard" },
  saveArea: { pass: "Let it go", pick: "Discard" },
  reveal: { pass: "Not yet" },
  steal: { pass: "Take nothing" },
  moment: { pass: "Don’t interrupt" },
  pickCharacter: {},
  discard: { pick: "Discard" },
  branch: {},
  destination: { pass: "Stay put", pick: "Move to" },
  reclaim: { pass: "Take nothing", pick: "Take" },
  composeTrade: {},
  answerTrade: { pass: "Decline" },
  tradeBack: { pick: "Give" },
  payer: { pick: "Exhaust" },
  target: { pick: "Choose" },
  cost: { pick: "Discard" },
};

const FATES: Record<Fate, string> = { exhaust: "Exhaust", ready: "Ready", nullify: "Nullify", kill: "Lose" };

function picked(names: Names, question: Asked, what: Phrase): Phrase {
  if (question.kind === "target" && isTrap(names, question.card)) return t`Lay it in ${what}`;
  return join(
    [question.kind === "pickCharacter" ? FATES[question.fate] : (LABELS[question.kind].pick ?? ""), what],
    " ",
  );
}

export function option(names: Names, question: Asked, choice: Choice): Phrase {
  switch (choice.do) {
    case "pass":
      return LABELS[question.kind].pass ?? "Pass";
    case "back":
      return "Back";
    case "reveal":
      return "Reveal the final mission";
    case "rest":
      return "Rest";
    case "send":
      return "Send offer";
    case "accept":
      return "Accept";
    case "explore":
      return "Roll the die";
    case "steal":
      return "Steal an advantage";
    case "recruit":
      return "Recruit a character";
    case "legend":
      return "Recruit a legend";
    case "special":
      return "Take the EX reward";
    case "draw":
      return t`Draw ${advantages(choice.count)}`;
    case "play":
      return t`${isTrap(names, choice.card) ? "Lay" : "Play"} ${names.card(choice.card)}`;
    case "discard":
      return t`${LABELS[question.kind].pick ?? "Discard"} ${names.card(choice.card)}${choice.inPlay ? " from play" : ""}`;
    case "pickCard":
      return picked(names, question, names.card(choice.card));
    case "give":
      return t`Give ${names.card(choice.card)}`;
    case "attempt":
      return t`Attempt ${names.card(choice.card)}`;
    case "use":
      return abilityLabel(cardWords, names, choice.card, choice.ability) ?? t`Use ${names.card(choice.card)}`;
    case "request":
      return t`Ask for ${choice.card ? names.card(choice.card) : "an advantage"}`;
    case "withdraw":
      return choice.card ? t`Remove ${names.card(choice.card)}` : "Ask for one advantage fewer";
    case "move":
      return t`${choice.stay ? "Stay in" : "Move to"} ${names.card(choice.area)}`;
    case "pickArea":
      return picked(names, question, names.card(choice.area));
    case "seek":
      return t`Seek ${choice.area ? names.card(choice.area) : "a new area"}`;
    case "attack":
      return t`Attack ${names.seat(choice.seat)}`;
    case "trade":
      return t`Trade with ${names.seat(choice.seat)}`;
    case "pickSeat":
      return picked(names, question, names.seat(choice.seat));
    case "branch": {
      const { scene, effects } = branchOf(names, question, choice.index);
      return capital(inline(marks, sentencesOf(scene, YOU, effects)));
    }
  }
}
