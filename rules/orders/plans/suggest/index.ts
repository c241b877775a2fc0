import { shouldReveal } from "../../../bots/missions";
import type { Situation } from "../../../bots/situation";
import type { CardId } from "../../../cards/schema/terms";
import type { Order, StepOffer } from "../../plan";
import { type Weighed, weigh } from "../ranked";
import { suggestDestinations } from "./destinations";
import { suggestErrands } from "./errands";
import { Rehearsal } from "./rehearsal";
import { suggestRewards } from "./rewards";
import { suggestAreas, suggestAttacks } from "./rivals";

function canFollow(weighed: Weighed | null): boolean {
  return weighed !== null && !weighed.barred;
}

/** Fills in a seat's steps, which must be taken in order: each is judged on what the ones before it would leave. */
export class Adviser {
  readonly #now: Situation;
  readonly #rehearsal: Rehearsal;
  /** The real cards that no order has spent. The rehearsal draws made-up ones too. */
  readonly #held: CardId[];
  /** Where the party may be after its move, the likeliest first. */
  #areas: CardId[];
  /** The round in which it may seek. */
  #seeksIn: number | null;

  constructor(now: Situation) {
    const { me, view, open } = now;
    this.#now = now;
    this.#rehearsal = new Rehearsal(now);
    this.#held = [...me.hand, ...me.party.characters.map(({ card }) => card)];
    this.#areas = this.#rehearsal.party.area === null ? [] : [this.#rehearsal.party.area];
    this.#seeksIn = view.engine.stack.some((frame) => frame.kind === "seek" && frame.seat === me.seat)
      ? open.round
      : null;
  }

  suggest({ kind, round, choices }: Omit<StepOffer, "suggested">): Order[] {
    const rehearsal = this.#rehearsal;
    rehearsal.reach(round);
    switch (kind) {
      case "reset":
        return suggestErrands(rehearsal, kind, choices, this.#held);
      case "pickUp":
        return [{ do: "hire" }, { do: "takeAdvantage" }];
      case "movement":
        return [...suggestErrands(rehearsal, kind, choices, this.#held), ...this.#move(round, choices)];
      case "areas":
        return suggestAreas(rehearsal.at("movement"), this.#seeksIn === round);
      case "interaction":
        return suggestAttacks(rehearsal.at(kind));
      case "reward":
        return this.#reward();
      case "reveal":
        return shouldReveal(this.#now) ? [{ do: "reveal" }] : [];
    }
  }

  #move(round: number, choices: readonly Order[]): Order[] {
    const orders = suggestDestinations(this.#rehearsal, choices);
    const s = this.#rehearsal.at("movement");
    const moves = orders.filter((order) => order.do === "move");
    // The best area in play stands in for one that is yet to be sought.
    const taken = moves.find((order) => canFollow(weigh(s, order, [])));
    this.#areas = [...(taken ? [taken] : []), ...moves].map(({ area }) => area);
    if (taken) this.#rehearsal.goTo(taken.area);
    else this.#rehearsal.party.area = null;
    if (orders.some((order) => order.do === "seek")) this.#seeksIn = round;
    return orders;
  }

  #reward(): Order[] {
    const orders = suggestRewards(this.#rehearsal, this.#areas);
    const s = this.#rehearsal.at("reward");
    const taken = orders.map((order) => weigh(s, order, [])).find(canFollow);
    // Next round's Reset goes by the room that this leaves in the hand and the party.
    if (taken && taken.order.do !== "attempt") this.#rehearsal.carryOut(taken.order, taken.option);
    return orders;
  }
}
