import { sql } from "drizzle-orm";
import { boolean, index, integer, json, pgTable, primaryKey, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import type { BotLevel } from "../../rules/bots";
import type { Orders } from "../../rules/orders/orders";
import { users } from "./accounts";
import { instant } from "./columns";

export const GAME_STATUSES = ["OPEN", "PLAYING", "FINISHED", "CANCELLED"] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];
export const SEAT_OUTCOMES = ["WON", "LOST"] as const;
export type SeatOutcome = (typeof SEAT_OUTCOMES)[number];

/** Why a bot plays a seat that is still its owner's. */
export const COVERS = ["timeout", "asked", "handedOver", "resigned"] as const;
export type Cover = (typeof COVERS)[number];

/** A game keeps the figures that it was created with. */
export interface Clock {
  speed: "live" | "day" | "threeDays";
  bankMs: number;
  incrementMs: number;
  capMs: number;
}

export interface Proposal {
  kind: "pause" | "cancel";
  id: string;
  by: number;
  /** The seats in favour, the proposer's included. */
  agreed: number[];
  /** In milliseconds since the epoch. */
  closesAt: number;
}

/** The id is a hash of the content, so a row never changes. */
export const cardSets = pgTable("card_sets", {
  id: text().primaryKey(),
  content: json().notNull(),
});

/** Every change to a game or to the rows below it first raises its revision, which locks its row. */
export const games = pgTable(
  "games",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** It counts secret moves too, so no player may learn it. */
    revision: integer().notNull().default(0),
    status: text({ enum: GAME_STATUSES }).notNull(),
    seatCount: smallint().notNull(),
    inviteCode: text().notNull().unique(),
    cardSetId: text()
      .notNull()
      .references(() => cardSets.id),
    /** Null unless the host has turned the spectator link on. */
    spectatorCode: text().unique(),
    /** Like a seat's version and digest, for what spectators see. */
    publicVersion: integer().notNull().default(1),
    publicDigest: text(),
    /** Stored at the deal, and shown from then on. */
    seedHash: text(),
    round: smallint(),
    /** The lines that every viewer has: a secret changes what one says, never whether it is there. */
    logLength: integer().notNull().default(0),
    clock: json().$type<Clock>(),
    pausedAt: instant(),
    proposal: json().$type<Proposal>(),
    createdAt: instant().notNull(),
    startedAt: instant(),
    endedAt: instant(),
    /** Whether it has been shrunk for keeping, which happens some time after its end. */
    isPacked: boolean().notNull().default(false),
  },
  (table) => [
    index("games_running").on(table.startedAt).where(sql`status = 'PLAYING'`),
    index("games_to_pack").on(table.endedAt).where(sql`ended_at is not null and not is_packed`),
  ],
);

export const gameReference = () =>
  uuid()
    .notNull()
    .references(() => games.id);

export const seats = pgTable(
  "seats",
  {
    gameId: gameReference(),
    index: smallint().notNull(),
    ownerId: uuid().references(() => users.id),
    controller: text({ enum: ["person", "bot"] }).notNull(),
    /** How well it is played whenever a bot is its controller. */
    botLevel: text().$type<BotLevel>().notNull().default("normal"),
    cover: text({ enum: COVERS }),
    coveredAt: instant(),
    /** As it stood after the seat's last public wait. Null before the first, and with no clock. */
    bankMs: integer(),
    nudgedAt: instant(),
    /** When its owner made their latest proposals, in milliseconds since the epoch. */
    proposedAt: json().$type<number[]>().notNull().default([]),
    isHost: boolean().notNull().default(false),
    outcome: text({ enum: SEAT_OUTCOMES }),
    version: integer().notNull(),
    /** A hash of what the seat last saw of the play, to tell whether a move changed it. */
    viewDigest: text(),
    /** The owner's orders for this game. Their habits and usual stance are the account's. */
    orders: json().$type<Pick<Orders, "stances" | "bluff" | "plan">>(),
    /** How many lines of the log are this seat's alone. */
    noteCount: integer().notNull().default(0),
    /** How many lines of its log the owner has seen. */
    seenLines: integer().notNull().default(0),
    /** Copied from the game, so that one index gives a player's games in order. */
    gameCreatedAt: instant().notNull(),
    /** Whether the game has ended, so that finding a player's current games never walks their old ones. */
    isOver: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.index] }),
    unique("seats_one_per_owner").on(table.gameId, table.ownerId),
    index("seats_by_owner").on(table.ownerId, table.gameCreatedAt, table.gameId),
    index("seats_in_play").on(table.ownerId, table.gameCreatedAt, table.gameId).where(sql`not is_over`),
  ],
);
