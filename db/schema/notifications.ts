import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { instant } from "./columns";
import { games } from "./games";
import { waits } from "./waits";

export const NOTIFICATION_KINDS = ["YOUR_TURN"] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

export const notifications = pgTable(
  "notifications",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    gameId: uuid().references(() => games.id),
    waitId: uuid().references(() => waits.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    index("notifications_by_user").on(table.userId, table.createdAt),
    index("notifications_by_wait").on(table.waitId),
  ],
);
