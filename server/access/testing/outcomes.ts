import type { Stage } from "./scene";

/** An answer, and one of null. Anything else is a refusal's code. */
export const YES = "answered";
export const NULL = "null";
export const HIDDEN = "NOT_FOUND";
export const NO = "FORBIDDEN";
export const SIGN_IN = "UNAUTHENTICATED";

//                          player, seat, spectator, stranger, signed out, the player's token
export const ANYONE = [YES, YES, YES, YES, YES, YES];
/** Each is answered about their own account. */
export const OWN = [YES, YES, YES, YES, SIGN_IN, YES];
export const OWN_IN_BROWSER = [YES, YES, YES, YES, SIGN_IN, NO];
export const PLAYERS = [YES, YES, HIDDEN, HIDDEN, SIGN_IN, YES];
export const HOST = [YES, NO, HIDDEN, HIDDEN, SIGN_IN, YES];

export const everyone = (outcome: string) => ANYONE.map(() => outcome);

export interface Row {
  outcomes: string[];
  stage: Stage;
  /** Arguments. `gameId` is given anyway, if the field takes it. The scene has the caller as `caller` and `role`. */
  args?: (scene) => object | Promise<object>;
  /** Brings the stage to where the field makes sense. What it returns is added to the scene. */
  prepare?: (scene) => Promise<object>;
  /** For a subscription that sends nothing at first. */
  provoke?: (scene) => Promise<unknown>;
  /** The secrets that this row's link or token is meant to open to whoever holds it. */
  opens?: string[];
  /** Whether holding the link lets an outsider change the game or the account. */
  admits?: true;
  /** Whether a success ends the accounts or sign-ins that the next caller needs. */
  spends?: true;
}

/** By field. A further row for the same field adds a comma and what sets it apart. */
export type Rows = Record<string, Row>;

export function row(outcomes: string[], stage: Stage = "none", args?: Row["args"] | object, more = {}): Row {
  return { outcomes, stage, args: typeof args === "object" ? () => args : args, ...more };
}
