import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { cardSets } from "../../db/schema";
import { type CardSet, loadCardSet } from "../../rules";
import { Refusal } from "../refusal";

/** Sets by content hash. A game keeps the one it began with, whatever the site ships later. */
export interface CardSets {
  defaultId: string;
  /** Takes the caller's `db`, since it may be inside a transaction. */
  get(db: Db, id: string): Promise<CardSet>;
}

export async function openCardSets(db: Db, defaultSet: CardSet): Promise<CardSets> {
  const defaultId = createHash("sha256").update(JSON.stringify(defaultSet.data)).digest("hex");
  await db.insert(cardSets).values({ id: defaultId, content: defaultSet.data }).onConflictDoNothing();
  const loaded = new Map([[defaultId, defaultSet]]);
  return {
    defaultId,
    async get(reader: Db, id: string): Promise<CardSet> {
      const set = loaded.get(id) ?? (await readSet(reader, id));
      loaded.set(id, set);
      return set;
    },
  };
}

async function readSet(db: Db, id: string): Promise<CardSet> {
  const [row] = /^[0-9a-f]{64}$/.test(id) ? await db.select().from(cardSets).where(eq(cardSets.id, id)) : [];
  if (!row) throw new Refusal("noSuchCardSet", "id");
  return loadCardSet(row.content);
}
