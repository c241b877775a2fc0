import { expect, test } from "vitest";
import { chooseOptions, seededRandom } from "../../bots";
import { loadCardSet } from "../../cards/parse";
import { defaultSet } from "../../cards/sets";
import { apply, createGame, prompts } from "../../engine/engine";
import { Game } from "../../engine/game";
import { advance } from "../../engine/procedures";
import { sampleWorld } from "../../engine/sample-world";
import { viewFor } from "../../engine/view";
import { area, coin, errand, HEROES, marsh, meeting, SPARES, setWith, strike, wolf } from "../../testing";
import { layOut, seedOf } from "../../testing/layout";
import { HABIT_CHOICES } from "../habits";
import { NO_ORDERS } from "../orders";
import { respond } from ".";
import { habits, isAsked } from "./testing/follow";

const ALL_HABITS = HABIT_CHOICES.map(({ suggested: _, ...habit }) => habit);
const STYLES = [
  {},
  { habits: ALL_HABITS },
  { habits: ALL_HABITS, stance: "never", stances: { "gale-palm": "relevant", "stray-breeze": "always" } },
].map((style) => ({ ...NO_ORDERS, ...style }));

/** Every question of a game between bots, before anyone has begun to answer it. */
function* questionsOf(seed) {
  const random = seededRandom(seed);
  let { state } = createGame(defaultSet, { players: 3, seed: seedOf(seed) });
  while (state.phase !== "over") {
    if (state.parties.every(({ draft }) => draft.length === 0)) yield state;
    const [{ seat, id }] = prompts(defaultSet, state);
    const optionIds = chooseOptions(defaultSet, viewFor(defaultSet, state, seat), random);
    ({ state } = apply(defaultSet, state, { seat, promptId: id, optionIds }));
  }
}

const QUESTIONS = [...questionsOf(1)];

function waitedOn(state, orders) {
  const seats = prompts(defaultSet, state).map(({ seat }) => seat);
  return seats.filter((seat) => respond(defaultSet, viewFor(defaultSet, state, seat), orders) === null);
}

/** For each question and style of orders, whom the game waits on, and whom it would with all the secrets dealt anew. */
function waitsWithOtherSecrets() {
  const random = seededRandom("secrets");
  return QUESTIONS.map((state, at) => {
    const twin = sampleWorld(defaultSet, viewFor(defaultSet, state, "spectator"), random);
    const orders = { ...STYLES[at % STYLES.length], bluff: true };
    return { kind: state.stack.at(-1).question.kind, real: waitedOn(state, orders), twin: waitedOn(twin, orders) };
  });
}

const differs = ({ real, twin }) => `${real}` !== `${twin}`;

test("with every seat bluffing, whom the game waits on rests on public facts alone", () => {
  const waits = waitsWithOtherSecrets();
  expect(waits.filter(differs)).toEqual([]);
  const kinds = waits.filter(({ real }) => real.length > 0).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(["moment", "fight", "explore", "interaction"]));
});

test("a card that could be played at any time does not make a bluffer stop at every moment", () => {
  const moments = QUESTIONS.filter(({ stack }) => stack.at(-1).question.kind === "moment");
  const asked = moments.flatMap((state) => prompts(defaultSet, state));
  const stopped = moments.flatMap((state) => waitedOn(state, { ...NO_ORDERS, bluff: true }));
  expect(stopped.length).toBeGreaterThan(0);
  expect(stopped.length).toBeLessThan(asked.length / 3);
});

/** Ana's view at the first question of a kind, as the engine puts it, before any forced answer is given. */
function unsettled(layout, kind) {
  const set = loadCardSet(setWith([SPARES, HEROES, marsh, layout]));
  const game = new Game(set, layOut(set, layout), { chance: (stream) => (stream === "dice" ? 1 : undefined) });
  advance(game);
  const view = viewFor(set, game.state, 0);
  expect([view.prompt.question.kind, view.prompt.options.length]).toEqual([kind, 1]);
  return (orders) => respond(set, view, { ...NO_ORDERS, ...orders })?.optionIds ?? "asked";
}

test("with no combat card a seat passes at once, unless it bluffs", () => {
  const layout = {
    turn: "exploration",
    ana: { in: marsh, hand: [coin] },
    decks: { encounter: [wolf], advantage: [strike] },
  };
  const reply = unsettled(layout, "fight");
  expect([reply({}), reply({ bluff: true })]).toEqual([["pass"], "asked"]);
});

test("a bluffer is not stopped when every card that would matter lies in the discards", () => {
  const layout = { turn: "exploration", ana: { in: marsh, hand: [coin] }, decks: { encounter: [wolf] } };
  expect(unsettled({ ...layout, discards: { advantage: [strike] } }, "fight")({ bluff: true })).toEqual(["pass"]);
});

test("a bluffer is asked for a reward where a secret mission might have been tried", () => {
  const shrine = area("shrine", { table: [0, 0, 0, 0, 0, 0], rewards: { mission: true } });
  const reply = unsettled({ turn: "exploration", ana: { in: shrine, missions: [errand] } }, "reward");
  expect([reply({}), reply({ bluff: true })]).toEqual([["pass"], "asked"]);
});

test("a habit waits for a bluffer, since its quick answer would tell", () => {
  const { ana } = meeting([wolf], { ana: { hand: [strike] } });
  expect(isAsked(ana, { ...habits("combatCards"), bluff: true })).toBe(true);
});
