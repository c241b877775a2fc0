import { isDeepStrictEqual } from "node:util";
import { viewFor } from "../engine/view";
import { filePlan, lapseAt, NO_ORDERS, offerPlan } from "../orders";
import { NAMES } from "./layout";

/** The card, area or player that a choice names, if any. */
const named = (choice) => choice.card ?? choice.area ?? NAMES[choice.seat];

const label = (choice) => [choice.do, named(choice), choice.inPlay && "in play"].filter(Boolean).join(" ");

/** One seat at a scene: what it has, what it is asked, and the things that it can do. */
export class Player {
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
  }

  get view() {
    return viewFor(this.table.set, this.table.state, this.seat);
  }
  get open() {
    return this.view.table.open.parties[this.seat];
  }
  get hand() {
    return this.view.table.secrets[this.seat].hand;
  }
  get party() {
    return this.open.characters.map(({ card }) => card);
  }
  get exhausted() {
    return this.open.characters.filter((member) => member.exhausted).map(({ card }) => card);
  }
  get nullified() {
    return this.open.characters.filter((member) => member.nullified).map(({ card }) => card);
  }
  get area() {
    return this.open.area;
  }
  get combat() {
    return this.open.combat.value;
  }
  get speed() {
    return this.open.speed.value;
  }
  get prompt() {
    return this.table.look().find(({ seat }) => seat === this.seat) ?? null;
  }
  get asked() {
    return this.prompt?.question.kind ?? null;
  }
  /** Every option, as in "play drill", "attack bo" or "pass". */
  get offered() {
    return this.prompt?.options.map(({ choice }) => label(choice)) ?? [];
  }

  get orders() {
    return this.table.orders[this.seat] ?? NO_ORDERS;
  }
  get planOffer() {
    return offerPlan(this.table.set, this.view, this.orders);
  }
  /** The status of each filed step, as in `{ reset: "done" }`. */
  get steps() {
    return Object.fromEntries(this.orders.plan?.steps.map(({ kind, status }) => [kind, status]) ?? []);
  }
  get lapse() {
    return lapseAt(this.orders.plan, this.view);
  }
  get notes() {
    return this.table.notes.filter(({ seat }) => seat === this.seat).map(({ note }) => note);
  }

  /** Files the next step of each kind, as in `{ movement: [{ do: "rest" }] }`. */
  plans(ordersByKind, settings?) {
    const offer = this.planOffer;
    const steps = Object.entries(ordersByKind).map(([kind, orders]) => {
      const slot = offer.find((each) => each.kind === kind);
      if (!slot) throw new Error(`${NAMES[this.seat]} is offered no ${kind} step`);
      return { kind, round: slot.round, orders };
    });
    const plan = filePlan(this.table.set, this.view, steps);
    if ("refusal" in plan) throw new Error(`The plan was refused: ${plan.refusal}`);
    this.table.instruct(this.seat, { ...this.orders, ...settings, plan });
  }

  /** What the open prompt lets this player `verb`. It fails when there is none, so that an empty list means refusal. */
  may(verb) {
    return this.#options()
      .filter(({ choice }) => choice.do === verb)
      .map(({ choice }) => named(choice) ?? verb);
  }

  /** The events of one type, as this player was told them. */
  saw(type) {
    return this.table.happenings
      .map(({ event, secret }) => (secret?.seats.includes(this.seat) ? secret.event : event))
      .filter((event) => type === undefined || event.type === type);
  }

  /** Takes the options with these labels, one prompt after another. */
  does(...labels) {
    for (const wanted of labels) this.#answer([wanted], (choice) => label(choice) === wanted);
  }
  /** Picks cards, areas or players, one prompt after another. */
  picks(...things) {
    for (const thing of things) this.#answer([thing], (choice) => named(choice) === thing);
  }
  /** `details` are the payer and the target, where there is more than one to choose from. */
  plays(card, ...details) {
    this.does(`play ${card}`);
    this.picks(...details);
  }
  uses(card, ...details) {
    this.does(`use ${card}`);
    this.picks(...details);
  }
  /** All in one answer. */
  discards(...cards) {
    this.#answer(cards, (choice, card) => label(choice) === `discard ${card}`);
  }
  chooses(effects) {
    const branches = this.prompt?.question.branches ?? [];
    this.#answer([JSON.stringify(effects)], (choice) => isDeepStrictEqual(branches[choice.index], effects));
  }
  passes() {
    this.does("pass");
  }
  rests() {
    this.does("rest");
  }
  movesTo(area) {
    this.does(`move ${area}`);
  }
  attacks(name) {
    this.does(`attack ${name}`);
  }
  tries(mission) {
    this.does(`attempt ${mission}`);
  }

  #options() {
    if (this.prompt) return this.prompt.options;
    throw new Error(`${NAMES[this.seat]} is not asked. Waiting: ${JSON.stringify(this.table.waiting)}`);
  }

  #answer(wishes, fits) {
    const ids = [];
    for (const wish of wishes) {
      const option = this.#options().find(({ id, choice }) => !ids.includes(id) && fits(choice, wish));
      if (!option) throw new Error(`${NAMES[this.seat]} has no "${wish}" at ${this.asked}: ${this.offered.join(", ")}`);
      ids.push(option.id);
    }
    this.table.send({ seat: this.seat, promptId: this.prompt.id, optionIds: ids });
  }
}
