import type { Effect } from "../../cards/schema/effect";
import type { Condition } from "../../cards/schema/modifier";
import type { Game } from "../../engine/game";
import type { Seat } from "../../engine/state";
import { amountFor, holds, PARTY_LIMIT } from "../../engine/totals";

/** What effects bring their player, in the few terms that a playout has time for. */
export interface Lift {
  combat: number;
  speed: number;
  /** Advantages gained. A recruit counts as several. */
  cards: number;
  reroll: number;
}

/** `now` reads conditions as they stand, and `attempt` as they would in a fight with a mission's foe. */
export type Occasion = "now" | "attempt";

const RECRUIT = 4;

export function applies(game: Game, seat: Seat, when: Condition | undefined, occasion: Occasion): boolean {
  if (!when || occasion === "now") return holds(game, seat, when);
  if (when.is === "fightingCreature") return !when.kinds;
  return when.is === "attempting" || (when.is !== "fightingParty" && when.is !== "inArea" && holds(game, seat, when));
}

export function liftOf(game: Game, seat: Seat, effects: readonly Effect[], occasion: Occasion): Lift {
  const lift = { combat: 0, speed: 0, cards: 0, reroll: 0 };
  const add = (nodes: readonly Effect[] | undefined, share: number): void => {
    for (const node of nodes ?? []) {
      if (node.do === "boost" && node.during !== "nextRound") {
        lift[node.stat] += share * amountFor(game, seat, node.amount);
      } else if (node.do === "foe") lift.combat -= share * node.amount;
      else if (node.do === "draw") lift.cards += share * node.count;
      else if (node.do === "steal" || node.do === "reclaim") lift.cards += share * 1.3;
      else if (node.do === "recruit" && game.party(seat).characters.length < PARTY_LIMIT) lift.cards += share * RECRUIT;
      else if (node.do === "reroll") lift.reroll += share;
      else if (node.do === "if") add(applies(game, seat, node.when, occasion) ? node.effects : node.otherwise, share);
      else if (node.do === "for") add(node.effects, node.who === "everyone" ? 0 : -share);
      else if (node.do === "choose") for (const branch of node.branches) add(branch, share * 0.8);
      else if (node.do === "roll") {
        let from = 0;
        for (const result of node.results) {
          add(result.effects, (share * (result.upTo - from)) / 6);
          from = result.upTo;
        }
      }
    }
  };
  add(effects, 1);
  return lift;
}
