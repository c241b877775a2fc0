import type { Frame } from "../engine/frame";
import { itemAt } from "../engine/lists";
import { isPlay } from "../engine/plays";
import { answerOf, procedureOf, type Running } from "../engine/procedures";
import type { Choice } from "../engine/prompt";
import type { Seat } from "../engine/state";
import { type Answers, answersTo } from "./answers";
import { type Throw, throwsAt } from "./dice";
import { type Stake, verdictOf } from "./stakes";
import { type Pool, poolOf, type World } from "./world";

// The engine's own procedures, run one step at a time, so that a forecast can fork wherever the game could.

/** Why a world cannot go on by itself. */
export type Fork =
  { by: "dice"; throws: Throw[] } | { by: "card"; pool: Pool } | ({ by: "choice" } & Answers) | { by: "unknown" };

export function topOf({ game: { state } }: World): Running {
  const frame = itemAt(state.stack, state.stack.length - 1);
  if (frame.kind === "prompt") throw new Error("A forecast answers each question as it is asked");
  return frame;
}

/** Takes in what the frame at this index has just done. */
function notice(world: World, stake: Stake | null, at: number): void {
  const { game, seat, spare } = world;
  for (const { event } of game.happenings.splice(0)) {
    if (event.type === "characterJoined") world.blind = true;
    else if (event.type === "reshuffled" && event.pile === "encounter") world.reshuffled = true;
    else if (event.type === "characterFate" && event.fate === "kill" && event.seat === seat) world.died = true;
    else if (stake) world.verdict ??= verdictOf(world, stake, event, at);
  }
  if (world.drawnAt !== null && game.state.stack[world.drawnAt]?.kind !== "encounter") world.drawnAt = null;
  if (spare?.do === "play" && !game.party(seat).hand.includes(spare.card)) world.spare = null;
}

/** Answers the question that the top frame asks. */
export function answer(world: World, stake: Stake | null, seat: Seat, picks: readonly Choice[]): void {
  const frame = topOf(world);
  const at = world.game.state.stack.length - 1;
  const whole = answerOf(seat, picks);
  if (isPlay(whole.choice)) world.spare = null;
  procedureOf(frame).answer?.(world.game, frame, whole, [whole]);
  notice(world, stake, at);
}

/** Whether this frame's next step could depend on who is in a party. */
function looksAtParty(frame: Frame): boolean {
  if (frame.kind === "effect") return frame.effects.length > 0;
  if (frame.kind === "fight") return frame.result === null;
  return frame.kind === "roll" || (frame.kind === "encounter" && frame.step === "announce");
}

function forkAt(world: World, frame: Frame, at: number): Fork | null {
  if (!world.effort.spend(1) || (world.blind && looksAtParty(frame))) return { by: "unknown" };
  if (frame.kind === "encounter" && frame.step === "announce" && world.drawnAt !== at) {
    const pool = poolOf(world, frame.guards);
    if (pool) return { by: "card", pool };
  }
  const throws = world.dice.length === 0 ? throwsAt(world.game, frame) : null;
  return throws && { by: "dice", throws };
}

/** Takes one step, or leaves the world as it is and says why not. */
export function step(world: World, stake: Stake | null): Fork | null {
  const frame = topOf(world);
  const at = world.game.state.stack.length - 1;
  const fork = forkAt(world, frame, at);
  if (fork) return fork;
  const ask = procedureOf(frame).run(world.game, frame);
  if (world.dice.length > 0) world.dice = [];
  if (!ask) {
    notice(world, stake, at);
    return null;
  }
  const { seat, ways } = answersTo(world, ask);
  if (ways.length > 1) return { by: "choice", seat, ways };
  answer(world, stake, seat, itemAt(ways, 0));
  return null;
}
