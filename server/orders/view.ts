import type { CardId, View } from "../../rules";
import { hasPlan, lapseAt, offerLater, offerPlan } from "../../rules/orders";
import type { Stance } from "../../rules/orders/habits";
import type { Orders } from "../../rules/orders/orders";
import type { FiledStep, StepOffer } from "../../rules/orders/plan";
import type { Reader, Text } from "../../rules/text";
import { lapseText } from "../../rules/text/plans";
import type { Game, Seat } from "../games/game";
import type { Services } from "../services";
import { offerIdOf, planFrom } from "./drafts";
import { checkSteps } from "./input";
import { ordersOf } from "./seat-orders";
import { stanceCards } from "./stances";

/** With what it takes to put it into words. */
export type Read<Thing> = Thing & { reader: Reader };
export type PlanView = Read<{ steps: FiledStep[] }>;
export type OfferView = Read<{ id: string; steps: StepOffer[]; later(): StepOffer[] }>;

export interface CardStance {
  card: CardId;
  stance: Stance;
  isOwn: boolean;
}

/** Read only when a field needs them, since a list of games has no snapshots. */
interface Sources {
  reader(): Promise<Reader>;
  view(): Promise<View>;
}

/** A seat's orders, for its owner alone. */
export class OrdersView {
  readonly isBluffing: boolean;
  readonly #services: Services;
  readonly #gameId: string;
  readonly #seat: Seat;
  readonly #orders: Orders;
  readonly #sources: Sources;
  readonly #isPlaying: boolean;
  readonly #canPlan: boolean;

  constructor(services: Services, game: Game, seat: Seat, sources: Sources) {
    this.#services = services;
    this.#gameId = game.id;
    this.#seat = seat;
    this.#orders = ordersOf(seat);
    this.#sources = sources;
    this.#isPlaying = game.status === "PLAYING";
    this.#canPlan = this.#isPlaying && seat.controller === "person";
    this.isBluffing = this.#orders.bluff;
  }

  needsPlan(): boolean {
    return this.#canPlan && !this.#guarded(() => hasPlan(this.#orders.plan));
  }

  async plan(): Promise<PlanView | null> {
    const { plan } = this.#orders;
    return plan && this.#isPlaying ? { steps: plan.steps, reader: await this.#sources.reader() } : null;
  }

  async offer(): Promise<OfferView | null> {
    if (!this.#canPlan) return null;
    const [reader, view] = await this.#live();
    const steps = this.#guarded(() => offerPlan(reader.set, view, this.#orders));
    if (!steps?.length) return null;
    const later = (): StepOffer[] => this.#guarded(() => offerLater(reader.set, view, this.#orders)) ?? [];
    return { id: offerIdOf(view, this.#seat.version), steps, later, reader };
  }

  async preview(given: readonly unknown[]): Promise<PlanView | null> {
    const steps = checkSteps(given);
    if (!this.#canPlan || steps.length === 0) return null;
    const [reader, view] = await this.#live();
    return { steps: planFrom(reader.set, view, { steps, offerId: null }).steps, reader };
  }

  async lapse(): Promise<Text | null> {
    const { plan } = this.#orders;
    if (!plan) return null;
    const [reader, view] = await this.#live();
    return this.#guarded(() => {
      const lapse = lapseAt(plan, view);
      return lapse && lapseText(reader, lapse);
    });
  }

  async stances(): Promise<CardStance[]> {
    if (!this.#isPlaying) return [];
    const [{ set }, { table }] = await this.#live();
    const { stances, stance: usual } = this.#orders;
    return stanceCards(set, table, this.#seat.index).map((card) => {
      const own = Object.hasOwn(stances, card) ? stances[card] : undefined;
      return { card, stance: own ?? usual, isOwn: own !== undefined };
    });
  }

  #live(): Promise<[Reader, View]> {
    return Promise.all([this.#sources.reader(), this.#sources.view()]);
  }

  /** A fault in orders must leave their owner able to see the table, and to answer for themselves. */
  #guarded<Result>(read: () => Result): Result | null {
    try {
      return read();
    } catch (err) {
      this.#services.logger.error(
        { err, gameId: this.#gameId, seats: [this.#seat.index] },
        "Orders could not be shown",
      );
      return null;
    }
  }
}
