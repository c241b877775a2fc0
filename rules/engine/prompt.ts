import type { Effect, Fate } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Seat } from "./state";

/** Something that can be interrupted (R10.1). `seat` is who plays, meets, attacks, tries, rolls or loses a character. */
export type Moment = { readonly seat: Seat } & (
  | { readonly on: "play"; readonly card: CardId; readonly ability: boolean }
  | { readonly on: "trap"; readonly card: CardId; readonly victims: readonly Seat[] }
  | { readonly on: "encounter" | "attempt" | "death"; readonly card: CardId }
  | { readonly on: "attack"; readonly defender: Seat }
  | {
      readonly on: "roll";
      readonly of: "fight" | "check" | "exploration" | "card";
      /** The defending party in a fight. */
      readonly defender: Seat | null;
      /** The seat's die, then the other side's in a fight. */
      readonly dice: readonly number[];
    }
);

/** R6.5 */
export interface Offer {
  readonly from: Seat;
  readonly to: Seat;
  readonly givenAdvantages: readonly CardId[];
  readonly givenCharacters: readonly CardId[];
  readonly askedCharacters: readonly CardId[];
  readonly askedAdvantages: number;
}

/** What the rules ask. Everyone may know it. */
export type Question =
  /** R3.1. A chain: `giveUpAdvantage` follows. */
  | { readonly kind: "keepCharacter" }
  /** A turn. `explore` comes before the roll, and `fight` is a turn to play a combat card. */
  | { readonly kind: "reset" | "movement" | "interaction" | "explore" | "reward" | "fight" }
  /** R4.6 and R4.7 */
  | { readonly kind: "hire" | "takeAdvantage"; readonly cards: readonly CardId[] }
  /** R5.5: `area` is the new one. */
  | { readonly kind: "discardArea"; readonly area: CardId; readonly areas: readonly CardId[] }
  /** R5.6 */
  | { readonly kind: "saveArea"; readonly area: CardId; readonly seeker: Seat }
  | { readonly kind: "answerTrade"; readonly from: Seat }
  /** R8.1: straight after completing a mission. */
  | { readonly kind: "reveal" }
  /** R6.3 */
  | { readonly kind: "steal"; readonly loser: Seat }
  | { readonly kind: "moment"; readonly moment: Moment }
  /** `card` is the cause, or null for a fight lost by 5 (R9.4). */
  | { readonly kind: "pickCharacter"; readonly fate: Fate; readonly card: CardId | null }
  | { readonly kind: "discard"; readonly count: number; readonly card: CardId }
  | { readonly kind: "branch"; readonly card: CardId; readonly branches: readonly (readonly Effect[])[] }
  | { readonly kind: "destination" | "reclaim"; readonly card: CardId };

/** A later prompt in a chain, or one with private details. Only its owner may know it. */
export type PrivateQuestion =
  | { readonly kind: "giveUpAdvantage" }
  | { readonly kind: "composeTrade"; readonly offer: Offer }
  | { readonly kind: "answerTrade"; readonly from: Seat; readonly offer: Offer }
  /** The partner picks the advantages asked for, one at a time; `left` counts this one. */
  | { readonly kind: "tradeBack"; readonly offer: Offer; readonly left: number }
  /** Who is exhausted to pay for `card`, and what it aims at (for a trap, its area). */
  | { readonly kind: "payer" | "target"; readonly card: CardId }
  /** Which advantage is discarded to pay for an ability of `card`, or for a legend if that is null. */
  | { readonly kind: "cost"; readonly card: CardId | null };

/** What a prompt shows. */
export type Asked = Exclude<Question, { kind: "answerTrade" }> | PrivateQuestion;

export type Choice =
  /** `pass` does nothing, whatever the question. `back` abandons a chain. */
  | { readonly do: "pass" | "back" | "reveal" | "rest" | "send" | "accept" | "explore" | "steal" }
  /** Rewards, with `attempt`. */
  | { readonly do: "recruit" | "legend" | "special" }
  | { readonly do: "draw"; readonly count: number }
  | { readonly do: "play" | "pickCard" | "give" | "attempt"; readonly card: CardId }
  | { readonly do: "use"; readonly card: CardId; readonly ability: number }
  /** `inPlay` is the organization or faction in play, of which the hand may hold a copy. */
  | { readonly do: "discard"; readonly card: CardId; readonly inPlay?: true }
  /** Of the partner's characters; null is one of their advantages. `withdraw` also takes back what was given. */
  | { readonly do: "request" | "withdraw"; readonly card: CardId | null }
  /** `stay` when the party is already there. */
  | { readonly do: "move"; readonly area: CardId; readonly stay: boolean }
  | { readonly do: "pickArea"; readonly area: CardId }
  /** A discarded area, or the top of the deck. */
  | { readonly do: "seek"; readonly area: CardId | null }
  | { readonly do: "attack" | "trade" | "pickSeat"; readonly seat: Seat }
  | { readonly do: "branch"; readonly index: number };

export interface Option {
  readonly id: string;
  readonly choice: Choice;
}

/** Every pick of `min` to `max` different options is legal. */
export interface Prompt {
  readonly id: string;
  readonly seat: Seat;
  readonly question: Asked;
  readonly min: number;
  readonly max: number;
  readonly options: readonly Option[];
  /** The safe answer, which abandons a chain. */
  readonly defaultIds: readonly string[];
}

export interface Input {
  readonly seat: Seat;
  readonly promptId: string;
  readonly optionIds: readonly string[];
}

export type Refusal = "stalePrompt" | "unknownOption" | "repeatedOption" | "tooFewOptions" | "tooManyOptions";
