import type { Random } from "../../rules/bots";

// Times are hours from a midnight in UTC. Nobody's clock changes for the summer during a game.

/** An account's usual sleep hours are 23:00 to 08:00. */
const WAKES_AT = 8;
const WAKING_HOURS = 15;
const LOOKS_A_DAY = 4;
export const UTC_OFFSETS = { Taipei: 8, Berlin: 1 } as const;

/** When one simulated person is awake, and when they look in. */
export class Day {
  readonly #wakes: number;
  readonly #stretch: number;
  readonly #random: Random;
  /** How far through each stretch of waking time its look comes. Kept, so that a look does not depend on the game. */
  readonly #jitters: number[] = [];

  /** The waking day is cut into `looks` equal stretches, with one look at a random time in each. */
  constructor(utcOffset: number, random: Random, looks: number = LOOKS_A_DAY) {
    // A day early, so that waking time is never negative.
    this.#wakes = WAKES_AT - utcOffset - 24;
    this.#stretch = WAKING_HOURS / looks;
    this.#random = random;
  }

  /** The first look at or after `time`. */
  nextLook(time: number): number {
    for (let stretch = Math.floor(this.#awakeBy(time) / this.#stretch); ; stretch++) {
      while (this.#jitters.length <= stretch) this.#jitters.push(this.#random());
      const look = this.#timeAt((stretch + (this.#jitters[stretch] ?? 0)) * this.#stretch);
      if (look >= time) return look;
    }
  }

  /** When they will have been awake for `hours`, counted from `time`. */
  afterWaking(time: number, hours: number): number {
    return this.#timeAt(this.#awakeBy(time) + hours);
  }

  #awakeBy(time: number): number {
    const since = time - this.#wakes;
    return Math.floor(since / 24) * WAKING_HOURS + Math.min(since % 24, WAKING_HOURS);
  }

  #timeAt(awake: number): number {
    return this.#wakes + Math.floor(awake / WAKING_HOURS) * 24 + (awake % WAKING_HOURS);
  }
}
