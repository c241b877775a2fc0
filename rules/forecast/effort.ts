/** In steps of the rules. The longest count of the shipped cards, three encounters at level 3, takes about 30,000. */
const FOR_A_FIGURE = 40_000;
const FOR_A_VIEW = 2 * FOR_A_FIGURE;

/** The work that a forecast may still do. It is counted and not timed, so that a view always gives the same figures. */
export class Effort {
  readonly #whole: Effort | null;
  #left: number;

  constructor(left = FOR_A_VIEW, whole: Effort | null = null) {
    this.#left = left;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.#left < 0 || (this.#whole?.isSpent ?? false);
  }

  /** False once it has run out. */
  spend(steps: number): boolean {
    this.#left -= steps;
    this.#whole?.spend(steps);
    return !this.isSpent;
  }

  /** A part of it, so that one long count leaves something for the others. */
  forFigure(): Effort {
    return new Effort(FOR_A_FIGURE, this);
  }
}
