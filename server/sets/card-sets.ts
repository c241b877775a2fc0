import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { cardSets } from "../../db/schema";
import { CardSet, type Locale } from "../../rules";
import { setFile } from "../../rules/cards/schema/set";
import { inLocale } from "../../rules/text";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { type OfferedSet, offer, type SetFolder, type SetShelf } from "./folder";

/** Sets by content hash. A game keeps the one it was created with, whatever is shipped or in the folder later. */
export interface CardSets {
  defaultId: string;
  /** What a new game can be played with just now: the default set, then the host's. */
  shelf(): Promise<SetShelf>;
  /** A stored set. Takes the caller's `db`, since it may be inside a transaction. */
  get(db: Db, id: string): Promise<CardSet>;
}

export async function openCardSets(db: Db, defaultSet: CardSet, readFolder: SetFolder): Promise<CardSets> {
  const shipped = offer(defaultSet, null);
  await storeSet(db, shipped);
  const loaded = new Map([[shipped.id, defaultSet]]);
  return {
    defaultId: shipped.id,
    async shelf(): Promise<SetShelf> {
      const { offered, refused } = await readFolder();
      const all = [shipped, ...offered];
      return { offered: all.filter((each) => each === all.find(({ id }) => id === each.id)), refused };
    },
    async get(reader: Db, id: string): Promise<CardSet> {
      const set = loaded.get(id) ?? (await readStored(reader, id));
      loaded.set(id, set);
      return set;
    },
  };
}

export async function storeSet(db: Db, { id, set }: OfferedSet): Promise<void> {
  await db.insert(cardSets).values({ id, content: set.data }).onConflictDoNothing();
}

/** Null for the default set, which goes without saying. */
export async function customSetName(services: Services, id: string, locale: Locale): Promise<string | null> {
  if (id === services.cardSets.defaultId) return null;
  return inLocale((await services.cardSets.get(services.db, id)).data.name, locale);
}

async function readStored(db: Db, id: string): Promise<CardSet> {
  const [row] = /^[0-9a-f]{64}$/.test(id) ? await db.select().from(cardSets).where(eq(cardSets.id, id)) : [];
  if (!row) throw new Refusal("noSuchCardSet", "id");
  // By the schema alone: a check that was added since the set was stored must not strand its games.
  return new CardSet(setFile.parse(row.content));
}
