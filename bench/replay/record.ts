import type { records } from "../../db/schema";
import {
  apply,
  type CardSet,
  createGame,
  prompts,
  RECORD_FORMAT,
  type RecordEntry,
  Recorder,
  settle,
} from "../../rules";
import { randomOptions, seededRandom } from "../../rules/bots";
import { roundStartsIn } from "../../rules/record/moments";

export const PLAYERS = 4;

export type Row = Omit<typeof records.$inferInsert, "gameId">;

/**
 * The record of a game of random moves, a row for each answer. The rules end a game far sooner, so
 * nobody here tries a mission, and the Crisis is put off until round `rounds`.
 */
export function recordOf(set: CardSet, rounds: number): Row[] {
  const rows: Row[] = [];
  const noNotes = Array(PLAYERS).fill(0);
  function append(entries: RecordEntry[]): void {
    if (entries.length === 0) return;
    const logStart = rows.at(-1)?.logEnd ?? 0;
    rows.push({
      position: rows.length,
      format: RECORD_FORMAT,
      entries,
      hasTable: entries.some(({ kind }) => kind === "table"),
      roundStarts: roundStartsIn(entries, logStart),
      logStart,
      logEnd: logStart + entries.filter(({ kind }) => kind === "event").length,
      noteStarts: noNotes,
      noteEnds: noNotes,
    });
  }

  const random = seededRandom(1);
  const dealing = new Recorder(set, null);
  let state = { ...createGame(set, { players: PLAYERS, seed: "7".repeat(64) }, dealing).state };
  state.crisisRound = rounds;
  append(dealing.finish(state));
  for (let [prompt] = prompts(set, state); prompt; [prompt] = prompts(set, state)) {
    const others = prompt.options.filter(({ choice }) => choice.do !== "attempt");
    const optionIds = randomOptions(
      { ...prompt, options: others.length >= prompt.min ? others : prompt.options },
      random,
    );
    const recorder = new Recorder(set, state);
    const applied = apply(set, state, { seat: prompt.seat, promptId: prompt.id, optionIds }, recorder);
    if (!applied.ok) throw new Error(`An offered pick was refused: ${applied.refusal}`);
    state = settle(set, applied.state, recorder).state;
    append(recorder.finish(state));
  }
  return rows;
}
