import type { Frame, PromptFrame } from "../frame";
import type { Game } from "../game";
import { itemAt } from "../lists";
import { onlyAnswer } from "../menus/first";
import { revealFinal } from "../missions";
import type { Choice } from "../prompt";
import type { Seat } from "../state";
import { attempt } from "./attempt";
import { death } from "./death";
import { effect } from "./effect";
import { encounter, encounters } from "./encounter";
import { fight } from "./fight";
import { moment } from "./moment";
import { play } from "./play";
import type { Answer, Ask, Procedure } from "./procedure";
import { roll } from "./roll";
import { round } from "./round";
import { seek } from "./seek";
import { setup } from "./setup";
import { trade } from "./trade";
import { turn } from "./turn";

export type Running = Exclude<Frame, PromptFrame>;

const PROCEDURES: { [Own in Running as Own["kind"]]: Procedure<Own> } = {
  setup,
  round,
  turn,
  seek,
  trade,
  play,
  effect,
  encounters,
  encounter,
  fight,
  roll,
  death,
  attempt,
  moment,
};

/** Far more than any round takes, so that a set whose cards feed each other for ever fails instead of hanging. */
const STEP_LIMIT = 100_000;

export function procedureOf(frame: Running): Procedure<Running> {
  return PROCEDURES[frame.kind];
}

export function answerOf(seat: Seat, picks: readonly Choice[]): Answer {
  return { seat, choice: itemAt(picks, 0), picks };
}

function deliver(game: Game, answers: readonly Answer[]): void {
  const frame = game.state.stack.at(-1);
  if (!frame || frame.kind === "prompt") throw new Error("No frame is waiting for an answer");
  const answer = answers.find(({ choice }) => choice.do !== "pass") ?? itemAt(answers, 0);
  if (answer.choice.do === "reveal") revealFinal(game, answer.seat);
  else procedureOf(frame).answer?.(game, frame, answer, answers);
}

function open(game: Game, { question, seats }: Ask): void {
  const answers: Answer[] = [];
  const asked: Seat[] = [];
  for (const seat of seats) {
    const only = onlyAnswer(game, seat, question);
    if (only) answers.push(answerOf(seat, only));
    else asked.push(seat);
  }
  if (asked.length === 0) {
    deliver(game, answers);
    return;
  }
  // Where several are asked, an only answer is a pass, which needs no keeping.
  for (const seat of asked) game.party(seat).asked++;
  game.push({ kind: "prompt", question, seats: asked });
}

function close(game: Game, { question, seats }: PromptFrame): void {
  const answers = seats.map((seat) => {
    const party = game.party(seat);
    const answer = answerOf(seat, party.draft);
    party.draft = [];
    party.sealed = false;
    return answer;
  });
  if (question.kind === "moment" || question.kind === "saveArea") {
    for (const { seat } of answers.filter(({ choice }) => choice.do !== "pass").slice(1)) game.overtake(seat);
  }
  game.pop();
  deliver(game, answers);
}

/** Runs the rules until somebody must answer, or the game is over. */
export function advance(game: Game): void {
  for (let steps = 0; steps < STEP_LIMIT; steps++) {
    const frame = game.state.stack.at(-1);
    if (!frame) return;
    if (frame.kind !== "prompt") {
      const ask = procedureOf(frame).run(game, frame);
      if (ask) open(game, ask);
    } else if (frame.seats.every((seat) => game.party(seat).sealed)) {
      close(game, frame);
    } else {
      return;
    }
  }
  throw new Error("The rules ran on without asking anyone");
}
