import type { Seat } from "../../../engine/state";
import type { Lack } from "../../../guidance/missing";
import type { Reason } from "../../../guidance/unplayable";
import { fact, whenever } from "../../en/conditions";
import { a, conjugate } from "../../en/grammar";
import { who, whoDoes, whom, whose } from "../../en/seats";
import { anArea, aTarget, typeName } from "../../en/terms";
import type { Names } from "../../names";
import { type Phrase, t } from "../../parts";

/** Inside a sentence: "you win", "Bo wins". */
export function does(names: Names, seat: Seat, verb: string): Phrase {
  return t`${whom(names, seat)} ${conjugate(verb, names.isViewer(seat) ? "plural" : "singular")}`;
}

const TIMES = {
  reset: "on your turn in the Reset phase",
  movement: "on your turn in the Movement phase, before you move",
  combat: "in a fight of yours, before the dice",
} as const;

export function reason(names: Names, why: Reason): Phrase {
  switch (why.is) {
    case "notYourTurn":
      return "It is not your turn.";
    case "otherQuestion":
      return "Answer the open question first.";
    case "nullified":
      return "A nullified character has no abilities until next round.";
    case "exhausted":
      return "An exhausted character can’t use abilities until next round.";
    case "emptyHand":
      return "It costs an advantage, and your hand is empty.";
    case "used":
      return "It works once a round, and has been used.";
    case "timing":
      return `It works only ${TIMES[why.timing]}.`;
    case "otherMoment":
      return t`It works only ${whenever(names, why.answers)}.`;
    case "condition":
      return t`It works only if you ${fact(names, why.when, "plural")}.`;
    case "target":
      return t`It has no target: it needs ${aTarget(why.target)}.`;
    case "payer":
      return why.hasSkill
        ? t`It needs a ready ${typeName(why.skill)} character, and yours can’t pay again until next round.`
        : t`It needs ${a(typeName(why.skill))} character, and your party has none.`;
  }
}

export function lack(names: Names, why: Lack): Phrase {
  switch (why.is) {
    case "apart":
      return "You can attack only a rival who is in your area.";
    case "sizes":
      return t`You can’t attack ${whom(names, why.seat)}: your parties differ in size by more than one.`;
    case "drew":
      return t`You drew with ${whom(names, why.seat)}, so you can’t fight again this round.`;
    case "noMarket":
      return "You can trade only from an area marked Trade.";
    case "partnerAway":
      return t`${whoDoes(names, why.seat, "be")} not in an area marked Trade.`;
    case "partnerLostTurn":
      return t`${who(names, why.seat)} lost their turn, and can’t trade this round.`;
    case "nothingToTrade":
      return t`You and ${whom(names, why.seat)} have nothing that could change hands.`;
    case "sought":
      return "Somebody has already sought a new area this round.";
    case "noAreasLeft":
      return "No area is left to seek.";
    case "noMissionReward":
      return "No mission can be tried here: this area has no mission reward.";
    case "noMissionDone":
      return t`Complete a mission of your own before you try ${names.card(why.card)}.`;
    case "wrongArea":
      return t`${names.card(why.card)} needs ${anArea(names, why.kinds)}.`;
    case "visited":
      return t`${names.card(why.card)} needs a different area for each step.`;
    case "price":
      return t`${names.card(why.card)} costs more advantages than you hold.`;
    case "partyFull":
      return "Your party is full, so you can’t recruit.";
    case "handFull":
      return "Your hand is full, so you can’t draw.";
    case "noDraw":
      return "A card in play leaves you nothing to draw here.";
    case "emptyOffer":
      return "An offer must move at least one card.";
    case "lastCharacter":
      return t`${who(names, why.seat)} must keep at least one character.`;
    case "overParty":
      return t`${whose(names, why.seat, "Your")} party would be over its limit of ${why.limit}. Even it out with a character.`;
    case "overHand":
      return t`${whose(names, why.seat, "Your")} hand would be over its limit of ${why.limit}. Even it out with an advantage.`;
  }
}
