import type { CardId } from "../cards/schema/terms";
import { certainly, UNKNOWN } from "./chances";
import { likeness } from "./likeness";
import { finalVerdict, isOver, type Stake } from "./stakes";
import { answer, type Fork, step, topOf } from "./step";
import { folded, type Node } from "./weigh";
import type { Pool, World } from "./world";

/** Each hidden encounter multiplies the work by the number of different cards. */
const MOST_DRAWS = 3;
/** Writing this much of a key takes about as long as a step of the rules. */
const LETTERS_A_STEP = 200;

type Known = Exclude<Fork, { by: "unknown" }>;

const OPEN: Node = { by: "end", chances: UNKNOWN };

/** Every way that a stake can go. */
export class Tree {
  /** What it has forked by so far. */
  readonly forks = new Set<Known["by"]>();
  readonly #stake: Stake;
  readonly #alike = new Map<string, Node>();

  constructor(stake: Stake) {
    this.#stake = stake;
  }

  /** It uses the world up. */
  grow(world: World): Node {
    const stake = this.#stake;
    while (!isOver(world, stake)) {
      const fork = step(world, stake);
      if (fork?.by === "unknown") return OPEN;
      if (fork) return this.#shared(world, fork);
    }
    return { by: "end", chances: certainly(finalVerdict(world, stake), world.died) };
  }

  /** Worlds meet again between one hidden encounter and the next, and at the task that follows them. */
  #shared(world: World, fork: Known): Node {
    if (world.draws === 0 || world.drawnAt !== null || world.spare) return this.#branch(world, fork);
    const key = likeness(world, this.#stake.floor);
    world.effort.spend(key.length / LETTERS_A_STEP);
    const node = this.#alike.get(key) ?? this.#branch(world, fork);
    this.#alike.set(key, node);
    return node;
  }

  #branch(world: World, fork: Known): Node {
    this.forks.add(fork.by);
    if (fork.by === "card") return this.#draw(world, fork.pool);
    if (fork.by === "dice") {
      const ways = fork.throws.map(({ dice, share }, at, { length }) => {
        const next = at === length - 1 ? world : world.fork();
        next.dice = dice;
        next.rolled = true;
        return { share, node: this.grow(next) };
      });
      return folded({ by: "dice", ways });
    }
    const ways = fork.ways.map((picks) => {
      const next = world.fork();
      answer(next, this.#stake, fork.seat, picks);
      return this.grow(next);
    });
    return folded({ by: "choice", own: fork.seat === world.seat, ways });
  }

  #draw(world: World, pool: Pool): Node {
    // A hidden encounter that brings on more of them is rare, and would take most of the work.
    if (world.drawnAt !== null || world.draws === MOST_DRAWS) return OPEN;
    const turnUp = (card: CardId): Node => {
      const next = world.fork();
      Object.assign(topOf(next), { card });
      next.draws++;
      next.drawnAt = next.game.state.stack.length - 1;
      return this.grow(next);
    };
    return { by: "card", pool, ways: [], turnUp };
  }
}
