import { cardWorth, characterWorth } from "../../bots/cards";
import { liveWorth } from "../../bots/live";
import { keepWorth } from "../../bots/movement";
import { exhaustingCost } from "../../bots/plays";
import { bestOf, sum } from "../../bots/worth";
import { type Fate, flattenEffects } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import { exposedTo } from "../../engine/characters";
import { itemAt } from "../../engine/lists";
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

/** Of two who are as strong, the one whose skills and abilities are of less use. */
function weakest(position: Position, fate: Fate): CardId {
  const { game, seat, situation } = position;
  const use = (id: CardId): number => characterWorth(situation, situation.me, id);
  const ranked = exposedTo(game, seat, fate).sort(
    (a, b) => strengthOf(position, a) - strengthOf(position, b) || use(a) - use(b),
  );
  return itemAt(ranked, 0);
}

/** The characters that can meet a fate, from the one with the least to pay for or do to the one with the most. */
function idlestFirst({ game, seat, situation }: Position, fate: Fate): CardId[] {
  return exposedTo(game, seat, fate).sort((a, b) => exhaustingCost(situation, a) - exhaustingCost(situation, b));
}

export function weakestDies(position: Position): Decision | null {
  const { question } = position;
  if (question.kind !== "pickCharacter" || question.fate !== "kill") return null;
  const card = weakest(position, "kill");
  return { picks: [{ do: "pickCard", card }], cards: [card] };
}

export function giveUpLeast(position: Position): Decision | null {
  const { game, seat, question, situation } = position;
  if (question.kind === "discard") {
    const ranked = game.party(seat).hand.toSorted((a, b) => cardWorth(situation, a) - cardWorth(situation, b));
    const cards = ranked.slice(0, question.count);
    return { picks: cards.map((card) => ({ do: "discard", card })), cards, about: question.card };
  }
  if (question.kind !== "pickCharacter" || question.card === null) return null;
  const { fate, card: about } = question;
  if (fate !== "exhaust" && fate !== "nullify") return null;
  const card = fate === "nullify" ? weakest(position, fate) : itemAt(idlestFirst(position, fate), 0);
  return { picks: [{ do: "pickCard", card }], about, [fate === "nullify" ? "nullified" : "exhausted"]: card };
}

/** A choice with a death in it, or one on the player's own card, stays theirs. */
export function eventChoices(position: Position): Decision | null {
  const { game, question, situation } = position;
  if ((question.kind !== "branch" && question.kind !== "pickCharacter") || question.card === null) return null;
  const about = question.card;
  if (!["encounter", "area"].includes(game.set.card(about).kind)) return null;
  if (question.kind === "pickCharacter") {
    const card = question.fate === "ready" ? idlestFirst(position, "ready").at(-1) : undefined;
    return card ? { picks: [{ do: "pickCard", card }], about } : null;
  }
  const { branches } = question;
  if (flattenEffects(branches.flat()).some((effect) => effect.do === "kill")) return null;
  const best = bestOf(branches, (branch) => liveWorth(situation, branch, situation.me, { card: about }));
  return best ? { picks: [{ do: "branch", index: branches.indexOf(best) }], about } : null;
}

export function letAreasGo({ game, question, situation }: Position): Decision | null {
  if (question.kind !== "saveArea" || keepWorth(situation, game.set.area(question.area)) > 0) return null;
  return { picks: [PASS], about: question.area };
}
