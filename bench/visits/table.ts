import {
  apply,
  type CardSet,
  createGame,
  type GameState,
  type Happening,
  prompts,
  type Seat,
  type View,
  viewFor,
} from "../../rules";
import { itemAt } from "../../rules/engine/lists";
import { filePlan, hasPlan, type Orders, offerPlan, settle } from "../../rules/orders";
import { extended } from "./extend";

/** A game with its players' orders, moved as the server moves it: an answer, then all that orders can answer. */
export class Table {
  readonly set: CardSet;
  readonly happenings: Happening[];
  state: GameState;
  orders: (Orders | null)[];

  constructor(set: CardSet, seed: string, orders: readonly (Orders | null)[]) {
    const dealt = createGame(set, { players: orders.length, seed });
    this.set = set;
    this.state = dealt.state;
    this.happenings = dealt.happenings;
    this.orders = [...orders];
    this.#settle();
  }

  /** The prompt that each waited-on seat has open. */
  get open(): Map<Seat, string> {
    return new Map(prompts(this.set, this.state).map(({ seat, id }) => [seat, id]));
  }

  view(seat: Seat): View {
    return viewFor(this.set, this.state, seat);
  }

  /** Answers the seat's prompts for as long as `choose` has an answer. */
  answerWhile(seat: Seat, choose: (view: View) => readonly string[] | null): void {
    for (let view = this.view(seat); view.prompt; view = this.view(seat)) {
      const optionIds = choose(view);
      if (!optionIds) return;
      const applied = apply(this.set, this.state, { seat, promptId: view.prompt.id, optionIds });
      if (!applied.ok) throw new Error(`The answer "${optionIds}" was refused as ${applied.refusal}`);
      this.state = applied.state;
      this.happenings.push(...applied.happenings);
      this.#settle();
    }
  }

  /** Confirms the plan that the table offers: the steps that are still pending, carried on with those suggested. */
  fileSuggestedPlan(seat: Seat): void {
    const view = this.view(seat);
    const orders = itemAt(this.orders, seat);
    const offers = orders ? offerPlan(this.set, view, orders) : [];
    if (!orders || offers.length === 0) return;
    const steps = extended(offers, hasPlan(orders.plan) ? orders.plan : null);
    if (!steps) return;
    const plan = filePlan(this.set, view, steps);
    if ("refusal" in plan) throw new Error(`The suggested plan was refused as ${plan.refusal}`);
    this.orders[seat] = { ...orders, plan };
    this.#settle();
  }

  #settle(): void {
    const { state, happenings, plans } = settle(this.set, this.state, {}, this.orders);
    this.state = state;
    this.happenings.push(...happenings);
    this.orders = this.orders.map((orders, seat) => orders && { ...orders, plan: plans[seat] ?? null });
  }
}
