import type { Fate } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import type { Asked, Moment, Offer } from "../../engine/prompt";
import { DEADLY_MARGIN } from "../../odds";
import { isEmptyOffer, isTrap } from "../facts";
import type { Wording } from "../guidance/words";
import type { Names } from "../names";
import { die, join, keyword, type Phrase, t } from "../parts";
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
  const opponent = defender === null ? "the creature’s" : whose(names, defender);
  return t`${who(names, seat)} rolled ${own} against ${opponent} ${other}`;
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

const FATES: Record<Fate, [verb: Phrase, consequence: string]> = {
  exhaust: [t`to ${fateWord("exhaust", "exhaust")}`, "They can’t use abilities or pay for cards until next round."],
  ready: [t`to ${fateWord("ready", "ready")}`, "They will be able to act again."],
  nullify: [t`to ${fateWord("nullify", "nullify")}`, "They add nothing to your party until next round."],
  kill: ["to die", "They leave your party."],
};

function targetText(names: Names, card: CardId): Wording {
  if (isTrap(names, card)) {
    return [
      t`Where will you lay ${names.card(card)}?`,
      t`The ${TRAP} hits every party there after Movement, even yours.`,
    ];
  }
  const target = targetOf(names, card);
  return [
    t`Choose ${target ? aTarget(target) : "a target"} for ${names.card(card)}.`,
    "Nothing is spent until you confirm.",
  ];
}

export const REVEALING = t`The first to finish it wins, and the countdown to the ${CRISIS} begins.`;

export function wording(names: Names, question: Asked): Wording {
  switch (question.kind) {
    case "keepCharacter":
      return ["Who starts your party?", "Keep one character. The other goes back into the deck."];
    case "giveUpAdvantage":
      return ["Which advantage will you give up?", "The rest are your starting hand."];
    case "reset":
      return ["Prepare for the new round.", "Play Reset cards, or discard what you don’t want."];
    case "movement":
      return [
        "Where will your party go?",
        t`Explore an area, or ${keyword("rest", "rest")} to be stronger next round.`,
      ];
    case "interaction":
      return ["Attack or trade?", "Attack a rival in your area, or trade if you are both in trading areas."];
    case "explore":
      return ["Roll the die to explore your area.", "Get through what you meet to earn a reward."];
    case "reward":
      return ["Choose one reward.", "You made it through the area."];
    case "fight":
      return ["Play a card before the fight’s dice?", "Each side adds a die to its Combat. Higher wins."];
    case "hire":
      return ["Hire a character?", "You have the fewest, so you may take one that a rival just discarded."];
    case "takeAdvantage":
      return ["Take an advantage?", "You have the fewest, so you may take one that a rival just discarded."];
    case "discardArea":
      return ["Which area will you discard?", t`You found ${names.card(question.area)}, but the table is full.`];
    case "saveArea":
      return [
        t`Discard an advantage to save ${names.card(question.area)}?`,
        t`${whoDoes(names, question.seeker, "want")} ${names.card(question.area)} gone, to make room for a new area.`,
      ];
    case "reveal":
      return ["Mission complete! Reveal the final mission?", REVEALING];
    case "steal":
      return [
        "Steal a random advantage?",
        t`You beat ${whom(names, question.loser)}, so you may take one from their hand.`,
      ];
    case "moment":
      return [t`${momentText(names, question.moment)}.`, t`Do you want to ${keyword("interruption", "interrupt")}?`];
    case "pickCharacter": {
      if (question.card === null)
        return ["Which of your characters dies?", `You lost the fight by ${DEADLY_MARGIN} or more.`];
      const [verb, consequence] = FATES[question.fate];
      return [t`${names.card(question.card)}: choose one of your characters ${verb}.`, consequence];
    }
    case "discard":
      return [
        t`Choose ${advantages(question.count)} to discard.`,
        t`${names.card(question.card)} calls for a discard.`,
      ];
    case "branch":
      return ["Which effect do you want?", t`${names.card(question.card)} gives you a choice.`];
    case "destination":
      return ["Where will your party go?", t`${names.card(question.card)} moves you to another area.`];
    case "reclaim":
      return ["Which advantage will you take?", t`${names.card(question.card)} gives you one from the discards.`];
    case "composeTrade":
      return [
        t`What will you offer ${whom(names, question.offer.to)}?`,
        isEmptyOffer(question.offer)
          ? "Choose what to give and what to ask for."
          : t`So far: ${offerTerms(names, question.offer)}.`,
      ];
    case "answerTrade":
      return [t`Trade with ${whom(names, question.from)}?`, t`They offer you ${offerTerms(names, question.offer)}.`];
    case "tradeBack":
      return [
        t`Which advantage will you give ${whom(names, question.offer.from)}?`,
        question.left > 1 ? `The trade needs this one and ${question.left - 1} more.` : "It completes the trade.",
      ];
    case "payer":
      return [
        t`Who pays for ${names.card(question.card)}?`,
        t`That character is ${fateWord("exhaust", "exhausted")} until next round.`,
      ];
    case "target":
      return targetText(names, question.card);
    case "cost":
      return [
        "Which advantage will you discard?",
        t`That is the price of ${question.card ? t`using ${names.card(question.card)}` : t`recruiting a ${LEGEND}`}.`,
      ];
  }
}

export function prompt(names: Names, question: Asked): Phrase {
  return join(wording(names, question), " ");
}
