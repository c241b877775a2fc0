import type { Part } from "../../db/batch";
import type { inputs } from "../../db/schema";
import { isPrivateWait, prompts, RECORD_FORMAT, type RecordEntry } from "../../rules";
import { roundStartsIn } from "../../rules/record/moments";
import { scheduleBots } from "../bots/schedule";
import { hasMovedOn } from "../clocks/bank";
import { topics } from "../hub";
import type { News } from "../notifications/news";
import { shownToSpectators, spectatorTopic } from "../spectators/show";
import type { Game, Snapshot } from "./game";
import type { RecordRow } from "./loaders";
import type { Moved } from "./moved";
import type { Progress } from "./progress";
import { noteCountAfter, shownToSeats } from "./versions";
import { planWaits, type Times } from "./waits";

/** All that follows from a game's progress, before any of it is stored. */
export interface Advance extends Moved {
  game: Game & { snapshot: Snapshot };
  inputs: Omit<typeof inputs.$inferInsert, "gameId">[];
  /** For waits, notifications and due work. */
  writes: Part[];
  topics: string[];
  /** For the table's webhook. */
  news: News[];
}

/** It reads and writes nothing, and leaves `before` as it is. */
export function advance(before: Game, progress: Progress, times: Times): Advance {
  const { set, state, entries } = progress;
  const { inputCount, recordCount } = before.snapshot ?? { inputCount: 0, recordCount: 0 };
  const record = entries.length > 0 ? recordOf(before, entries, recordCount) : null;
  const logLength = record?.logEnd ?? before.logLength;
  const hasNews = logLength !== before.logLength;
  const open = prompts(set, state);
  const isPrivate = isPrivateWait(state);
  const waiting = planWaits(before, { open, isPrivate, hasMovedOn: hasMovedOn(before, state, hasNews) }, times);
  const played = {
    ...before,
    revision: before.revision + 1,
    round: hasNews ? state.round : before.round,
    logLength,
    seats: shownToSeats(waiting.seats, progress, logLength),
    waits: waiting.waits,
    snapshot: {
      gameId: before.id,
      format: state.format,
      state,
      inputCount: inputCount + progress.inputs.length,
      recordCount: recordCount + (record ? 1 : 0),
    },
  };
  const isTableNew = entries.some((entry) => entry.kind === "change" && entry.layer === "open");
  const game = { ...played, ...shownToSpectators(played, isTableNew) };
  return {
    game,
    record,
    inputs: progress.inputs.map(({ seat, promptId, optionIds, source }, at) => {
      return { position: inputCount + at, seat, promptId, optionIds: [...optionIds], source, createdAt: times.now };
    }),
    writes: [...waiting.writes, ...scheduleBots(before, open, times.now)],
    topics: [...changedViews(before, game), ...waiting.topics],
    news: waiting.news,
  };
}

function recordOf(game: Game, entries: RecordEntry[], position: number): RecordRow {
  return {
    gameId: game.id,
    position,
    format: RECORD_FORMAT,
    entries,
    hasTable: entries.some(({ kind }) => kind === "table"),
    roundStarts: roundStartsIn(entries, game.logLength),
    logStart: game.logLength,
    logEnd: game.logLength + entries.filter(({ kind }) => kind === "event").length,
    noteStarts: game.seats.map(({ noteCount }) => noteCount),
    noteEnds: game.seats.map((seat) => noteCountAfter(seat, entries)),
  };
}

function changedViews(before: Game, { id, seats, spectatorCode, publicVersion }: Game): string[] {
  const ofSeats = seats.flatMap(({ ownerId, version }, at) =>
    ownerId && version !== before.seats[at]?.version ? topics.view(id, ownerId) : [],
  );
  return spectatorCode && publicVersion !== before.publicVersion
    ? [...ofSeats, spectatorTopic(spectatorCode)]
    : ofSeats;
}
