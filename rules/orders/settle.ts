import type { CardSet } from "../cards/card-set";
import { openPrompts } from "../engine/asking";
import { cloneState } from "../engine/clone";
import { applyInPlace, type Progressed } from "../engine/engine";
import { Game } from "../engine/game";
import type { Input, Prompt } from "../engine/prompt";
import type { GameState, Seat } from "../engine/state";
import { viewFor } from "../engine/view";
import type { Note, OrderHooks, Orders } from "./orders";
import type { Order, Plan } from "./plan";
import { finishOrder, followPlan } from "./plans/follow";
import { reviewPlan } from "./plans/review";
import { respond } from "./responses";

export interface Settled extends Progressed {
  /** The answers given, in order. */
  inputs: (Input & { source: "automatic" | "order" })[];
  /** What is left of each seat's plan. */
  plans: (Plan | null)[];
}

/** The engine asks from public facts, so a seat can be asked when its hidden hand leaves it nothing to decide. */
export function forcedAnswer(prompt: Prompt): Input | null {
  if (prompt.options.length > prompt.min) return null;
  return { seat: prompt.seat, promptId: prompt.id, optionIds: prompt.options.map(({ id }) => id) };
}

class Settling {
  readonly game: Game;
  readonly inputs: Settled["inputs"] = [];
  readonly plans: (Plan | null)[];
  readonly #hooks: OrderHooks;
  readonly #orders: readonly (Orders | null)[];
  /** What gave each seat's last first pick. A chain that is not here was begun by hand, and is its owner's to finish. */
  readonly #begun = new Map<Seat, Order | "habit">();

  constructor(set: CardSet, state: GameState, hooks: OrderHooks, orders: readonly (Orders | null)[]) {
    this.game = new Game(set, cloneState(state), hooks);
    this.plans = state.parties.map((_, seat) => orders[seat]?.plan ?? null);
    this.#hooks = hooks;
    this.#orders = orders;
  }

  /** False when the prompt's owner must be asked. */
  answer(prompt: Prompt): boolean {
    const forced = forcedAnswer(prompt);
    const orders = this.#orders[prompt.seat];
    const optionIds = orders && (!forced || orders.bluff) ? this.#byOrders(prompt, orders) : forced?.optionIds;
    if (!optionIds) return false;
    const input = { seat: prompt.seat, promptId: prompt.id, optionIds };
    const refusal = applyInPlace(this.game, input);
    if (refusal) throw new Error(`An offered pick was refused: ${refusal}`);
    this.#hooks.rest?.(this.game.state);
    this.inputs.push({ source: forced ? "automatic" : "order", ...input });
    return true;
  }

  review(): void {
    const { set, state } = this.game;
    for (const [seat, plan] of this.plans.entries()) {
      if (plan) this.#keep(seat, reviewPlan(set, viewFor(set, state, seat), seat, plan));
    }
  }

  #byOrders(prompt: Prompt, orders: Orders): readonly string[] | undefined {
    const { set, state } = this.game;
    const { seat } = prompt;
    const inChain = this.game.party(seat).draft.length > 0;
    const begun = this.#begun.get(seat);
    if (inChain && !begun) return forcedAnswer(prompt)?.optionIds;

    const view = viewFor(set, state, seat);
    const plan = this.plans[seat];
    if (plan && inChain && typeof begun === "object") return finishOrder(set, view, prompt, plan, begun);
    if (plan && !inChain && !forcedAnswer(prompt)) {
      const followed = followPlan(set, view, prompt, orders, plan);
      this.#keep(seat, followed);
      if (followed.order) this.#begun.set(seat, followed.order);
      if (followed.optionIds) return followed.optionIds;
    }
    const reply = respond(set, view, { ...orders, plan: this.plans[seat] ?? null });
    if (reply) this.#begun.set(seat, "habit");
    if (reply?.note) this.#hooks.note?.(seat, reply.note, state);
    return reply?.optionIds;
  }

  #keep(seat: Seat, { plan, notes }: { plan: Plan | null; notes: readonly Note[] }): void {
    this.plans[seat] = plan;
    for (const note of notes) this.#hooks.note?.(seat, note, this.game.state);
  }
}

/**
 * Answers every prompt that needs nobody, until one does. `orders` are by seat, and a seat with none has only its
 * forced answers given. No argument is changed.
 */
export function settle(
  set: CardSet,
  state: GameState,
  hooks: OrderHooks = {},
  orders: readonly (Orders | null)[] = [],
): Settled {
  const settling = new Settling(set, state, hooks, orders);
  const { game, inputs, plans } = settling;
  // Answers to simultaneous prompts never make each other stale, so what must be asked once stays so.
  const asked = new Set<string>();
  for (;;) {
    const open = openPrompts(game).filter(({ id }) => !asked.has(id));
    if (open.length === 0) break;
    for (const prompt of open) if (!settling.answer(prompt)) asked.add(prompt.id);
  }
  settling.review();
  return { state: game.state, happenings: game.happenings, inputs, plans };
}
