import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { instant } from "./columns";

export const LINK_PURPOSES = ["signIn", "resetPassword", "retryJoin"] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** A link that does one thing to an account, once, or a guest's retry key. Only a hash of its token is kept. */
export const accountLinks = pgTable(
  "account_links",
  {
    tokenHash: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    purpose: text({ enum: LINK_PURPOSES }).notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index("account_links_by_user").on(table.userId)],
);
