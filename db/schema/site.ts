import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** One row, holding what all the nodes on this database share. */
export const site = pgTable("site", {
  id: boolean().primaryKey().default(true),
  secret: text().notNull(),
  heartbeatAt: instant().notNull(),
});
