import fc from "fast-check";
import { seededRandom } from "../../bots/random";
import { defaultSet } from "../../cards/sets";
import { shuffled } from "../../engine/lists";
import {
  apply,
  type CardSet,
  type Choice,
  createGame,
  type GameState,
  type Hooks,
  type Input,
  loadCardSet,
  type Prompt,
  prompts,
} from "../../index";

export type Random = () => number;

/** Random players rarely finish a mission with the shipped characters, so these reach the later rules. */
const sturdy = loadCardSet({
  ...defaultSet.data,
  characters: defaultSet.data.characters.map((card) => ({ ...card, combat: card.combat + 5, speed: card.speed + 4 })),
});

/** The fewest characters, advantages and encounters that R3.4 allows, so that every deck runs dry. */
function scant(players: number, random: Random): CardSet {
  const some = <Card>(cards: Card[], count: number) => shuffled(cards, belowFrom(random)).slice(0, count);
  const single = <Card>(card: Card) => ({ ...card, copies: 1 });
  return loadCardSet({
    ...sturdy.data,
    characters: some(sturdy.data.characters, 4 * players),
    legends: some(sturdy.data.legends, 1),
    advantages: some(sturdy.data.advantages, 4 * players).map(single),
    encounters: some(sturdy.data.encounters, 2 * players + 1).map(single),
  });
}

export function belowFrom(random: Random) {
  return (bound: number) => Math.floor(random() * bound);
}

/** Even picks would throw every card away in Reset, and never get as far as playing one. */
const WEIGHTS: Partial<Record<Choice["do"], number>> = { discard: 0.1, attempt: 5, seek: 3, reveal: 0.2, send: 4 };

export function randomInput(prompt: Prompt, random: Random): Input {
  const ranked = prompt.options
    .map(({ id, choice }) => ({ id, rank: random() ** (1 / (WEIGHTS[choice.do] ?? 1)) }))
    .sort((a, b) => b.rank - a.rank);
  const count = prompt.min + belowFrom(random)(prompt.max - prompt.min + 1);
  return { seat: prompt.seat, promptId: prompt.id, optionIds: ranked.slice(0, count).map(({ id }) => id) };
}

export function accepted(set: CardSet, state: GameState, input: Input, hooks?: Hooks) {
  const applied = apply(set, state, input, hooks);
  if (!applied.ok) throw new Error(`${JSON.stringify(input)} was refused: ${applied.refusal}`);
  return applied;
}

export interface RandomGame {
  set: CardSet;
  players: number;
  seed: string;
  random: Random;
}

/** Far above the longest random game, so reaching it means that a game does not end. */
const INPUT_LIMIT = 20_000;

/** Plays a game to its end, answering simultaneous prompts in any order. */
export function* movesOf({ set, players, seed, random }: RandomGame, hooks?: Hooks) {
  let { state } = createGame(set, { players, seed }, hooks);
  for (let inputs = 0; state.phase !== "over"; inputs++) {
    const open = prompts(set, state);
    const prompt = open[belowFrom(random)(open.length)];
    if (!prompt) throw new Error("A running game asks nobody");
    if (inputs === INPUT_LIMIT) throw new Error("The game does not end");
    const input = randomInput(prompt, random);
    const { state: after, happenings } = accepted(set, state, input, hooks);
    yield { before: state, prompt, input, after, happenings };
    state = after;
  }
}

/** PROPERTY_SEED tries other games, and PROPERTY_SCALE more of them. */
export function forRandomGames(runs: number, check: (game: RandomGame) => void) {
  const games = fc.record({
    cards: fc.constantFrom("shipped", "sturdy", "scant"),
    players: fc.integer({ min: 2, max: 5 }),
    seed: fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes).toString("hex")),
    picks: fc.nat(),
  });
  fc.assert(
    fc.property(games, ({ cards, players, seed, picks }) => {
      const random = seededRandom(picks);
      const set = cards === "scant" ? scant(players, random) : { shipped: defaultSet, sturdy }[cards];
      check({ set, players, seed, random });
    }),
    {
      seed: Number(process.env.PROPERTY_SEED ?? 1),
      numRuns: runs * Number(process.env.PROPERTY_SCALE ?? 1),
      unbiased: true,
      // A smaller seed is no simpler a game.
      endOnFailure: true,
    },
  );
}
