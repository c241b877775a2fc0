import type { Lapse, Order, StepKind } from "../../orders/plan";
import type { Names } from "../names";
import type { Phrase } from "../parts";

export type Reward = "recruit" | "draw" | "special";

/** All that a language must be able to say about plans. Clauses have no capital and no stop. */
export interface PlanWords {
  /** An order with none of its conditions. */
  deed(names: Names, order: Order): Phrase;
  /** With them. */
  order(names: Names, order: Order): Phrase;
  /** Attacks on several rivals, none below these odds. */
  attacks(names: Names, seats: readonly number[], percent: number): Phrase;
  /** Rewards of which the area will decide, each in a word or two. */
  rewards(kinds: readonly Reward[]): Phrase;
  /** What a step with no orders does. */
  passes: Record<StepKind, string>;
  /** Things that are all done. */
  all(clauses: readonly Phrase[]): Phrase;
  /** Things of which the first that can be is done. */
  ranked(clauses: readonly Phrase[]): Phrase;
  /** Errands, and then the ranked orders. */
  inTurn(clauses: readonly Phrase[]): Phrase;
  /** The steps of a plan, round by round. */
  rounds(rounds: readonly { round: number; steps: readonly Phrase[] }[]): Phrase;
  nothing: string;
  label(clause: Phrase): Phrase;
  sentence(clause: Phrase): Phrase;
  lapse(names: Names, lapse: Lapse): Phrase;
  followed(clause: Phrase, percent: number | null, paid: Phrase | null): Phrase;
  skipped(names: Names, order: Order, percent: number | null): Phrase;
  lapsed(step: StepKind, reason: Phrase): Phrase;
}
