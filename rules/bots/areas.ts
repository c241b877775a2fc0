import type { AreaCard } from "../cards/schema/card";
import { knownGuardian, knownTraps } from "../engine/table";
import { meetings, type Passage } from "./encounters";
import { Memo } from "./memo";
import { bestReward } from "./rewards";
import type { Side, Situation } from "./situation";
import { NO_SHIFT, type Shift } from "./strength";
import { typicalWorth } from "./typical";
import { mean, most, sum } from "./worth";

/** An unseen trap keeps a party from its reward about one time in three. */
const UNSEEN_TRAP: Passage = { stay: 0.7, worth: -0.3 };

const routes = new Memo<Passage>();

function trapsOn(s: Situation, side: Side, area: AreaCard): Passage[] {
  if (s.open.traps.length === 0) return [];
  return knownTraps(s.view.table)
    .filter((trap) => trap.area === area.id)
    .map(({ card }) => {
      const trap = card ? s.set.advantage(card) : null;
      return trap?.form === "trap" ? { stay: 1, worth: typicalWorth(s, side, trap.effects) } : UNSEEN_TRAP;
    });
}

/** What stands between a side and an area's reward, in order: guardian, traps, and the die table. */
function hazards(s: Situation, side: Side, area: AreaCard, by: Shift): Passage {
  const { unseen, meet } = meetings(s, side, area, by.combat);
  const guardian = s.open.areas.find(({ card }) => card === area.id)?.guardian;
  const known = guardian && (guardian.card ?? (guardian.scoutedBy.length > 0 && knownGuardian(s.view.table, area.id)));
  const entry = side.area === area || guardian === null ? [] : [known ? meet(s.set.encounter(known)) : unseen];
  const special = typicalWorth(s, side, area.special);
  const table = {
    stay: mean(area.table, (result) => (result === "special" ? 1 : unseen.stay ** result)),
    worth: mean(area.table, (result) => (result === "special" ? special : unseen.worth * result)),
  };
  return [...entry, ...trapsOn(s, side, area)].reduceRight(
    (rest, { stay, worth }) => ({ stay: stay * rest.stay, worth: worth + stay * rest.worth }),
    table,
  );
}

/** What going to an area is worth to a side in this round. */
export function areaWorth(s: Situation, side: Side, area: AreaCard, by: Shift = NO_SHIFT): number {
  const reward = bestReward(s, side, area, by);
  const { stay, worth } = routes.get(side, `${area.id} ${by.combat}`, () => hazards(s, side, area, by));
  return worth + stay * reward;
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
