import type { CardSet } from "../../cards/card-set";
import { openQuestion } from "../../engine/asking";
import { cloneState } from "../../engine/clone";
import { Game } from "../../engine/game";
import { nextMenu } from "../../engine/menus/chains";
import { firstMenu } from "../../engine/menus/first";
import { advance } from "../../engine/procedures";
import type { Choice, Question } from "../../engine/prompt";
import { type GameState, PHASES, type Seat, STREAMS } from "../../engine/state";
import { quickPicks } from "./policy";

/** Far more than a few rounds take, in case a set lets cards feed each other for ever. */
const MOST_QUESTIONS = 1000;

function scramble(number: number): number {
  const mixed = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) >>> 0;
}

/**
 * A copy of a world to play in. Its dice go by `luck` and by the turn that they are rolled in, so that two lines of
 * play meet the same luck even after one has rolled more dice than the other.
 */
export function gameIn(set: CardSet, world: GameState, luck: number): Game {
  const state = cloneState(world);
  const rolled = new Map<number, number>();
  return new Game(set, state, {
    chance(stream, bound) {
      const turn = (state.round * PHASES.length + PHASES.indexOf(state.phase)) * 8 + (state.turn ?? 7);
      const attempting = state.stack.some(({ kind }) => kind === "attempt");
      const occasion = (turn * STREAMS.length + STREAMS.indexOf(stream)) * 2 + Number(attempting);
      const count = rolled.get(occasion) ?? 0;
      rolled.set(occasion, count + 1);
      return Math.floor((scramble(scramble(luck + occasion) + count) / 2 ** 32) * bound);
    },
  });
}

/** Finishes a seat's answer. The picks come straight off the menus, so they need none of an input's checks. */
function answer(game: Game, seat: Seat, question: Question): void {
  const party = game.party(seat);
  while (!party.sealed) {
    const { draft } = party;
    const menu = draft.length === 0 ? firstMenu(game, seat, question) : nextMenu(game, seat, question, draft);
    if (menu) party.draft = [...draft, ...quickPicks(game, seat, menu)];
    else party.sealed = true;
  }
}

/** Gives `seat`'s answer to the open question, and plays on until `lastRound` or the game is over. */
export function playOut(game: Game, seat: Seat, draft: readonly Choice[], lastRound: number): void {
  const { state } = game;
  game.party(seat).draft = draft;
  for (let asked = 0; asked < MOST_QUESTIONS && state.round <= lastRound; asked++) {
    const open = openQuestion(state);
    if (!open) return;
    for (const each of open.seats) answer(game, each, open.question);
    advance(game);
  }
}
