import type { CardId } from "../cards/schema/terms";
import type { Quest } from "./quests";
import type { World } from "./world";

/** Gives what `work` would, and may do so from memory when it has seen the key before. */
export type Recall = (key: string, work: () => Quest) => Quest;

/** With the rivals off the table, as they will have moved on before a mission is tried. Only their lead is left. */
export function alone(world: World): World {
  const fork = world.fork();
  for (const [seat, party] of fork.game.state.parties.entries()) {
    if (seat === world.seat) continue;
    const missions = party.missions.filter(({ completed }) => completed);
    Object.assign(party, { area: null, characters: [], organization: null, faction: null, boosts: [], missions });
    Object.assign(party, { hand: [], secretMissions: [], lostTurn: false, exits: 0, drewWith: [] });
  }
  return fork;
}

/** All that trying these missions depends on, in a world that is `alone`. Most of a rival's moves leave it as it is. */
export function keyOf({ game: { state }, seat, encounters }: World, missions: readonly CardId[]): string {
  const { round, order, used, crisisRound, areas, traps, decks, discards, fresh } = state;
  const parties = state.parties.map(({ asked, draft, sealed, ...party }) => party);
  // Which hidden card is drawn decides no figure, but whether there is one to draw can.
  const canDraw = (["advantage", "character", "area"] as const).map(
    (pile) => decks[pile].length + discards[pile].length > fresh[pile],
  );
  const cards = [encounters.pools, [...encounters.guardians], decks.encounter.length, canDraw];
  return JSON.stringify([seat, missions, round, order, used, crisisRound, areas, traps, parties, cards]);
}
