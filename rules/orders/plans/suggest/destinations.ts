import { areasInPlay, areaWorth } from "../../../bots/areas";
import { attemptWorth, canTryAt } from "../../../bots/missions";
import { moveWorth, restWorth, seekWorth } from "../../../bots/movement";
import { bestReward } from "../../../bots/rewards";
import type { Situation } from "../../../bots/situation";
import { NO_SHIFT } from "../../../bots/strength";
import { most } from "../../../bots/worth";
import type { AreaCard } from "../../../cards/schema/card";
import type { Danger, Order } from "../../plan";
import { keyOf } from "../choices";
import { isPresent, missionOdds } from "../odds";
import type { Rehearsal } from "./rehearsal";
import { plainReward } from "./rewards";
import { attemptPoints, breakEven } from "./thresholds";

const MOST = { missions: 3, areas: 3, seeks: 2 };

/** A mission is listed while its odds are within this many points of enough, since the party may grow meanwhile. */
const WITHIN_REACH = 25;

/** What is left of an area's worth once a danger turns up there. */
const WITH_DANGER: readonly [Danger, (worth: number) => number][] = [
  ["trap", (worth) => 0.7 * worth - 0.3],
  ["strongerRival", (worth) => 0.6 * worth - 0.5],
];

interface Ranked {
  order: Order;
  worth: number;
}

/** Going to an area is worth `base`, and `stay` times the reward taken there. */
interface Route {
  area: AreaCard;
  base: number;
  stay: number;
}

function routesOf(s: Situation): Route[] {
  const unrewarded = { ...s.me, party: { ...s.me.party, lostTurn: true } };
  return areasInPlay(s).map((area) => {
    const gain = areaWorth(s, s.me, area) - areaWorth(s, unrewarded, area);
    const reward = bestReward(s, s.me, area);
    return { area, base: moveWorth(s, area) - gain, stay: reward > 0 ? gain / reward : 1 };
  });
}

function best(ranked: readonly Ranked[], count: number): Ranked[] {
  return ranked.toSorted((a, b) => b.worth - a.worth).slice(0, count);
}

/** Each asks for the odds at which the mission beats the best that could be done without one. */
function missionMoves(s: Situation, routes: readonly Route[], without: number): Ranked[] {
  return s.me.goals.flatMap((goal) =>
    routes.flatMap(({ area, base, stay }) => {
      if (!canTryAt(goal, area) || stay <= 0) return [];
      const card = goal.card.id;
      const percent = breakEven(attemptPoints(s, goal, area), (without - base) / stay);
      if (percent === null || (missionOdds(s, card, area) ?? 0) * 100 + WITHIN_REACH < percent) return [];
      const worth = base + stay * attemptWorth(s, s.me, goal, area, NO_SHIFT);
      return { order: { do: "move", area: area.id, card, percent, unless: [] }, worth };
    }),
  );
}

/** A move gives way to a danger that is not there yet, if that would make the next area the better one. */
function guarded(s: Situation, { order, worth }: Ranked, later: readonly Ranked[]): Order {
  if (order.do !== "move") return order;
  const next = later.find((other) => other.order.do === "move" && other.order.area !== order.area);
  const unless = WITH_DANGER.filter(
    ([danger, left]) => next && !isPresent(s, danger, s.set.area(order.area)) && left(worth) < next.worth,
  );
  return { ...order, unless: unless.map(([danger]) => danger) };
}

/** Missions first, since each is skipped unless it is the best thing to do. The list ends with a rest. */
export function suggestDestinations(rehearsal: Rehearsal, choices: readonly Order[]): Order[] {
  const [s, upset] = rehearsal.eitherWay("movement");
  const routes = routesOf(s);
  const moves = routes.map(
    ({ area, base, stay }): Ranked => ({
      order: { do: "move", area: area.id },
      worth: base + stay * plainReward(rehearsal, s, area),
    }),
  );
  const seeks = choices.flatMap((order) =>
    order.do === "seek" ? { order, worth: seekWorth(s, order.area ?? null) } : [],
  );
  const rest: Ranked = { order: { do: "rest" }, worth: restWorth(s) };
  const better = [...best(moves, MOST.areas), ...best(seeks, MOST.seeks)].filter(({ worth }) => worth > rest.worth);
  const plain = [...best(better, better.length), rest];

  const without = most(plain, ({ worth }) => worth);
  const likely = best(missionMoves(s, routes, without), MOST.missions);
  const isNew = ({ order }: Ranked): boolean => !likely.some((other) => keyOf(other.order) === keyOf(order));
  const unlikely = upset ? best(missionMoves(upset, routes, without).filter(isNew), MOST.missions - 1) : [];
  const ranked = [...best([...likely, ...unlikely], 2 * MOST.missions), ...plain];
  // A mission that is short of its odds is nothing to fall back on.
  const isOpen = (each: Ranked): boolean => plain.includes(each) || (likely.includes(each) && each.worth > without);
  return ranked.map((each, at) => guarded(s, each, ranked.slice(at + 1).filter(isOpen)));
}
