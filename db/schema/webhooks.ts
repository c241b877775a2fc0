import { bigint, index, json, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { Locale } from "../../rules";
import { users } from "./accounts";
import { instant } from "./columns";
import { gameReference } from "./games";

export type WebhookProblem = "unreachable" | "gone" | "refused" | "notAllowed";

/** What a table's channel is told. None of it is a secret of the game. */
export type TableNews =
  | { kind: "WAIT" | "NUDGED"; waitId: string }
  | { kind: "BOT_TOOK_OVER"; seat: number }
  | { kind: "TABLE_FULL" | "GAME_STARTED" | "PAUSE_PROPOSED" | "CANCEL_PROPOSED" | "GAME_RESUMED" | "GAME_OVER" };

export const webhooks = pgTable("webhooks", {
  /** New for each address, so that a late reply from the old one changes nothing. */
  id: uuid().primaryKey().defaultRandom(),
  gameId: gameReference().unique(),
  /** Whoever holds it can write in the channel. */
  url: text().notNull(),
  locale: text().$type<Locale>().notNull(),
  setBy: uuid()
    .notNull()
    .references(() => users.id),
  /** Nothing is posted before this: it spaces messages, backs off, and keeps two nodes from posting at once. */
  quietUntil: instant().notNull(),
  failures: smallint().notNull().default(0),
  problem: text().$type<WebhookProblem>(),
  stoppedAt: instant(),
  lastSentAt: instant(),
});

/** News that has yet to be posted. */
export const webhookPosts = pgTable(
  "webhook_posts",
  {
    id: uuid().primaryKey().defaultRandom(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: "cascade" }),
    news: json().$type<TableNews>().notNull(),
    order: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    createdAt: instant().notNull(),
  },
  (table) => [index("webhook_posts_by_webhook").on(table.webhookId)],
);

export const webhookMentions = pgTable(
  "webhook_mentions",
  {
    gameId: gameReference(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    /** Their id at Discord or Slack. */
    memberId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.gameId] })],
);
