import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { inputs } from "../../db/schema";
import { apply, type CardSet, createGame, type GameState, type Input, Recorder, settle } from "../../rules";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { commit, type Progress } from "./commit";
import { type Game, lockGame, type Seat, seatOf, stateOf } from "./game";
import { enginePromptId } from "./prompt-ids";

export interface Answer {
  gameId: string;
  promptId: string;
  optionIds: readonly string[];
}

/** Sets up a locked game whose seats are final. */
export async function deal(services: Services, tx: Db, game: Game): Promise<void> {
  const set = await services.cardSets.get(tx, game.cardSetId);
  const recorder = new Recorder(set, null);
  const { state } = createGame(set, { players: game.seats.length, seed: services.newSeed() }, recorder);
  await commit(tx, game, settled(set, state, recorder, []), services.now());
}

/** A person's answer. It resolves only once the move is committed. */
export function act(services: Services, userId: string, { gameId, promptId, optionIds }: Answer): Promise<void> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const seat = seatOf(game, userId);
    const engineId = enginePromptId(gameId, promptId);
    if (engineId === null || seat.controller !== "person") throw new Refusal("stalePrompt");
    const input = { seat: seat.index, promptId: engineId, optionIds };
    if ((await answer(services, tx, game, seat, input)) || (await wasAccepted(tx, gameId, input))) return;
    throw new Refusal("stalePrompt");
  });
}

/** The one path by which a locked game moves on, whoever answers. Returns false if the prompt is not open. */
export async function answer(services: Services, tx: Db, game: Game, seat: Seat, input: Input): Promise<boolean> {
  if (game.status !== "PLAYING") return false;
  const set = await services.cardSets.get(tx, game.cardSetId);
  const before = stateOf(game.snapshot);
  const recorder = new Recorder(set, before);
  const applied = apply(set, before, input, recorder);
  if (!applied.ok) {
    if (applied.refusal === "stalePrompt") return false;
    throw new Refusal(applied.refusal, "optionIds");
  }
  const progress = settled(set, applied.state, recorder, [{ ...input, source: seat.controller }]);
  await commit(tx, game, progress, services.now());
  return true;
}

function settled(set: CardSet, reached: GameState, recorder: Recorder, given: Progress["inputs"]): Progress {
  const { state, inputs: forced } = settle(set, reached, recorder);
  const automatic = forced.map((input) => ({ ...input, source: "automatic" as const }));
  return { set, state, inputs: [...given, ...automatic], entries: recorder.finish(state) };
}

async function wasAccepted(tx: Db, gameId: string, { seat, promptId, optionIds }: Input): Promise<boolean> {
  const [earlier] = await tx
    .select()
    .from(inputs)
    .where(and(eq(inputs.gameId, gameId), eq(inputs.seat, seat), eq(inputs.promptId, promptId)));
  return earlier?.source === "person" && isDeepStrictEqual(earlier.optionIds.toSorted(), optionIds.toSorted());
}
