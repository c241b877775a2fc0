import type { AreaCard, EncounterCard } from "../cards/schema/card";
import { knownGuardian, knownTraps } from "../engine/table";
import { fightOdds } from "../odds";
import { Memo } from "./memo";
import { reserve } from "./reserve";
import { bestReward } from "./rewards";
import type { Side, Situation } from "./situation";
import { NO_SHIFT, type Shift, statIn } from "./strength";
import { deathCost, typicalWorth } from "./typical";
import { mean, most, sum } from "./worth";

/** The chance of still being in the area afterwards, and what else is gained or lost. */
interface Passage {
  stay: number;
  worth: number;
}

const CLEAR: Passage = { stay: 1, worth: 0 };
/** An unseen trap keeps a party from its reward about one time in three. */
const UNSEEN_TRAP: Passage = { stay: 0.7, worth: -0.3 };

function average(passages: Passage[]): Passage {
  return { stay: mean(passages, ({ stay }) => stay), worth: mean(passages, ({ worth }) => worth) };
}

const spoils = new Memo<number>();
const routes = new Memo<Passage[]>();

function meeting(s: Situation, side: Side, area: AreaCard, by: Shift): (card: EncounterCard) => Passage {
  // Only some of the hand would be spent on a passing creature.
  const cards = Math.round(reserve(s, side, "combat", "combat", { area }) / 3);
  return (card) => {
    if (card.level > area.level || card.form === "event") return CLEAR;
    const combat = statIn(side, "combat", { area, foe: card.creatureKind }) + by.combat + cards;
    const { win, death } = fightOdds(combat - card.combat, "creature");
    const prize = card.onWin ? spoils.get(side, card.id, () => typicalWorth(s, side, card.onWin)) : 0;
    return { stay: win, worth: win * prize - death * deathCost(side) };
  };
}

/** What stands between a side and an area's reward, in order: guardian, traps, and the die table. */
function hazards(s: Situation, side: Side, area: AreaCard, by: Shift): Passage[] {
  const meet = meeting(s, side, area, by);
  const unseen = average(s.set.decks.encounter.map((id) => meet(s.set.encounter(id))));
  const inPlay = s.open.areas.find(({ card }) => card === area.id);
  const known = knownGuardian(s.view.table, area.id);
  const guarded = side.area !== area && inPlay?.guardian !== null;
  const traps = knownTraps(s.view.table)
    .filter((trap) => trap.area === area.id)
    .map(({ card }) => {
      const trap = card ? s.set.advantage(card) : null;
      return trap?.form === "trap" ? { stay: 1, worth: typicalWorth(s, side, trap.effects) } : UNSEEN_TRAP;
    });
  const faces = area.table.map((result) =>
    result === "special"
      ? { stay: 1, worth: typicalWorth(s, side, area.special) }
      : { stay: unseen.stay ** result, worth: unseen.worth * result },
  );
  const guardian = known ? meet(s.set.encounter(known)) : unseen;
  return [guarded ? guardian : CLEAR, ...traps, average(faces)];
}

/** What going to an area is worth to a side in this round. */
export function areaWorth(s: Situation, side: Side, area: AreaCard, by: Shift = NO_SHIFT): number {
  const reward = bestReward(s, side, area, by);
  const route = routes.get(side, `${area.id} ${by.combat}`, () => hazards(s, side, area, by));
  return route.reduceRight((rest, { stay, worth }) => worth + stay * rest, reward);
}

export function areasInPlay({ set, open }: Situation): AreaCard[] {
  return open.areas.map(({ card }) => set.area(card));
}

export function bestAreaWorth(s: Situation, side: Side, by: Shift = NO_SHIFT): number {
  return most(areasInPlay(s), (area) => areaWorth(s, side, area, by));
}

/** For each area in play, the chance that a side goes there next. */
export function likelyAreas(s: Situation, side: Side): Map<AreaCard, number> {
  // The bot knows its own mind, and not a rival's secret missions.
  const certainty = side === s.me ? 4 : 0.7;
  const pulls = areasInPlay(s).map((area) => ({ area, pull: Math.exp(areaWorth(s, side, area) * certainty) }));
  const total = sum(pulls, ({ pull }) => pull);
  return new Map(pulls.map(({ area, pull }) => [area, pull / total]));
}
