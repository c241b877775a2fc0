import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  json,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { Locale } from "../../rules";
import { signIns, users } from "./accounts";
import { instant } from "./columns";
import { gameReference } from "./games";
import { waits } from "./waits";

export const NOTIFICATION_KINDS = [
  "YOUR_TURN",
  "TRADE_OFFERED",
  "TIME_LOW",
  "NUDGED",
  "MOMENT_MISSED",
  "BOT_TOOK_OVER",
  "TABLE_FULL",
  "GAME_STARTED",
  "PAUSE_PROPOSED",
  "CANCEL_PROPOSED",
  "GAME_RESUMED",
  "GAME_OVER",
  "INVITED",
  "REMATCH_OFFERED",
  "REMATCH_ANSWERED",
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];
export const CHANNELS = ["EMAIL", "PUSH"] as const;
export type Channel = (typeof CHANNELS)[number];

const userReference = () =>
  uuid()
    .notNull()
    .references(() => users.id);

/** What a player has not read. Reading deletes the row. The rows of one wait are shown as one, and end with it. */
export const notifications = pgTable(
  "notifications",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Orders rows that were made at the same instant. */
    position: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    userId: userReference(),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    gameId: gameReference(),
    waitId: uuid().references(() => waits.id, { onDelete: "cascade" }),
    /** The player who nudged, proposed, invited or answered. */
    actorId: uuid(),
    /** An invitation is good for this code alone, so that renewing the link withdraws it. */
    inviteCode: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index("notifications_by_user").on(table.userId, table.position),
    index("notifications_by_game").on(table.gameId),
    index("notifications_by_wait").on(table.waitId),
    index("notifications_by_age").on(table.createdAt).where(sql`wait_id is null`),
  ],
);

/** A player has no row until they use the site in a browser, or change a setting. */
export const messageSettings = pgTable("message_settings", {
  userId: userReference().primaryKey(),
  locale: text().$type<Locale>().notNull(),
  isGuideDismissed: boolean().notNull().default(false),
});

/** The kinds are those left out, so that a kind which a later release adds is sent. */
export const channelSettings = pgTable(
  "channel_settings",
  {
    userId: userReference(),
    channel: text({ enum: CHANNELS }).notNull(),
    isOn: boolean().notNull().default(false),
    mutedKinds: json().$type<NotificationKind[]>().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.userId, table.channel] })],
);

/** Where messages go: a player's one email address, or one of their devices. */
export const destinations = pgTable(
  "destinations",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: userReference(),
    channel: text({ enum: CHANNELS }).notNull(),
    /** An email address, or a push endpoint. */
    address: text().notNull(),
    /** A device needs no verifying. REFUSED is an address that its mail server turned down for good. */
    status: text({ enum: ["UNVERIFIED", "VERIFIED", "REFUSED"] }).notNull(),
    pushKeys: json().$type<{ p256dh: string; auth: string }>(),
    /** A device's subscription ends with the sign-in that made it. */
    signInId: uuid().references(() => signIns.id, { onDelete: "cascade" }),
    /** How many tries in a row have failed. */
    failures: smallint().notNull().default(0),
    retryAt: instant(),
    /** Held by the node that is sending, so that two never send the same news. */
    leasedUntil: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index("destinations_by_user").on(table.userId),
    index("destinations_by_sign_in").on(table.signInId),
    uniqueIndex("destinations_one_email").on(table.userId).where(sql`channel = 'EMAIL'`),
    uniqueIndex("destinations_one_per_endpoint").on(table.address).where(sql`channel = 'PUSH'`),
  ],
);

/** What a player's page last said of their being at a table. */
export const presences = pgTable(
  "presences",
  { userId: userReference(), gameId: gameReference(), isHere: boolean().notNull(), at: instant().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.gameId] })],
);

/** Outlasts its notification, so that nobody is sent the same link twice. */
export const invitations = pgTable(
  "invitations",
  { userId: userReference(), inviteCode: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.inviteCode] })],
);
