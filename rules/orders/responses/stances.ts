import type { CardId } from "../../cards/schema/terms";
import { without } from "../../engine/lists";
import { canPlay, type Play, playChoices } from "../../engine/plays";
import type { Stance } from "../habits";
import type { Orders } from "../orders";
import type { Position } from "./position";
import { relevance } from "./relevance";

export function stanceOn({ stance, stances }: Orders, card: CardId): Stance {
  return (Object.hasOwn(stances, card) && stances[card]) || stance;
}

/** What the seat could play with this hand, each copy apart, and its abilities. */
function playsWith({ game, seat, question }: Position, hand: readonly CardId[]): Play[] {
  const cards = hand.filter((card) => canPlay(game, seat, game.set.advantage(card), question));
  const abilities = playChoices(game, seat, question).filter((play) => play.do === "use");
  return [...cards.map((card): Play => ({ do: "play", card })), ...abilities];
}

function worthAsking(position: Position, orders: Orders, plays: readonly Play[]): Play[] {
  const isRelevant = relevance(position, plays);
  return plays.filter((play) => {
    const stance = stanceOn(orders, play.card);
    return stance === "always" || (stance === "relevant" && isRelevant(play));
  });
}

/** The seat's plays that its stances call worth a question. */
export function playsWorthAsking(position: Position, orders: Orders): Play[] {
  return worthAsking(position, orders, playsWith(position, position.game.party(position.seat).hand));
}

/** Whether, for all that the others know, the seat's secrets could make this worth a question. */
export function mightBeWorthAsking(position: Position, orders: Orders): boolean {
  const { game, seat, question } = position;
  const { area, hand, secretMissions } = game.party(seat);
  const showsMission = question.kind === "reward" && area !== null && game.set.area(area).rewards.mission === true;
  if (showsMission && secretMissions.length > 0) return true;
  if (hand.length === 0) return false;
  if (question.kind === "saveArea") return true;
  const unseen = game.state.discards.advantage.reduce(without, game.set.decks.advantage);
  const plays = playsWith(position, unseen);
  return plays.some((play) => play.do === "play") && worthAsking(position, orders, plays).length > 0;
}
