import { type CardSet, isPrivateWait, type Seat, type View } from "../../rules";
import { chooseOptions, type Random } from "../../rules/bots";
import { itemAt } from "../../rules/engine/lists";
import { answerUnattended, lapseAt, NO_ORDERS, type Orders } from "../../rules/orders";
import type { Day } from "./day";
import { Table } from "./table";

/** The waking hours that a private wait lasts. */
const MOMENT_HOURS = 8;
/** Far more than any game needs, so reaching it means a loop. */
const MOST_WAITS = 10_000;

export interface Person {
  /** With none, they are asked everything that is not forced. */
  orders: Orders | null;
  /** Whether they confirm the suggested plan at the end of each visit. */
  plans: boolean;
  day: Day;
  /** Breaks ties in their judgement. */
  random: Random;
}

export interface Played {
  table: Table;
  /** Why each visit was needed, in order. */
  visits: { seat: Seat; cause: string }[];
  /** Private waits that ran out before their owner looked in. */
  missed: number;
  hours: number;
}

function causeOf(view: View, orders: Orders | null): string {
  const question = view.prompt?.question;
  if (!question) throw new Error("A visit was made with nothing to answer");
  const lapse = lapseAt(orders?.plan ?? null, view);
  if (lapse) return `${question.kind}, lapsed: ${lapse.why}`;
  return question.kind === "moment" ? `moment: ${question.moment.on}` : question.kind;
}

/** Answers a whole chain for somebody who is away. */
function expire(table: Table, seat: Seat): void {
  let begun = false;
  table.answerWhile(seat, (view) => {
    if (begun && view.engine.deciding?.draft.length === 0) return null;
    begun = true;
    return answerUnattended(table.set, view, table.orders[seat] ?? NO_ORDERS).optionIds;
  });
}

/** Plays a game from the hour `start`. A person acts only when they look in and find the game waiting on them. */
export function playByVisits(set: CardSet, seed: string, people: readonly Person[], start: number): Played {
  const table = new Table(
    set,
    seed,
    people.map(({ orders }) => orders),
  );
  const played: Played = { table, visits: [], missed: 0, hours: 0 };
  const askedAt = new Map<string, number>();
  for (let now = start; table.state.phase !== "over"; played.hours = now - start) {
    if (askedAt.size > MOST_WAITS) throw new Error(`The game had not ended after ${MOST_WAITS} waits`);
    const waits = [...table.open].map(([seat, promptId]) => {
      const { day } = itemAt(people, seat);
      const since = askedAt.get(promptId) ?? now;
      askedAt.set(promptId, since);
      const look = day.nextLook(since);
      const due = isPrivateWait(table.state) ? day.afterWaking(since, MOMENT_HOURS) : look;
      return { seat, ends: Math.min(look, due), isMissed: due < look };
    });
    const { seat, ends, isMissed } = itemAt(
      waits.sort((a, b) => a.ends - b.ends),
      0,
    );
    now = ends;
    if (isMissed) {
      played.missed++;
      expire(table, seat);
      continue;
    }
    const { plans, random } = itemAt(people, seat);
    played.visits.push({ seat, cause: causeOf(table.view(seat), table.orders[seat] ?? null) });
    table.answerWhile(seat, (view) => chooseOptions(set, view, random, "normal"));
    if (plans) table.fileSuggestedPlan(seat);
  }
  return played;
}
