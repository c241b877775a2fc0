import type { Fate } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import { isPlay } from "../engine/plays";
import type { Asked, Choice } from "../engine/prompt";
import { areaWorth } from "./areas";
import { cardWorth } from "./cards";
import { attackWorth } from "./fights";
import { liveWorth } from "./live";
import { shouldReveal } from "./missions";
import { keepWorth, moveWorth, restWorth, seekWorth } from "./movement";
import { appraise, exhaustingCost, partingCost, playWorth } from "./plays";
import type { Random } from "./random";
import { castOffWorth } from "./reset";
import { rewardWorth } from "./rewards";
import { type Situation, sideAt } from "./situation";
import { NO_SHIFT } from "./strength";
import { acceptanceWorth, composing, proposalWorth } from "./trade";

/** Passing scores 0, so anything that scores less is left undone. */
type Scorer = (choice: Choice) => number;

/** For what does not use up the turn, and so comes before whatever does. */
const FIRST = 1000;
const NEVER = -FIRST;

function onCard(score: (card: CardId) => number): Scorer {
  return (choice) => ("card" in choice && choice.card !== null ? score(choice.card) : 0);
}

function onArea(score: (area: CardId) => number): Scorer {
  return (choice) => (choice.do === "pickArea" ? score(choice.area) : 0);
}

function movementScore(s: Situation, choice: Choice): number {
  if (choice.do === "move") return moveWorth(s, s.set.area(choice.area));
  return choice.do === "seek" ? seekWorth(s, choice.area) : restWorth(s);
}

function interactionScore(s: Situation, choice: Choice, random: Random): number {
  if (choice.do === "attack") return attackWorth(s, sideAt(s, choice.seat));
  // A bot remembers no refusal, so it holds back at times rather than make one offer round after round.
  return choice.do === "trade" && random() < 0.6 ? proposalWorth(s, sideAt(s, choice.seat)) : NEVER;
}

function victimScore(s: Situation, fate: Fate, card: CardId): number {
  if (fate === "exhaust" || fate === "ready") return exhaustingCost(s, card) * (fate === "ready" ? 1 : -1);
  return -cardWorth(s, card);
}

function scorerFor(s: Situation, question: Asked, random: Random): Scorer {
  const { set, me } = s;
  switch (question.kind) {
    case "keepCharacter":
    case "hire":
    case "takeAdvantage":
    case "reclaim":
      return onCard((card) => cardWorth(s, card));
    case "giveUpAdvantage":
    case "discard":
    case "cost":
    case "tradeBack":
      return onCard((card) => -cardWorth(s, card));
    case "reset":
      return (choice) => (choice.do === "discard" && !choice.inPlay ? castOffWorth(s, choice.card) : NEVER);
    case "movement":
      return (choice) => movementScore(s, choice);
    case "interaction":
      return (choice) => interactionScore(s, choice, random);
    case "reward":
      return (choice) => (me.area ? rewardWorth(s, me, me.area, choice, NO_SHIFT) : 0);
    case "explore":
    case "fight":
    case "moment":
    case "reveal":
    case "steal":
      return () => 1;
    case "discardArea":
      return onArea((area) => -areaWorth(s, me, set.area(area)) - keepWorth(s, set.area(area)));
    case "saveArea":
      return onCard((card) => keepWorth(s, set.area(question.area)) - partingCost(s, card) - 0.5);
    case "destination":
      return onArea((area) => areaWorth(s, me, set.area(area)));
    case "answerTrade":
      return () => acceptanceWorth(s, sideAt(s, question.from), question.offer);
    case "composeTrade": {
      const isNext = composing(s, sideAt(s, question.offer.to), question.offer);
      return (choice) => (isNext(choice) ? 1 : 2 * NEVER);
    }
    case "pickCharacter":
      return onCard((card) => victimScore(s, question.fate, card));
    case "payer":
      return onCard((card) => -exhaustingCost(s, card));
    case "target": {
      const [play] = s.view.engine.deciding?.draft ?? [];
      return isPlay(play) ? appraise(s, play).worth : () => 0;
    }
    case "branch":
      return (choice) =>
        choice.do === "branch" ? liveWorth(s, question.branches[choice.index] ?? [], me, { card: question.card }) : 0;
  }
}

/** Scores the options of a prompt. The bot takes the highest. */
export function scorer(s: Situation, question: Asked, random: Random): Scorer {
  const particular = scorerFor(s, question, random);
  return (choice) => {
    if (isPlay(choice)) {
      const worth = playWorth(s, choice);
      return worth > 0 ? FIRST + worth : NEVER;
    }
    if (choice.do === "reveal") return shouldReveal(s) ? 2 * FIRST : NEVER;
    // Backing out would only lead to the same first pick again.
    if (choice.do === "back") return NEVER;
    return choice.do === "pass" ? 0 : particular(choice);
  };
}
