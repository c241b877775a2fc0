export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const SLEEP_MAX_HOURS = 10;
/** With no clock, how long a public wait lasts before the others may hand the seat to the bot. */
export const SILENCE_MS = 3 * DAY;
export const PROPOSALS_PER_DAY = 5;

/** The spans that differ between a live game and all the others. */
export interface Pace {
  privateWait: number;
  /** How long before its end a private wait brings a warning. */
  privateWarning: number;
  betweenNudges: number;
  /** How long a proposal of each kind is open. */
  pause: number;
  cancel: number;
}

export const LIVE_PACE: Pace = {
  privateWait: 20 * SECOND,
  privateWarning: 0,
  betweenNudges: MINUTE,
  pause: MINUTE,
  cancel: 3 * MINUTE,
};

export const SLOW_PACE: Pace = {
  privateWait: 8 * HOUR,
  privateWarning: 2 * HOUR,
  betweenNudges: 12 * HOUR,
  pause: 12 * HOUR,
  cancel: 3 * DAY,
};
