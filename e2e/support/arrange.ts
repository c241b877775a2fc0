// Runs in the test server: turns a running game into a table laid out with the shipped cards.
import { eq } from "drizzle-orm";
import { games, inputs, records, snapshots, waits } from "../../db/schema";
import { apply, createGame, prompts, Recorder, settle } from "../../rules";
import { eachDeck } from "../../rules/cards/card-set";
import { defaultSet as set } from "../../rules/cards/sets";
import { SeededStreams } from "../../rules/engine/chance";
import { Game } from "../../rules/engine/game";
import { without } from "../../rules/engine/lists";
import { advance } from "../../rules/engine/procedures";
import { layOut, NAMES, playersIn, seedOf } from "../../rules/testing/layout";
import { Player } from "../../rules/testing/player";
import { commit } from "../../server/games/commit";
import { loadGame, lockGame } from "../../server/games/game";
import { runOn } from "../../server/games/progress";
import { storeSet } from "../../server/sets/card-sets";
import { offer } from "../../server/sets/folder";

/** Searching for a seed lets dice be scripted for moves made later, in the browser. Each die makes it six times slower. */
function seedRolling(dice: number[]): number {
  for (let seed = 0; ; seed++) {
    const streams = new SeededStreams(seedOf(seed));
    if (dice.every((die, n) => (streams.number("dice", n) % 6) + 1 === die)) return seed;
  }
}

/** Under the cards that a layout puts on top of a deck lie all those that it does not use. */
function fillDecks(state): void {
  const used = [
    ...state.parties.flatMap((party) => [
      ...[...party.characters, ...party.missions].map(({ card }) => card),
      ...[...party.hand, ...party.secretMissions, party.organization, party.faction],
    ]),
    ...state.areas.flatMap(({ card, guardian }) => [card, guardian?.card]),
    ...state.traps.map(({ card }) => card),
    ...Object.values(state.discards).flat(),
    ...Object.values(state.decks).flat(),
    state.final,
  ];
  state.decks = eachDeck((deck) => [
    ...state.decks[deck],
    ...used.reduce((left, card) => (left.includes(card) ? without(left, card) : left), set.decks[deck]),
  ]);
}

function firstState(layout, seed: number, recorder: Recorder) {
  if (layout.from === "setup")
    return createGame(set, { players: playersIn(layout), seed: seedOf(seed) }, recorder).state;
  const state = layOut(set, { ...layout, seed });
  fillDecks(state);
  const game = new Game(set, state, recorder);
  advance(game);
  return game.state;
}

function playOut({ dice = [], moves = [], ...layout }) {
  const recorder = new Recorder(set, null);
  const table = {
    set,
    state: settle(set, firstState(layout, seedRolling(dice), recorder), recorder, []).state,
    look: () => prompts(set, table.state),
    send(input) {
      const applied = apply(set, table.state, input, recorder);
      if (!applied.ok) throw new Error(`An offered pick was refused: ${applied.refusal}`);
      table.state = settle(set, applied.state, recorder, []).state;
    },
    get waiting() {
      return table.look().map(({ seat, question }) => `${NAMES[seat]} ${question.kind}`);
    },
  };
  for (const move of moves) {
    const [name, ...words] = move.split(" ");
    const player = new Player(table, NAMES.indexOf(name));
    if (words[0] === "branch") player.chooses(player.prompt.question.branches[words[1]]);
    else player.does(words.join(" "));
  }
  return { state: table.state, inputs: [], entries: recorder.finish(table.state) };
}

export async function arrange(services, gameId: string, layout): Promise<void> {
  const opening = playOut(layout);
  const shipped = offer(set, null);
  await services.transaction(async (tx) => {
    await lockGame(tx, gameId);
    await storeSet(tx, shipped);
    for (const table of [inputs, records, snapshots, waits]) await tx.delete(table).where(eq(table.gameId, gameId));
    await tx
      .update(games)
      .set({ cardSetId: shipped.id, logLength: 0, round: opening.state.round })
      .where(eq(games.id, gameId));
    const game = await loadGame(tx, gameId);
    await commit(tx, game, runOn(services.logger, set, game, opening), services.now());
  });
}
