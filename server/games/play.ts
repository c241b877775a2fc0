import type { Db } from "../../db";
import { apply, createGame, type Input, isPrivateWait, prompts, Recorder } from "../../rules";
import { isMiss } from "../../rules/recap";
import { hashSeed } from "../exports/seed-hash";
import { ordersOf } from "../orders/seat-orders";
import { answerChain, answerSafely } from "../orders/unattended";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { commit, move } from "./commit";
import { type Game, loadGame, readGame, type Seat, seatOf, stateOf } from "./game";
import { wasAccepted } from "./inputs";
import type { Moved } from "./moved";
import { type Opening, type Progress, runOn, storedPlans } from "./progress";
import { enginePromptId } from "./prompt-ids";
import { updateGame } from "./seats";

export interface Answer {
  gameId: string;
  promptId: string;
  optionIds: readonly string[];
}

/** Sets up a locked game whose seats are final. */
export async function deal(services: Services, tx: Db, game: Game): Promise<void> {
  const set = await services.cardSets.get(tx, game.cardSetId);
  const recorder = new Recorder(set, null);
  const seed = services.newSeed();
  await updateGame(tx, game, { seedHash: hashSeed(seed) });
  const { state } = createGame(set, { players: game.seats.length, seed }, recorder);
  const opening = { state, inputs: [], entries: recorder.finish(state) };
  await commit(tx, game, runOn(services.logger, set, game, opening), services.now());
}

/** A person's answer. It resolves only once the move is committed, and gives the game as that left it. */
export async function act(services: Services, userId: string, { gameId, promptId, optionIds }: Answer): Promise<Moved> {
  return move(services, await readGame(services.db, gameId), async (db, game) => {
    const seat = seatOf(game, userId);
    const engineId = enginePromptId(gameId, promptId);
    if (engineId === null) throw new Refusal("stalePrompt");
    const input = { seat: seat.index, promptId: engineId, optionIds };
    const progress = seat.controller === "person" ? await answer(services, db, game, seat, input) : null;
    if (progress || (await wasAccepted(db, game, input))) return progress;
    throw new Refusal((await isHeldUp(services, db, game, seat, engineId)) ? "gamePaused" : "stalePrompt");
  });
}

/** What comes of a person's or a bot's answer. Null if the prompt is not open, or the game is paused. */
export async function answer(
  services: Services,
  db: Db,
  game: Game,
  seat: Seat,
  input: Input,
): Promise<Progress | null> {
  if (!isRunning(game)) return null;
  const set = await services.cardSets.get(db, game.cardSetId);
  const before = stateOf(game.snapshot);
  const recorder = new Recorder(set, before);
  const applied = apply(set, before, input, recorder);
  if (!applied.ok) {
    if (applied.refusal === "stalePrompt") return null;
    throw new Refusal(applied.refusal, "optionIds");
  }
  const { state } = applied;
  const opening = { state, inputs: [{ source: seat.controller, ...input }], entries: recorder.finish(state) };
  const progress = runOn(services.logger, set, game, opening);
  // Only beside an event, since a recap reads the rows that hold lines.
  if (seat.controller === "bot" && seat.ownerId && progress.entries.some(({ kind }) => kind === "event")) {
    progress.entries.unshift({ kind: "covered", round: before.round, seat: seat.index });
  }
  return progress;
}

/**
 * Answers for a seat whose private wait has run out: by its habits, or else by passing. Returns whether its owner
 * missed something that they could have done.
 */
export async function expireWait(services: Services, tx: Db, game: Game, seat: Seat): Promise<boolean> {
  if (!isRunning(game)) return false;
  const set = await services.cardSets.get(tx, game.cardSetId);
  const state = stateOf(game.snapshot);
  if (!isPrivateWait(state)) return false;
  let opening: Opening;
  try {
    opening = answerChain(set, state, seat.index, ordersOf(seat));
  } catch (error) {
    services.logger.error({ err: error, gameId: game.id, seats: [seat.index] }, "Orders failed, so their owner passes");
    opening = answerChain(set, state, seat.index, ordersOf(seat), answerSafely);
  }
  await commit(tx, game, runOn(services.logger, set, game, opening), services.now());
  return opening.entries.some((entry) => entry.kind === "note" && isMiss(entry.note));
}

/**
 * For use once orders, a controller or a pause have changed in a locked game, which it reads again. It lets orders
 * answer what is open, and brings waits, bots' turns and versions up to date.
 */
export async function resettle(services: Services, tx: Db, { id }: Pick<Game, "id">): Promise<void> {
  const game = await loadGame(tx, id);
  if (game.status !== "PLAYING") return;
  const set = await services.cardSets.get(tx, game.cardSetId);
  const opening = { state: stateOf(game.snapshot), inputs: [], entries: [] };
  const progress = isRunning(game)
    ? runOn(services.logger, set, game, opening)
    : { ...opening, set, plans: storedPlans(game) };
  await commit(tx, game, progress, services.now());
}

function isRunning({ status, pausedAt }: Game): boolean {
  return status === "PLAYING" && !pausedAt;
}

/** Whether a pause is all that keeps a person from answering a prompt. */
async function isHeldUp(services: Services, tx: Db, game: Game, seat: Seat, promptId: string): Promise<boolean> {
  if (!game.pausedAt || seat.controller !== "person") return false;
  const open = prompts(await services.cardSets.get(tx, game.cardSetId), stateOf(game.snapshot));
  return open.some((prompt) => prompt.seat === seat.index && prompt.id === promptId);
}
