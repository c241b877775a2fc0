import type { Fate } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import type { Asked, Moment, Offer } from "../../engine/prompt";
import { DEADLY_MARGIN } from "../../odds";
import { isEmptyOffer, isTrap } from "../facts";
import type { Names } from "../names";
import { die, keyword, type Phrase, t } from "../parts";
import { targetOf } from "../scene";
import { and } from "./grammar";
import { who, whoDoes, whom, whose } from "./seats";
import { advantages, aTarget, CRISIS, fateWord, LEGEND, SPEED_CHECK, TRAP } from "./terms";

/** One side of a trade. */
export function goods(names: Names, cards: readonly CardId[], unnamed = 0): Phrase {
  const all = [...names.cards(cards), ...(unnamed > 0 ? [advantages(unnamed)] : [])];
  return all.length > 0 ? and(all) : "nothing";
}

export function offerTerms(names: Names, offer: Offer): Phrase {
  const given = goods(names, [...offer.givenCharacters, ...offer.givenAdvantages]);
  return t`${given} for ${goods(names, offer.askedCharacters, offer.askedAdvantages)}`;
}

const ROLLS = { check: t`for a ${SPEED_CHECK}`, exploration: "to explore", card: "for a card" } as const;

function rollText(names: Names, { seat, of, defender, dice }: Extract<Moment, { on: "roll" }>): Phrase {
  const [own = "", other = ""] = dice.map(die);
  if (of !== "fight") return t`${who(names, seat)} rolled ${own} ${ROLLS[of]}`;
  const opponent = defender === null ? "the creature" : whom(names, defender);
  return t`${who(names, seat)} rolled ${own} in the fight, and ${opponent} rolled ${other}`;
}

function momentText(names: Names, moment: Moment): Phrase {
  const is = whoDoes(names, moment.seat, "be");
  switch (moment.on) {
    case "play":
      return t`${is} ${moment.ability ? "using an ability of" : "playing"} ${names.card(moment.card)}`;
    case "trap": {
      const victims = and(moment.victims.map((seat) => whom(names, seat)));
      return t`${whose(names, moment.seat, "Your")} ${TRAP}, ${names.card(moment.card)}, is springing on ${victims}`;
    }
    case "encounter":
      return t`${is} about to face ${names.card(moment.card)}`;
    case "attempt":
      return t`${is} attempting ${names.card(moment.card)}`;
    case "death":
      return t`${whose(names, moment.seat, "Your")} ${names.card(moment.card)} is about to die`;
    case "attack":
      return t`${is} attacking ${whom(names, moment.defender)}`;
    case "roll":
      return rollText(names, moment);
  }
}

const FATES: Record<Fate, Phrase> = {
  exhaust: t`to ${fateWord("exhaust", "exhaust")}. They can’t use abilities or pay for cards until next round`,
  ready: t`to ${fateWord("ready", "ready")}, so that they can act again`,
  nullify: t`to ${fateWord("nullify", "nullify")}. They add nothing to your party until next round`,
  kill: "to die",
};

function targetText(names: Names, card: CardId): Phrase {
  if (isTrap(names, card)) {
    return t`Choose an area for ${names.card(card)}. The ${TRAP} hits every party there after Movement, even yours.`;
  }
  const target = targetOf(names, card);
  return t`Choose ${target ? aTarget(target) : "a target"} for ${names.card(card)}.`;
}

export function prompt(names: Names, question: Asked): Phrase {
  switch (question.kind) {
    case "keepCharacter":
      return "Choose the character who starts your party. The other goes back into the deck.";
    case "giveUpAdvantage":
      return "Choose one advantage to give up. The rest are your starting hand.";
    case "reset":
      return "Prepare for the new round: play Reset cards or discard what you don’t want, then end your turn.";
    case "movement":
      return t`Where will your party go? Move to an area to explore it, or ${keyword("rest", "rest")} to be stronger next round.`;
    case "interaction":
      return "You may attack a rival in your area, or trade if you are both in trading areas.";
    case "explore":
      return "Roll the die to explore your area. Get through what you meet to earn a reward.";
    case "reward":
      return "You made it through the area. Choose one reward.";
    case "fight":
      return "You are in a fight: each side adds a die to its Combat. Play a card or ability before the roll?";
    case "hire":
      return "You have the fewest characters, so you may hire one that a rival just discarded.";
    case "takeAdvantage":
      return "You have the fewest advantages, so you may take one that a rival just discarded.";
    case "discardArea":
      return t`You found ${names.card(question.area)}, but the table is full. Choose an area to discard.`;
    case "saveArea":
      return t`${whoDoes(names, question.seeker, "want")} to discard ${names.card(question.area)} to make room for a new area. Discard an advantage to save it?`;
    case "reveal":
      return t`Mission complete! Reveal the final mission? The first to finish it wins, and the countdown to the ${CRISIS} begins.`;
    case "steal":
      return t`You beat ${whom(names, question.loser)}. Steal a random advantage from their hand?`;
    case "moment":
      return t`${momentText(names, question.moment)}. Do you want to ${keyword("interruption", "interrupt")}?`;
    case "pickCharacter":
      if (question.card === null)
        return `You lost the fight by ${DEADLY_MARGIN} or more. Choose one of your characters to die.`;
      return t`${names.card(question.card)}: choose one of your characters ${FATES[question.fate]}.`;
    case "discard":
      return t`${names.card(question.card)}: choose ${advantages(question.count)} to discard.`;
    case "branch":
      return t`${names.card(question.card)} gives you a choice. Pick one.`;
    case "destination":
      return t`${names.card(question.card)}: choose an area to move to.`;
    case "reclaim":
      return t`${names.card(question.card)}: choose an advantage to take from the discards.`;
    case "composeTrade": {
      const soFar = isEmptyOffer(question.offer) ? "" : t` So far: ${offerTerms(names, question.offer)}.`;
      return t`Choose what to give ${whom(names, question.offer.to)} and what to ask for.${soFar}`;
    }
    case "answerTrade":
      return t`${whoDoes(names, question.from, "offer")} you ${offerTerms(names, question.offer)}. Do you accept?`;
    case "tradeBack": {
      const rest = question.left > 1 ? t`, then ${question.left - 1} more` : "";
      return t`To complete the trade, choose an advantage to give ${whom(names, question.offer.from)}${rest}.`;
    }
    case "payer":
      return t`To pay for ${names.card(question.card)}, choose a character to ${fateWord("exhaust", "exhaust")}.`;
    case "target":
      return targetText(names, question.card);
    case "cost":
      return t`To ${question.card ? t`use ${names.card(question.card)}` : t`recruit a ${LEGEND}`}, choose an advantage to discard.`;
  }
}
