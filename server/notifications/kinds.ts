import type { NotificationKind } from "../../db/schema";

/** The kinds that begin a wait. */
export const ASKING: NotificationKind[] = ["YOUR_TURN", "TRADE_OFFERED"];
/** The kinds that become part of a wait, if their player has one before reading them. */
export const OPENING: NotificationKind[] = ["GAME_STARTED", "GAME_RESUMED"];
/** The kinds that nobody can miss who is looking at the table. */
export const PLAIN_AT_TABLE: NotificationKind[] = [...OPENING, "GAME_OVER"];
