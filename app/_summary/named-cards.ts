import type { Summary } from "./documents";

/** The cards that a summary shows, so that the page need not carry the whole set. */
export function namedCards({ finalMission, parties, milestones, luck }: Summary): Set<string | null | undefined> {
  return new Set([
    finalMission,
    ...parties.flatMap(({ organization, faction, secretMissions }) => [
      organization,
      faction,
      ...(secretMissions ?? []),
    ]),
    ...parties.flatMap(({ characters, missions }) => [...characters, ...missions].map(({ card }) => card)),
    ...milestones.map(({ card }) => card),
    ...luck.flatMap(({ luckiest, unluckiest }) => [luckiest?.card, unluckiest?.card]),
  ]);
}
