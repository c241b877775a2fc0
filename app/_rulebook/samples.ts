import type { Card } from "../_table/types";

type Typed<Name extends Card["__typename"]> = Extract<Card, { __typename: Name }>;

/** Cards to illustrate with. A host's set may lack any of them. */
export interface Samples {
  character?: Typed<"CharacterCard">;
  legend?: Typed<"CharacterCard">;
  advantage?: Typed<"AdvantageCard">;
  interruption?: Typed<"AdvantageCard">;
  trap?: Typed<"AdvantageCard">;
  area?: Typed<"AreaCard">;
  otherArea?: Typed<"AreaCard">;
  creature?: Typed<"EncounterCard">;
  event?: Typed<"EncounterCard">;
  mission?: Typed<"MissionCard">;
  final?: Typed<"MissionCard">;
}

/** The first card that grants the most wishes. */
function best<Each>(cards: Each[], ...wishes: ((card: Each) => unknown)[]): Each | undefined {
  const score = (card: Each): number => wishes.filter((wish) => wish(card)).length;
  return cards.toSorted((a, b) => score(b) - score(a))[0];
}

/** Chooses by what a card shows and never by its id, so that any set will do. */
export function pickSamples(cards: readonly Card[]): Samples {
  const all = <Name extends Card["__typename"]>(name: Name, fits: (card: Typed<Name>) => boolean): Typed<Name>[] =>
    cards.filter((card): card is Typed<Name> => card.__typename === name).filter(fits);
  const hasText = (card: Card): boolean => card.lines.length > 0;
  const areas = all("AreaCard", () => true);
  const area = best(
    areas,
    ({ trade }) => trade,
    ({ level }) => level > 1,
    ({ rewards }) => rewards.mission,
    ({ dieTable }) => dieTable.some(({ encounters }) => encounters > 1),
  );
  const instants = all("AdvantageCard", ({ form }) => form === "INSTANT");
  const characters = all("CharacterCard", ({ kind }) => kind === "CHARACTER");
  const creatures = all("EncounterCard", ({ strength }) => strength !== null);
  return {
    character: best(characters, hasText, ({ skills }) => skills.length > 0),
    legend: all("CharacterCard", ({ kind }) => kind === "LEGEND")[0],
    advantage: best(
      instants,
      ({ timing }) => timing === "COMBAT",
      ({ type }) => type !== "PLOT",
    ),
    interruption: instants.find(({ timing }) => timing === "INTERRUPTION"),
    trap: all("AdvantageCard", ({ form }) => form === "TRAP")[0],
    area,
    otherArea: areas.find(({ hue }) => area && Math.abs(hue - area.hue) > 60),
    creature: best(
      creatures,
      ({ level }) => level === area?.level,
      (card) => !hasText(card),
    ),
    event: all("EncounterCard", ({ strength }) => strength === null)[0],
    mission: all("MissionCard", ({ kind }) => kind === "MISSION")[0],
    final: all("MissionCard", ({ kind }) => kind === "FINAL")[0],
  };
}

export function cardsIn(samples: Samples): Card[] {
  return Object.values(samples).filter((card) => card !== undefined);
}
