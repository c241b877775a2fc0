import type { Asked } from "../../engine/prompt";
import type { HabitFollowed } from "../../orders/habit-notes";
import { and, or } from "../en/grammar";
import { whom, whose } from "../en/seats";
import type { Names } from "../names";
import { type Phrase, t } from "../parts";
import { type HabitLanguage, percentText } from "./language";

/** The play, and then whatever else it cost. */
function playText(names: Names, { played, cards, exhausted }: HabitFollowed, purpose: Phrase = ""): Phrase {
  if (!played) return "kept your cards";
  const isAbility = !cards.includes(played);
  const play = isAbility ? t`used the ability of ${names.card(played)}` : t`played ${names.card(played)}`;
  if (exhausted) return t`${play}${purpose}, exhausting ${exhausted === played ? "them" : names.card(exhausted)}`;
  return isAbility && cards.length > 0
    ? t`${play}${purpose}, discarding ${and(names.cards(cards))}`
    : t`${play}${purpose}`;
}

function deedText(names: Names, note: HabitFollowed): Phrase {
  const about = note.about ? names.card(note.about) : "";
  const cards = and(names.cards(note.cards));
  const odds = percentText(note.odds ?? 0);
  switch (note.habit) {
    case "combatCards":
    case "missionCards":
    case "freeAbilities":
      return t`${playText(names, note)}, as your chance was ${odds}`;
    case "rerollLoss":
      return playText(names, note, " for a reroll");
    case "saveCharacter":
      return playText(names, note, t` to save ${about}`);
    case "stopHarm":
      return playText(names, note, t` to stop ${about}`);
    case "freeCards":
      return playText(names, note);
    case "takeCard":
      return "chose to take a card from the loser";
    case "weakestDies":
      return t`chose ${cards}, your weakest character, to die`;
    case "giveUpLeast":
      if (note.nullified) return t`chose ${names.card(note.nullified)} for ${about} to nullify`;
      return t`${note.exhausted ? t`exhausted ${names.card(note.exhausted)}` : t`discarded ${cards}`} for ${about}`;
    case "eventChoices":
      return t`made the choice that ${about} offered`;
    case "letAreasGo":
      return t`did not save ${about}`;
    case "declineTrades":
      return "declined the trade";
  }
}

function occasion(names: Names, question: Asked): Phrase {
  if (question.kind === "fight") return "play a card in your fight";
  if (question.kind === "saveArea") return t`save ${names.card(question.area)}`;
  if (question.kind !== "moment") return "answer";
  const { moment } = question;
  switch (moment.on) {
    case "attack":
      return t`answer ${whose(names, moment.seat)} attack on ${whom(names, moment.defender)}`;
    case "roll":
      return t`answer ${whose(names, moment.seat)} roll`;
    case "attempt":
      return t`answer ${whose(names, moment.seat)} attempt at ${names.card(moment.card)}`;
    case "death":
      return t`answer the death of ${names.card(moment.card)}`;
    default:
      return t`answer ${names.card(moment.card)}`;
  }
}

export const english: HabitLanguage = {
  habits: (percent) => ({
    combatCards: `Play combat cards and abilities when my chance is below ${percent}%, the fewest that get me there.`,
    missionCards: `On a mission, play the fewest cards that bring my chance to ${percent}%, or as near as they can.`,
    freeAbilities: `Use abilities that cost no card when my chance in a fight is below ${percent}%.`,
    rerollLoss: "Reroll if I lost a fight or a Speed check, and a new die could change that.",
    saveCharacter: "Save my character from dying whenever I can.",
    stopHarm: "Cancel a trap, event or rival’s card that could harm my party.",
    freeCards:
      "Play interruptions that only gain me cards. In a planned Reset, play such cards if they are new to me, and a new organization or faction if I have none.",
    takeCard: "Take a card from the loser when I beat a rival.",
    weakestDies: "When one of my characters must die, the weakest goes first.",
    giveUpLeast: "When I must discard a card, or exhaust or nullify a character, pick the one I need least.",
    eventChoices: "When an encounter or area offers a choice with no life at stake, take what helps me most now.",
    letAreasGo: "Let a rival discard an area, unless it is the only place for one of my missions.",
    declineTrades: "Decline every trade.",
  }),
  followed: (names, note) => t`By habit, you ${deedText(names, note)}.`,
  overtaken: "A rival’s answer went first, so yours was not used and cost nothing.",
  missed(names, { question, cards }) {
    const could = cards.length > 0 ? t` You could have used ${or(names.cards(cards))}.` : "";
    return t`Time ran out to ${occasion(names, question)}, so you passed.${could}`;
  },
};
