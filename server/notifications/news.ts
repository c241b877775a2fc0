/** Something that happened at a table, of which somebody should be told. Seats are given by index. */
export type News =
  /** A person's wait has begun. TRADE_OFFERED is a wait for the answer to an offer. */
  | { kind: "YOUR_TURN"; seat: number; waitId: string; isPrivate: boolean }
  | { kind: "TRADE_OFFERED"; seat: number; waitId: string; isPrivate: boolean; by: number }
  /** About a wait that has been announced. */
  | { kind: "TIME_LOW"; seat: number; waitId: string; isPrivate: boolean }
  | { kind: "NUDGED"; seat: number; waitId: string; by: number }
  /** The time for a response ran out. It is for that seat alone. */
  | { kind: "MOMENT_MISSED"; seat: number }
  /** After a timeout, or by the other players' hand. */
  | { kind: "BOT_TOOK_OVER"; seat: number }
  /** For everyone at the table but `by`, who did it. */
  | { kind: "TABLE_FULL" | "GAME_STARTED" | "PAUSE_PROPOSED" | "CANCEL_PROPOSED" | "GAME_RESUMED"; by: number | null }
  /** It finished, or was cancelled, perhaps by a seat that then needs no telling. */
  | { kind: "GAME_OVER"; by?: number | null }
  | { kind: "INVITED"; userId: string; by: number }
  /** News of the game that is over. */
  | { kind: "REMATCH_OFFERED"; seat: number; by: number }
  /** For a rematch's host: `userId` has declined, or was the last to answer and a seat is still empty. */
  | { kind: "REMATCH_ANSWERED"; seat: number; userId: string };
