import { powersOf } from "../cards/contents";
import type { Trigger } from "../cards/schema/action";
import type { CardId } from "../cards/schema/terms";
import { distinct } from "../engine/lists";
import { actionFor, type Play } from "../engine/plays";
import { cardsInForce } from "../engine/totals";
import { type Chances, compare } from "./chances";
import { type Contest, contestsOf } from "./contests";
import type { Stake, StakeKind } from "./stakes";
import { Tree } from "./tree";
import { weigh } from "./weigh";
import type { World } from "./world";

/** The chances if the viewer plays this one advantage, or an ability of this card, when it does most good. */
export interface Help extends Chances {
  card: CardId;
}

/** The viewer's chances if nobody plays another card or uses another ability. */
export interface Forecast extends Chances {
  stake: StakeKind;
  contests: Contest[];
  /** Best first. None are tried against a hidden encounter. */
  helps: Help[];
}

export interface Reckoning {
  chances: Chances;
  /** Whether dice are still to be rolled, and whether a hidden encounter is still to be turned up. */
  rolls: boolean;
  draws: boolean;
}

export function reckon(world: World, stake: Stake, spare: Play | null = null): Reckoning {
  const tree = new Tree(stake);
  const root = world.fork(world.effort.forFigure());
  root.spare = spare;
  const chances = weigh(tree.grow(root), root);
  return { chances, rolls: tree.forks.has("dice"), draws: tree.forks.has("card") };
}

/** A roll that is yet to come is left out: each of its faces would have to be weighed, and it gets a prompt of its own. */
function mayCome({ game }: World, { on }: Trigger): boolean {
  if (on !== "roll" && on !== "play" && on !== "trap") return true;
  return game.state.stack.some(({ kind }) => kind === (on === "roll" ? "moment" : "play"));
}

function playsInReserve(world: World): Play[] {
  const { game, seat } = world;
  const party = game.party(seat);
  const advantages = distinct(party.hand).map((card): Play => ({ do: "play", card }));
  const abilities = cardsInForce(party).flatMap((card) =>
    powersOf(game.set.card(card)).abilities.map((_, ability): Play => ({ do: "use", card, ability })),
  );
  return [...abilities, ...advantages].filter((play) => {
    const { timing, answers } = actionFor(game.set, play);
    if (timing !== "interruption") return timing === "combat";
    return answers?.some((trigger) => mayCome(world, trigger)) ?? true;
  });
}

function helpsFor(world: World, stake: Stake, { chances, draws }: Reckoning): Help[] {
  if (draws || chances.unknown === 1 || (chances.win === 1 && chances.death === 0)) return [];
  return playsInReserve(world)
    .map((play) => ({ card: play.card, ...reckon(world, stake, play).chances }))
    .filter((help) => help.unknown < 1 && compare(help, chances) > 0)
    .sort((a, b) => compare(b, a));
}

export function forecastOf(world: World, stake: Stake, reckoning = reckon(world, stake)): Forecast {
  const helps = helpsFor(world, stake, reckoning);
  return { stake: stake.kind, contests: contestsOf(world, stake), helps, ...reckoning.chances };
}
