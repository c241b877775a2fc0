import { abilityOf } from "../../cards/contents";
import type { Game } from "../../engine/game";
import { actionOf, type Play } from "../../engine/plays";
import type { Seat } from "../../engine/state";
import { combatIn, fightOf, totalOf } from "../../engine/totals";
import { checkOdds } from "../../odds";
import { WORTH } from "../worth";
import { readKit } from "./kit";
import { type Lift, liftOf } from "./lifts";
import { passOdds, winOdds } from "./quests";
import { goalsOf, prizeOf } from "./turns";

// When a party in a playout plays a card or uses an ability.

const CARD_COST = 0.9;

/** What a party loses if it is stopped now. */
function stakeNow(game: Game, seat: Seat): number {
  const { stack, phase, crisisRound } = game.state;
  if (phase === "crisis") return WORTH.win;
  const kit = readKit(game, seat);
  const attempt = stack.findLast((frame) => frame.kind === "attempt");
  const goal = attempt?.seat === seat && goalsOf(game, kit).find(({ card }) => card.id === attempt.card);
  if (goal) return prizeOf(kit, goal);
  return crisisRound === null ? 5 : 9;
}

/** With the dice, once they are rolled, and less a point against a party, since a tie is then no win. */
function leadInFight(game: Game, seat: Seat): number | null {
  const fight = fightOf(game, seat);
  if (!fight) return null;
  const [first = 0, second = 0] = fight.dice;
  const lead = combatIn(game, fight, fight.seat) + first - combatIn(game, fight, fight.against) - second;
  return (fight.seat === seat ? lead : -lead) - (typeof fight.against === "number" && fight.dice.length === 0 ? 1 : 0);
}

/** How much a lift raises the chance of getting through the matter in hand. */
function oddsGained(game: Game, seat: Seat, lift: Lift): number {
  const { stack } = game.state;
  const lead = leadInFight(game, seat);
  if (lead !== null) {
    if (fightOf(game, seat)?.dice.length)
      return lead < 0 && (lift.reroll > 0 ? lead > -4 : lift.combat >= -lead) ? 0.4 : 0;
    // Far behind, a card still counts for making the next one matter, and for keeping a character alive.
    return Math.max(winOdds(lead + lift.combat) - winOdds(lead), lead < 0 && lead > -9 ? lift.combat * 0.06 : 0);
  }
  const roll = stack.findLast((frame) => frame.kind === "roll");
  if (roll?.purpose.of === "check" && roll.scope.seat === seat) {
    const speed = totalOf(game, seat, "speed").value;
    const short = roll.purpose.over + 1 - speed - (roll.dice[0] ?? 0);
    return short > 0 ? Math.max(lift.reroll * checkOdds(speed, roll.purpose.over), Number(lift.speed >= short)) : 0;
  }
  const attempt = stack.findLast((frame) => frame.kind === "attempt");
  if (attempt?.seat !== seat || attempt.tasks.length === 0) return 0;
  const kit = { ...readKit(game, seat), held: { combat: 0, speed: 0 } };
  return passOdds(game, { ...kit, held: lift }, attempt.tasks, null) - passOdds(game, kit, attempt.tasks, null);
}

/** What a play brings and costs. Null for a trap, which playouts leave in the hand. */
export function readPlay(game: Game, seat: Seat, play: Play): { lift: Lift; gain: number } | null {
  const card = game.set.card(play.card);
  const ability = play.do === "use" ? abilityOf(card, play.ability) : null;
  const advantage = !ability && card.kind === "advantage" ? card : null;
  const action = advantage ? actionOf(advantage) : ability;
  if (!action || advantage?.form === "trap") return null;
  const lift = liftOf(game, seat, action.effects, "now");
  if (advantage && advantage.form !== "instant") return { lift, gain: game.party(seat)[advantage.form] ? -1 : 1 };
  const top = game.state.stack.at(-2);
  const ownDeath = top?.kind === "moment" && top.moment.on === "death" && top.moment.seat === seat;
  const saved = ownDeath && action.effects.some((effect) => effect.do === "rescue") ? WORTH.character : 0;
  return { lift, gain: lift.cards + saved - (advantage || ability?.cost === "discard" ? CARD_COST : 0.05) };
}

/** Above 0 when the play is worth making. */
export function playScore(game: Game, seat: Seat, play: Play): number {
  const read = readPlay(game, seat, play);
  if (!read) return -1;
  const { lift, gain } = read;
  const gained = lift.combat > 0 || lift.speed > 0 || lift.reroll > 0 ? oddsGained(game, seat, lift) : 0;
  // A card in hand would be as good on another day, so an ability goes first.
  const free = gained > 0 && gain > -CARD_COST / 2 ? WORTH.win : 0;
  return gain + free + (gained > 0 ? gained * stakeNow(game, seat) : 0);
}
