import type { EventOf, GameEvent } from "../../../rules";
import type { Draw } from "../../../rules/draws";
import { type Check, counted, isBoundary, Mismatch, type Moment } from "./check";
import { Stream } from "./stream";

/** One die, or a fight's two, from when they fall until an event counts them. */
interface Roll {
  of: string;
  seats: (number | null)[];
  dice: number[];
  /** The cards that have been played since it fell. */
  answers: string[];
  /** One of those has done something that calls such a roll off. */
  mayLapse: boolean;
}

const CALLED_OFF_BY: Record<string, readonly GameEvent["type"][]> = {
  fight: ["moved", "sought", "expelled", "escaped"],
  exploration: ["moved", "sought", "expelled", "lostTurn"],
};

/** Each die is the seed's next, and each is counted by the event that it was rolled for, as it fell or was rerolled. */
export class DiceCheck implements Check {
  readonly #stream: Stream;
  /** Innermost last: a card that answers a roll can roll dice of its own. */
  #open: Roll[] = [];
  #fights: Roll[] = [];
  #reroll: number | null = null;
  #count = 0;
  #rerolls = 0;

  constructor(seed: string) {
    this.#stream = new Stream(seed, "dice");
  }

  draw(draw: Draw): void {
    if (draw.kind !== "die") return;
    const { of, seat, die } = draw;
    const due = this.#stream.below(6) + 1;
    if (die !== due) throw new Mismatch(`die ${this.#count} is ${die}, and the seed gives ${due}`);
    this.#count++;
    this.#expectNoReroll();
    const last = this.#open.at(-1);
    if (of === "reroll") {
      this.#reroll = die;
    } else if (of === "fight" && last?.of === "fight" && last.dice.length === 1) {
      last.seats.push(seat);
      last.dice.push(die);
      this.#fights.push(last);
    } else {
      this.#open.push({ of, seats: [seat], dice: [die], answers: [], mayLapse: false });
    }
  }

  moment({ event, table }: Moment): void {
    if (event.type === "rerolled") this.#replace(event);
    this.#expectNoReroll();
    for (const [of, seat, ...dice] of diceTold(event).toReversed()) {
      const isIt = (roll: Roll): boolean => roll.of === of && roll.seats[0] === seat && `${roll.dice}` === `${dice}`;
      this.#reach(isIt, `"${event.type}" counts ${dice.join(" and ")}`);
      this.#open.pop();
    }
    for (const roll of this.#open) {
      if (event.type === "played") roll.answers.push(event.card);
      const isOwn = "seat" in event && roll.seats.includes(event.seat);
      const isByAnswer = roll.answers.some((card) => table.open.resolving.includes(card));
      if (isOwn && isByAnswer && CALLED_OFF_BY[roll.of]?.includes(event.type)) roll.mayLapse = true;
    }
    const shown = [table.open.fight?.attacker.die, table.open.fight?.defender.die].filter(Boolean);
    if (shown.length > 0 && !this.#fights.some(({ dice }) => `${dice}` === `${shown}`)) {
      throw new Mismatch(`the table shows ${shown.join(" and ")} in a fight, which were not rolled`);
    }
    if (isBoundary(event)) this.#closeAll();
  }

  summary(): string {
    const dice = counted(this.#count, "die", "dice");
    return `${dice}, with ${counted(this.#rerolls, "reroll")}, came from the seed in order, with none skipped`;
  }

  #replace({ seat, was, die, opposing }: EventOf<"rerolled">): void {
    if (die !== this.#reroll) throw new Mismatch(`a reroll gives ${die}, which is not the seed's next die`);
    const sideIn = ({ seats }: Roll): number => (opposing ? 1 - seats.indexOf(seat) : seats.indexOf(seat));
    const roll = this.#reach((each) => each.dice[sideIn(each)] === was, `a reroll replaces ${was}`);
    roll.dice[sideIn(roll)] = die;
    this.#reroll = null;
    this.#rerolls++;
  }

  /** The innermost open roll, after any that were called off. */
  #reach(isIt: (roll: Roll) => boolean, claim: string): Roll {
    for (let roll = this.#open.at(-1); roll; roll = this.#open.at(-1)) {
      if (isIt(roll)) return roll;
      if (!roll.mayLapse) throw new Mismatch(`${claim}, but what was rolled is ${describe(roll)}`);
      this.#open.pop();
    }
    throw new Mismatch(`${claim}, but no such die was rolled`);
  }

  #closeAll(): void {
    const unused = this.#open.find(({ mayLapse }) => !mayLapse);
    if (unused) throw new Mismatch(`${describe(unused)} was rolled and never counted`);
    this.#open = [];
    this.#fights = [];
  }

  #expectNoReroll(): void {
    if (this.#reroll !== null) throw new Mismatch(`${this.#reroll} was rolled as a reroll, and replaced nothing`);
  }
}

function describe({ of, seats, dice }: Roll): string {
  return `${dice.join(" and ")} (${of}, seat ${seats[0]})`;
}

function diceTold(event: GameEvent): [of: string, seat: number, ...dice: number[]][] {
  switch (event.type) {
    case "rolledOff":
      return event.rolls.map(({ seat, die }) => ["turnOrder", seat, die]);
    case "fightDecided":
      return [["fight", event.seat, ...event.scores.map(({ die }) => die)]];
    case "explored":
      return [["exploration", event.seat, event.die]];
    case "checked":
      return [["check", event.seat, event.score.die]];
    case "rolled":
      return [["card", event.seat, event.die]];
    default:
      return [];
  }
}
