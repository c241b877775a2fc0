import { z } from "zod";
import { advantage, area, character, encounter, finalMission, mission } from "./card";
import { id, words } from "./terms";

export const SET_FORMAT = 1;

/** A kind of area or creature. English needs `plural` where adding "s" is wrong ("the undead"). */
const kind = z.strictObject({ id, name: words(30), plural: words(30).optional() });
export type Kind = z.infer<typeof kind>;

export const PILE_LIMIT = 300;

export const setFile = z.strictObject({
  format: z.literal(SET_FORMAT),
  name: words(60),
  areaKinds: z.array(kind).max(30),
  creatureKinds: z.array(kind).max(30),
  characters: z.array(character).max(PILE_LIMIT),
  legends: z.array(character).max(PILE_LIMIT).default([]),
  areas: z.array(area).max(PILE_LIMIT),
  missions: z.array(mission).max(PILE_LIMIT),
  finals: z.array(finalMission).max(PILE_LIMIT),
  advantages: z.array(advantage).max(PILE_LIMIT),
  encounters: z.array(encounter).max(PILE_LIMIT),
});

/** A set as its author writes it. */
export type SetInput = z.input<typeof setFile>;
/** A set with its defaults filled in. */
export type SetData = z.output<typeof setFile>;
