import { cardWorth, characterWorth } from "../../bots/cards";
import { liveWorth } from "../../bots/live";
import { keepWorth } from "../../bots/movement";
import { exhaustingCost } from "../../bots/plays";
import { bestOf, sum } from "../../bots/worth";
import { flattenEffects } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import { exposedTo } from "../../engine/characters";
import { PASS } from "../../engine/menus/menu";
import { amountFor } from "../../engine/totals";
import type { Decision, Position } from "./position";

// The habits that answer a question in which no card is played.

export function takeCard({ question }: Position): Decision | null {
  return question.kind === "steal" ? { picks: [{ do: "steal" }] } : null;
}

export function declineTrades({ question }: Position): Decision | null {
  return question.kind === "answerTrade" ? { picks: [PASS] } : null;
}

/** The Combat and Speed that a character always adds. */
function strengthOf({ game, seat }: Position, id: CardId): number {
  const { combat, speed, passives } = game.set.character(id);
  const lasting = passives.filter(({ stat, when }) => !when && (stat === "combat" || stat === "speed"));
  return combat + speed + sum(lasting, ({ amount }) => amountFor(game, seat, amount));
}

export function weakestDies(position: Position): Decision | null {
  const { game, seat, question, situation } = position;
  if (question.kind !== "pickCharacter" || question.fate !== "kill") return null;
  const use = (id: CardId): number => characterWorth(situation, situation.me, id);
  const [card] = exposedTo(game, seat, "kill").sort(
    (a, b) => strengthOf(position, a) - strengthOf(position, b) || use(a) - use(b),
  );
  return card ? { picks: [{ do: "pickCard", card }], cards: [card] } : null;
}

export function giveUpLeast({ game, seat, question, situation }: Position): Decision | null {
  if (question.kind === "discard") {
    const ranked = game.party(seat).hand.toSorted((a, b) => cardWorth(situation, a) - cardWorth(situation, b));
    const cards = ranked.slice(0, question.count);
    return { picks: cards.map((card) => ({ do: "discard", card })), cards, about: question.card };
  }
  if (question.kind !== "pickCharacter" || question.fate !== "exhaust") return null;
  const card = bestOf(exposedTo(game, seat, "exhaust"), (id) => -exhaustingCost(situation, id));
  if (!card) return null;
  return { picks: [{ do: "pickCard", card }], exhausted: card, ...(question.card && { about: question.card }) };
}

/** A choice with a death in it, or one on the player's own card, stays theirs. */
export function eventChoices({ game, question, situation }: Position): Decision | null {
  if (question.kind !== "branch") return null;
  const { card, branches } = question;
  const { kind } = game.set.card(card);
  if (kind !== "encounter" && kind !== "area") return null;
  if (flattenEffects(branches.flat()).some((effect) => effect.do === "kill")) return null;
  const best = bestOf(branches, (branch) => liveWorth(situation, branch, situation.me, { card }));
  return best ? { picks: [{ do: "branch", index: branches.indexOf(best) }], about: card } : null;
}

export function letAreasGo({ game, question, situation }: Position): Decision | null {
  if (question.kind !== "saveArea" || keepWorth(situation, game.set.area(question.area)) > 0) return null;
  return { picks: [PASS], about: question.area };
}
