import { z } from "zod";
import type { Deck } from "../../../rules";
import type { WholeTable } from "../../../rules/record/record";
import { expectSame } from "./check";
import type { Stream } from "./stream";

/** Each deck, in the order of shuffling, with the list of the card set that it is made from. */
const LISTS = {
  character: "characters",
  legend: "legends",
  area: "areas",
  mission: "missions",
  final: "finals",
  advantage: "advantages",
  encounter: "encounters",
} as const;

export const DEALT_DECKS = Object.keys(LISTS) as Deck[];

const cardList = z.array(z.object({ id: z.string(), copies: z.int().min(0).max(1000).default(1) }));

/** The first table is the set's decks, shuffled by the seed, and dealt from the top one seat after another. */
export function checkDeal(stream: Stream, set: Record<string, unknown>, { secrets, hidden }: WholeTable): void {
  const dealt: Partial<Record<Deck, string[]>> = {
    character: secrets.flatMap(({ candidates }) => candidates),
    mission: secrets.flatMap(({ missions }) => missions),
    advantage: secrets.flatMap(({ hand }) => hand),
    final: [hidden.finalMission],
  };
  for (const deck of DEALT_DECKS) {
    const cards = cardList.parse(set[LISTS[deck]]).flatMap(({ id, copies }) => Array<string>(copies).fill(id));
    const found = [...(dealt[deck] ?? []), ...hidden.decks[deck]];
    expectSame(found, stream.shuffle(cards), `the ${deck} deck was not dealt as the seed shuffles it`);
  }
}
