import { isDeepStrictEqual } from "node:util";
import { apply, type CardSet, type GameState, Recorder, type View, viewFor } from "../../rules";
import type { Orders } from "../../rules/orders/orders";
import { answerUnattended, type Reply } from "../../rules/orders/responses";
import type { Opening } from "../games/progress";

/** Several times the longest chain: a card, who pays, what it costs and its target. */
const MOST_LINKS = 20;

type Answerer = (set: CardSet, view: View, orders: Orders) => Reply;

export const answerSafely: Answerer = (_set, { prompt }) => ({
  optionIds: [...(prompt?.defaultIds ?? [])],
  note: null,
});

/** Answers the question that a seat is being asked, to the end of its chain, and no question that follows it. */
export function answerChain(
  set: CardSet,
  before: GameState,
  seat: number,
  orders: Orders,
  answerer: Answerer = answerUnattended,
): Opening {
  const recorder = new Recorder(set, before);
  const inputs: Opening["inputs"] = [];
  let state = before;
  while (inputs.length < MOST_LINKS) {
    const view = viewFor(set, state, seat);
    if (!view.prompt) break;
    const { optionIds, note } = answerer(set, view, orders);
    if (note) recorder.note(seat, note, state);
    const input = { seat, promptId: view.prompt.id, optionIds };
    const applied = apply(set, state, input, recorder);
    if (!applied.ok) throw new Error(`An unattended answer was refused: ${applied.refusal}`);
    inputs.push({ ...input, source: "timeout" });
    state = applied.state;
    if (applied.happenings.length > 0 || !isDeepStrictEqual(state.stack, before.stack)) break;
  }
  return { state, inputs, entries: recorder.finish(state) };
}
