import { z } from "zod";
import { MAX_PLAYERS } from "../cards/card-set";
import { type CardId, id } from "../cards/schema/terms";

// What a player can say ahead of time about their own turns.

/** In the order in which they come up in a round. `reveal` holds at any of them. */
export const STEP_KINDS = ["reset", "pickUp", "movement", "areas", "interaction", "reward", "reveal"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** What may be in an area that makes a player pass it over. Their own traps do not count. */
export const DANGERS = ["trap", "rival", "strongerRival", "guardian"] as const;
export type Danger = (typeof DANGERS)[number];

const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
/** The least chance of success at which the order is followed. */
const percent = z.int().min(0).max(100);

/** One line of a step. All kinds draw on the same few fields, so the API carries them in one flat shape. */
export const order = z.discriminatedUnion("do", [
  /** Reset and Movement. With `ability`, that of `card`. It aims at `area` (as a trap does), `character` or `seat`. */
  z.strictObject({
    do: z.literal("play"),
    card: id,
    ability: z.int().min(0).max(9).optional(),
    area: id.optional(),
    character: id.optional(),
    seat: seat.optional(),
  }),
  z.strictObject({ do: z.literal("discard"), card: id }),
  /** With no card, the best on offer. */
  z.strictObject({ do: z.enum(["hire", "takeAdvantage"]), card: id.optional() }),
  /** With `card`, only if that mission could be tried there, with a chance of `percent`. */
  z.strictObject({
    do: z.literal("move"),
    area: id,
    card: id.optional(),
    percent: percent.optional(),
    unless: z.array(z.enum(DANGERS)).max(DANGERS.length).optional(),
  }),
  /** With no area, the top of the deck. */
  z.strictObject({ do: z.literal("seek"), area: id.optional() }),
  z.strictObject({ do: z.literal("discardArea"), area: id }),
  /** Pays with `card`, or else with the least useful advantage. */
  z.strictObject({ do: z.literal("saveArea"), area: id, card: id.optional() }),
  z.strictObject({ do: z.literal("attack"), seat, percent }),
  z.strictObject({ do: z.literal("attempt"), card: id, percent }),
  z.strictObject({ do: z.enum(["rest", "draw", "recruit", "legend", "special", "reveal"]) }),
]);
export type Order = z.infer<typeof order>;

/** An order that is carried out beside the others, and not ranked against them. */
export function isErrand(order: Order): order is Extract<Order, { do: "play" | "discard" }> {
  return order.do === "play" || order.do === "discard";
}

export const MOST_ORDERS = 20;

/**
 * One coming decision. Its `play` and `discard` orders are all carried out, in turn. The others are ranked, and the
 * first that can be followed is. A step with no orders passes, and a decision with no step is asked.
 */
export const step = z.strictObject({
  kind: z.enum(STEP_KINDS),
  round: z.int().min(0).max(999),
  orders: z.array(order).max(MOST_ORDERS),
});
export type Step = z.infer<typeof step>;

export const steps = z.array(step).max(2 * STEP_KINDS.length);

/** Why a step is asked after all. */
export type Lapse =
  | { readonly why: "cardGone" | "cannotPay" | "partyShrank" | "areaGone" | "finalRevealed"; readonly card: CardId }
  | { readonly why: "noDestination" | "noAreaToDiscard" };

/** What was so when a step was filed. Only a change from this can lapse it. */
export interface Premise {
  /** The cards in hand that it plays, each copy apart. */
  readonly held: readonly CardId[];
  /** Those of them that a character could pay for. */
  readonly payable: readonly CardId[];
  /** Every card that the owner had, in hand or in play. */
  readonly known: readonly CardId[];
  readonly partySize: number;
  readonly finalHidden: boolean;
}

/** A step as it is stored. Plain JSON. */
export interface FiledStep extends Step {
  status: "pending" | "done" | "lapsed";
  lapse?: Lapse;
  premise: Premise;
  /** How many of its `play` and `discard` orders have been dealt with. */
  progress: number;
}

/** At most one cycle of a seat's decisions, in the order in which they come. */
export interface Plan {
  steps: FiledStep[];
  /** The card that an order has just set going. What that card asks of its owner is part of the order. */
  underWay?: { readonly kind: StepKind; readonly round: number; readonly card: CardId };
}

/** A decision that can be planned now, with all that the player can put into it. */
export interface StepOffer {
  kind: StepKind;
  round: number;
  /** What it is filled in with. */
  suggested: Order[];
  /** Every order that it can hold, each with its usual `percent` and `unless`. */
  choices: Order[];
}

export type PlanRefusal = "stepNotOpen" | "repeatedStep" | "orderNotOffered";
