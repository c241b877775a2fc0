import { deepStrictEqual, ok } from "node:assert";
import { expect, test } from "vitest";
import { shuffled } from "../engine/lists";
import { createGame, type GameState, LOCALES, prompts, viewFor } from "../index";
import { DANGERS, filePlan, NO_ORDERS, type Orders, offerPlan, settle, steps as stepsSchema } from "../orders";
import { noteText, orderText, planText, stepText } from "../text/plans";
import { faultsIn } from "../text/testing/faults";
import { accepted, belowFrom, forRandomGames, type RandomGame, randomInput } from "./testing/random-games";
import { disguised } from "./testing/zones";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Half the steps are as suggested, and the rest hold anything that the editor could put in them. */
function anySteps(offer, random) {
  const below = belowFrom(random);
  const edited = (order) => ({
    ...order,
    ...("percent" in order && { percent: below(3) * below(51) }),
    ...("unless" in order && { unless: DANGERS.filter(() => random() < 0.2) }),
  });
  return offer
    .filter(() => random() < 0.9)
    .map(({ kind, round, suggested, choices }) => ({
      kind,
      round,
      orders: random() < 0.5 ? suggested : shuffled(choices, below).slice(0, below(6)).map(edited),
    }));
}

/** A game in which any seat may file a plan after any move. Gives each settling. */
function* plannedGame({ set, players, seed, random }: RandomGame) {
  let { state } = createGame(set, { players, seed });
  let orders: Orders[] = Array(players).fill(NO_ORDERS);
  while (state.phase !== "over") {
    const open = prompts(set, state);
    const before = accepted(set, state, randomInput(open[belowFrom(random)(open.length)]!, random)).state;
    const seat = belowFrom(random)(players);
    const view = viewFor(set, before, seat);
    const offer = random() < 0.5 ? offerPlan(set, view, orders[seat]!) : [];
    if (offer.length > 0) {
      const plan = filePlan(set, view, stepsSchema.parse(anySteps(offer, random)));
      ok(!("refusal" in plan), `An offered plan was refused: ${JSON.stringify(plan)}`);
      orders = orders.with(seat, { ...NO_ORDERS, plan });
    }
    const notes = [];
    const settled = settle(set, before, { note: (_, note) => notes.push(note) }, orders);
    yield { before, seat, offer, orders, settled, notes };
    state = settled.state;
    orders = orders.map((each, at) => ({ ...each, plan: settled.plans[at] ?? null }));
  }
}

test("any offered plan can be filed, gives legal answers, survives JSON, and reads well in both languages", () => {
  const followed = new Set();
  forRandomGames(5, (game) => {
    const { set } = game;
    for (const { before, seat, offer, orders, settled, notes } of plannedGame(game)) {
      const replayed = settled.inputs.reduce((state: GameState, input) => accepted(set, state, input).state, before);
      deepStrictEqual(replayed, settled.state);
      const stored = viaJson({ before, orders });
      deepStrictEqual(viaJson(settle(set, stored.before, {}, stored.orders)), viaJson(settled));
      deepStrictEqual(stored, viaJson({ before, orders }));
      deepStrictEqual(viaJson(settled.plans), settled.plans);

      const reader = { set, locale: LOCALES[seat % 2]!, names: ["Ana", "Bo", "Cy", "Di", "Ed"], viewer: seat };
      const steps = offer.length > 0 ? orders[seat]!.plan!.steps : [];
      const texts = [
        planText(reader, steps),
        ...steps.map((step) => stepText(reader, step)),
        ...steps.flatMap((step) => step.orders.map((order) => orderText(reader, order))),
        ...notes.map((note) => noteText(reader, note)),
      ];
      expect(texts.flatMap((text) => faultsIn(text, reader.locale))).toEqual([]);
      for (const note of notes) if (note.type === "planFollowed") followed.add(note.order?.do);
    }
  });
  expect([...followed]).toEqual(
    expect.arrayContaining(["play", "discard", "move", "seek", "rest", "attack", "attempt", "draw", "recruit"]),
  );
}, 300_000);

test("two games that differ only in what a seat may not know give it the same offer and the same answer", () => {
  const compared = { offers: 0, answers: 0 };
  forRandomGames(4, (game) => {
    const { set, random } = game;
    for (const { before, seat, offer, orders } of plannedGame(game)) {
      if (offer.length > 0 && random() < 0.3) {
        deepStrictEqual(offerPlan(set, viewFor(set, disguised(set, before, seat, random), seat), NO_ORDERS), offer);
        compared.offers++;
      }
      const [asked, other] = prompts(set, before);
      // A disguise does not keep a trap a trap.
      if (!asked || other || before.offer || before.traps.length > 0 || before.parties.some(({ sealed }) => sealed))
        continue;
      const own = orders.map((each, at) => (at === asked.seat ? each : null));
      const firstAnswer = (state: GameState) => settle(set, state, {}, own).inputs[0];
      const answer = firstAnswer(before);
      deepStrictEqual(firstAnswer(disguised(set, before, asked.seat, random)), answer);
      if (answer?.source === "order") compared.answers++;
    }
  });
  expect(Math.min(compared.offers, compared.answers)).toBeGreaterThan(10);
}, 300_000);
