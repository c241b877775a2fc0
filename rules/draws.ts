import type { CardId } from "./cards/schema/terms";

/** A fight takes two dice in a row, the attacker's first. */
export type DiePurpose = "turnOrder" | "fight" | "exploration" | "check" | "card" | "reroll";

/**
 * One use of the seed, recorded as it is drawn. Events tell a die only once it counts, which may be later or never, so
 * they alone could not show that none was skipped.
 */
export type Draw =
  /** A creature's die has no seat. */
  | { readonly kind: "die"; readonly of: DiePurpose; readonly seat: number | null; readonly die: number }
  /** A card taken at random. `among` can be a hand or a deck, so nobody may see this before the end. */
  | {
      readonly kind: "pick";
      readonly stream: "decks" | "steals";
      readonly among: readonly CardId[];
      readonly card: CardId;
    };
