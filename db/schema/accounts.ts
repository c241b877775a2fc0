import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Deleting an account empties its row and keeps it, so that the other players' games stay whole. */
export const users = pgTable("users", {
  id: uuid().primaryKey().defaultRandom(),
  name: text(),
  email: text().unique(),
  passwordHash: text(),
  createdAt: instant().notNull(),
  deletedAt: instant(),
});

/** A cookie is good for as long as its row is here. */
export const signIns = pgTable(
  "sign_ins",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: instant().notNull(),
  },
  (table) => [index("sign_ins_by_user").on(table.userId)],
);
