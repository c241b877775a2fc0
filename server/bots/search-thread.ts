// The entry of a worker thread. It is bundled by itself, beside the server.
import { CardSet, type SetData, type View } from "../../rules";
import { chooseOptions, seededRandom } from "../../rules/bots";

/** All that a hard bot is told. */
export interface Search {
  cardSetId: string;
  setData: SetData;
  view: View;
  /** For the bot's own generator. */
  botSeed: string;
}

// Bots remember what they have worked out about a set for as long as it is the same object.
const sets = new Map<string, CardSet>();

export default function search({ cardSetId, setData, view, botSeed }: Search): string[] {
  const set = sets.get(cardSetId) ?? new CardSet(setData);
  sets.set(cardSetId, set);
  return chooseOptions(set, view, seededRandom(botSeed), "hard");
}
