import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { CardSet, Seat } from "../../rules";
import { seededRandom } from "../../rules/bots";
import { shuffled } from "../../rules/engine/lists";
import { HABIT_CHOICES, NO_ORDERS, type Orders } from "../../rules/orders";
import type { Result, Series } from "../../rules/simulation";
import { outcomeOf } from "../../rules/simulation/outcome";
import { Day, UTC_OFFSETS } from "./day";
import { type Person, type Played, playByVisits } from "./play";

const HOMES = [UTC_OFFSETS.Taipei, UTC_OFFSETS.Taipei, UTC_OFFSETS.Berlin, UTC_OFFSETS.Berlin];
export const PLAYERS = HOMES.length;

/** What the table offers in one tap. */
const SUGGESTED: Orders = {
  ...NO_ORDERS,
  habits: HABIT_CHOICES.filter(({ suggested }) => suggested).map(({ suggested: _, ...habit }) => habit),
};

type Style = Pick<Person, "orders" | "plans">;
const PLANNER: Style = { orders: SUGGESTED, plans: true };
const UNPLANNED: Style = { orders: NO_ORDERS, plans: false };
const LIVE: Style = { orders: null, plans: false };

export interface Count {
  rounds: number;
  /** One for each visit. */
  causes: string[];
  missed: number;
  days: number;
}

/** One deal, played three ways. The fields of `Result` are those of the game in which all four plan. */
export interface Trial extends Result {
  planned: Count;
  unplanned: Count;
  /** Of one planner among three who answer everything live. Null when everybody lost. */
  plannerWon: boolean | null;
}

export function seriesFor(seed: number): Series {
  return { seed, bots: HOMES.map(() => "normal"), rotate: false };
}

function countOf({ table, visits, missed, hours }: Played): Count {
  return { rounds: table.state.round, causes: visits.map(({ cause }) => cause), missed, days: hours / 24 };
}

/** It depends on no other trial, so trials can be played anywhere and in any order. */
export function playTrial(set: CardSet, { seed, bots }: Series, number: number): Trial {
  const name = `visits/${seed}/${number}`;
  const chance = seededRandom(name);
  const homes = shuffled(HOMES, (bound) => Math.floor(chance() * bound));
  const start = chance() * 24;
  const play = (styleOf: (seat: Seat) => Style): Played => {
    const people = homes.map((home, seat) => ({
      ...styleOf(seat),
      day: new Day(home, seededRandom(`${name}/looks/${seat}`)),
      random: seededRandom(`${name}/ties/${seat}`),
    }));
    return playByVisits(set, bytesToHex(sha256(utf8ToBytes(name))), people, start);
  };

  const planned = play(() => PLANNER);
  const planner = number % PLAYERS;
  const { winner } = play((seat) => (seat === planner ? PLANNER : LIVE)).table.state;
  return {
    ...outcomeOf(planned.table),
    bots,
    planned: countOf(planned),
    unplanned: countOf(play(() => UNPLANNED)),
    plannerWon: winner === null ? null : winner === planner,
  };
}
