import { prompts } from "../../../rules";
import { chooseOptions, seededRandom } from "../../../rules/bots";
import { defaultSet } from "../../../rules/cards/sets";
import { playGame } from "../../../rules/simulation/play";

/** Between them, these states hold every kind of frame that can be open at a prompt. */
const WANTED = {
  "a card's effect that asks, with more of it to come": ({ stack }) =>
    has(stack, "play") && stack.some(({ kind, effects }) => kind === "effect" && effects.length > 0),
  "an encounter's effect, in a run of encounters": ({ stack }) => has(stack, "encounters", "encounter", "effect"),
  "a card played in answer to another": ({ stack }) => stack.filter(({ kind }) => kind === "play").length > 1,
  "a fight between parties, with the dice thrown": ({ stack }) =>
    stack.some(({ kind, against, dice }) => kind === "fight" && typeof against === "number" && dice.length > 0),
  "a death that can still be stopped": ({ stack }) => has(stack, "death", "moment"),
  "a roll in an attempt at a mission": ({ stack }) => has(stack, "attempt", "roll"),
  "a seek among new areas": ({ stack }) => has(stack, "seek"),
  "an offer of trade": ({ stack, offer }) => has(stack, "trade") && offer,
  "a chain of picks, half made": ({ parties, round }) =>
    round > 0 && parties.some(({ draft, sealed }) => draft.length > 0 && !sealed),
  "set-up, with one seat's answer sealed": ({ stack, parties }) => has(stack, "setup") && parties[0].sealed,
};
const MOST_GAMES = 200;

const has = (stack, ...kinds) => kinds.every((kind) => stack.some((frame) => frame.kind === kind));

export const askedIn = (set, state) =>
  prompts(set, state).map(({ id, seat, question, min, max, options }) => ({
    id,
    seat,
    kind: question.kind,
    min,
    max,
    options: options.map((option) => option.id),
  }));

/** States from simulated games of the shipped set. */
export function makeSnapshots() {
  const waiting = new Map(Object.entries(WANTED));
  const snapshots = [];
  for (let game = 0; waiting.size > 0; game++) {
    if (game === MOST_GAMES) throw new Error(`No game came to: ${[...waiting.keys()].join("; ")}`);
    const seed = game.toString(16).padStart(64, "a");
    const random = seededRandom(game);
    const choosers = Array(2 + (game % 4)).fill((view) => chooseOptions(defaultSet, view, random));
    playGame(defaultSet, seed, choosers, ({ state }) => {
      const [name] = [...waiting].find(([, fits]) => fits(state)) ?? [];
      if (!waiting.delete(name)) return;
      snapshots.push({ name, asked: askedIn(defaultSet, state), state: JSON.parse(JSON.stringify(state)) });
    });
  }
  return { cardSet: defaultSet.data, snapshots };
}
