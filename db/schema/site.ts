import { sql } from "drizzle-orm";
import { boolean, check, index, json, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** One row, holding what all the nodes on this database share. */
export const site = pgTable(
  "site",
  {
    id: boolean().primaryKey().default(true),
    secret: text().notNull(),
    /** The key pair by which push services know this site. Devices are subscribed to its public half. */
    vapidKeys: json().$type<{ publicKey: string; privateKey: string }>().notNull(),
    heartbeatAt: instant().notNull(),
  },
  () => [check("site_one_row", sql`id`)],
);

/** Each recent use of something that is rate-limited. */
export const allowanceUses = pgTable(
  "allowance_uses",
  { key: text().notNull(), countsUntil: instant().notNull() },
  (table) => [index("allowance_uses_by_key").on(table.key), index("allowance_uses_by_end").on(table.countsUntil)],
);
