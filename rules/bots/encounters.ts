import type { CardSet } from "../cards/card-set";
import type { AreaCard, EncounterCard } from "../cards/schema/card";
import { branchesOf, type Effect } from "../cards/schema/effect";
import { fightOdds } from "../odds";
import { Memo } from "./memo";
import { reserve } from "./reserve";
import type { Side, Situation } from "./situation";
import { statIn } from "./strength";
import { deathCost } from "./typical";
import { mean, sum, WORTH } from "./worth";

/** The chance of still being in the area afterwards, and what else is gained or lost. */
export interface Passage {
  stay: number;
  worth: number;
}

/** How a side would fare in an area against a known encounter, and against one off the deck. */
interface Meetings {
  meet(card: EncounterCard): Passage;
  unseen: Passage;
}

const CLEAR: Passage = { stay: 1, worth: 0 };

const gains = new WeakMap<CardSet, Map<EncounterCard, number>>();
const outlooks = new Memo<Meetings>();

const PLAIN: Partial<Record<Effect["do"], number>> = {
  draw: WORTH.card * 0.8,
  discard: -WORTH.card * 0.6,
  recruit: WORTH.character / 2,
  reclaim: WORTH.card,
  expel: -WORTH.turn,
  loseTurn: -WORTH.turn,
  kill: -WORTH.character,
};

/** A rough worth that is the same for every party, so that it is worked out once for a set. */
function plainWorth(effects: readonly Effect[] = []): number {
  return sum(effects, (node) => {
    const branches = branchesOf(node);
    if (node.do === "choose") return Math.max(...branches.map(plainWorth));
    if (branches.length > 0) return mean(branches, plainWorth);
    return (PLAIN[node.do] ?? 0) * ("count" in node ? node.count : 1);
  });
}

/** What each event, and beating each creature, brings. */
function gainsFor(s: Situation): Map<EncounterCard, number> {
  let known = gains.get(s.set);
  if (!known) {
    const cards = s.set.cards.filter((card) => card.kind === "encounter");
    known = new Map(cards.map((card) => [card, plainWorth(card.form === "event" ? card.effects : card.onWin)]));
    gains.set(s.set, known);
  }
  return known;
}

function forecast(s: Situation, side: Side, level: number, combats: Record<string, number>): Meetings {
  const gain = gainsFor(s);
  const death = deathCost(side);
  const meet = (card: EncounterCard): Passage => {
    if (card.level > level) return CLEAR;
    const worth = gain.get(card) ?? 0;
    if (card.form === "event") return { stay: 1, worth };
    const odds = fightOdds((combats[card.creatureKind] ?? 0) - card.combat, "creature");
    return { stay: odds.win, worth: odds.win * worth - odds.death * death };
  };
  const unseen = { stay: 0, worth: 0 };
  for (const card of gain.keys()) {
    const { stay, worth } = meet(card);
    const share = card.copies / s.set.decks.encounter.length;
    unseen.stay += stay * share;
    unseen.worth += worth * share;
  }
  return { meet, unseen };
}

export function meetings(s: Situation, side: Side, area: AreaCard, shift: number): Meetings {
  // Only some of the hand would be spent on a passing creature.
  const lift = shift + Math.round(reserve(s, side, "combat", "combat", { area }) / 3);
  const combats: Record<string, number> = {};
  let key = `${area.level}`;
  for (const { id } of s.set.data.creatureKinds) {
    combats[id] = statIn(side, "combat", { area, foe: id }) + lift;
    key += ` ${combats[id]}`;
  }
  return outlooks.get(side, key, () => forecast(s, side, area.level, combats));
}
