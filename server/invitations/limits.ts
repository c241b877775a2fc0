import { DAY } from "../clocks/limits";

export const OPPONENTS_LISTED = 50;
export const INVITATIONS_FROM_PLAYER = { most: 30, perMs: DAY };
export const INVITATIONS_TO_OPPONENT = { most: 3, perMs: DAY };
